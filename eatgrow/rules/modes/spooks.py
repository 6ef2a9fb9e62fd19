"""Where nobody comes back, an eaten player haunts the field, and drops mines and snacks."""

import math

from eatgrow.rules.arena.bodies import Body, Contestant, Food, Prop
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.arena.movement import FULL_SPEED_DISTANCE, keep_inside
from eatgrow.rules.arena.spawning import add_mine
from eatgrow.rules.arena.world import World
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Dropped
from eatgrow.rules.geometry import Box, Circle, gap
from eatgrow.rules.tempo import ARENA

SPOOK_RADIUS = 34
SPOOK_SPEED = 420
MINE_COOLDOWN, SNACK_COOLDOWN = ARENA.steps(8), ARENA.steps(1)
SPOOK_MINE_PERCENT = 30
MINE_CLEARANCE = 110  # from any cell, so that there is time to swerve
SNACK_RADIUS = 12


class Spooks(GameSystem):
    def roster_changed(self, world: World) -> None:
        for each in world.roster:
            if not each.present and (spook := spook_of(world, each)):
                world.props.remove(spook)

    def after_step(self, world: World) -> None:
        for player in (each for each in world.players if not each.cells):
            here = Circle(player.x, player.y, SPOOK_RADIUS)
            spook = spook_of(world, player) or world.add_prop(spook_kind(player.id), here)
            move_spook(spook, player, world.bounds)
            _drop_things(world, player, world.controls.get(player, Controls()))


def move_spook(spook: Body, player: Contestant, bounds: Box, speed: float = SPOOK_SPEED) -> None:
    pace = speed / max(math.hypot(player.aim_x, player.aim_y), FULL_SPEED_DISTANCE)
    spook.last_x, spook.last_y = spook.x, spook.y
    spook.x += player.aim_x * pace * ARENA.step_seconds
    spook.y += player.aim_y * pace * ARENA.step_seconds
    keep_inside(spook, bounds, overlap=0)
    player.x, player.y = spook.x, spook.y


def spook_kind(player: int) -> str:
    """Returns the kind of the prop that is this player's spook."""
    return f"spook_{player}"


def spook_of(world: World, player: Contestant) -> Prop | None:
    return next(iter(world.props_of(spook_kind(player.id))), None)


def _drop_things(world: World, player: Contestant, controls: Controls) -> None:
    now, place = world.age, Circle(player.x, player.y, MINE_RADIUS)
    clear = controls.split and all(gap(place, cell) > MINE_CLEARANCE for cell in world.cells())
    if clear and now >= player.splits_from:
        player.splits_from = now + MINE_COOLDOWN
        mine = add_mine(world, place)
        mine.percent = SPOOK_MINE_PERCENT
        world.events.append(Dropped(mine.ref()))
    if controls.eject and now >= player.ejects_from:
        player.ejects_from = now + SNACK_COOLDOWN
        world.food.add(snack := Food(place.x, place.y, SNACK_RADIUS, hue=player.hue))
        world.events.append(Dropped(snack.ref()))
