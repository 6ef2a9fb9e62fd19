"""Mutations that attack creatures."""

from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.moves import creatures_near, maim, stun
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.mutations.mutation import Carrier, Figure, Mutation, move_prop
from eatgrow.rules.geometry import bearing, gap, point_from
from eatgrow.rules.tempo import ARENA

INK, BOMB = "ink", "bomb"


class Spit(Mutation):
    """At the top rank, the venom splashes over all that is near its target."""

    slot = "eject"
    share = Figure("shrinks", (0.18, 0.26, 0.34))
    splash = 160

    def act(self, carrier: Carrier) -> None:
        world, seat, share = carrier.world, carrier.player.id, carrier.value(self.share)
        for blob in [each for each in world.food.flying if each.pushes and each.source_id == seat]:
            for beast in creatures_near(world, blob, 0)[:1]:
                blob.pushes, blob.vx, blob.vy = False, blob.vx / 9, blob.vy / 9
                if carrier.has_trick:
                    carrier.blast(blob, self.splash, share)
                else:
                    maim(world, beast, share)


class Dropping(Mutation):
    """Ejecting also leaves something behind."""

    slot, wears_out = "eject", True

    def steer(self, carrier: Carrier, controls: Controls) -> Controls:
        if controls.eject and not carrier.is_running():
            self.drop(carrier)
            carrier.report(IncidentKind.DASHED)
        return controls

    def drop(self, carrier: Carrier) -> None:
        raise NotImplementedError


class Ink(Dropping):
    """At the top rank, the cloud also eats away at whatever is in it when it clears."""

    props = (INK,)
    reach = Figure("reach", (170, 220, 270))
    wait = Figure("wait", (7, 6, 5))
    lingers, corrosion = 4.5, 0.25

    def drop(self, carrier: Carrier) -> None:
        carrier.start(carrier.value(self.wait))
        carrier.start(self.lingers, " lingers")
        carrier.lay(INK, carrier.cell, carrier.cell.radius + carrier.value(self.reach))

    def act(self, carrier: Carrier) -> None:
        world = carrier.world
        for cloud in carrier.props(INK):
            if not carrier.is_running(" lingers"):
                world.props.remove(cloud)
                for beast in creatures_near(world, cloud, 0) if carrier.has_trick else ():
                    maim(world, beast, self.corrosion)
            elif carrier.every():
                for beast in creatures_near(world, cloud, 0):
                    stun(world, beast, 0.6)


class Bombs(Dropping):
    """At the top rank, bombs roll towards attackers."""

    props = (BOMB,)
    count = Figure("bombs", (2, 4, 6))
    wait, radius, fuse_gap, blast, share = 1.5, 24, 20, 194, 0.4
    scent, pace = 320, 240

    def drop(self, carrier: Carrier) -> None:
        carrier.start(self.wait)
        carrier.lay(BOMB, carrier.cell, self.radius)
        for old in carrier.props(BOMB)[: -int(carrier.value(self.count))]:
            carrier.world.props.remove(old)

    def act(self, carrier: Carrier) -> None:
        reach = self.scent if carrier.has_trick else self.fuse_gap
        for bomb in carrier.props(BOMB):
            move_prop(bomb, bomb)
            for beast in carrier.creatures(Threat.DANGER, bomb, reach)[:1]:
                if gap(bomb, beast) < self.fuse_gap:
                    carrier.world.props.remove(bomb)
                    carrier.blast(bomb, self.blast, self.share)
                else:
                    way = self.pace * ARENA.step_seconds
                    move_prop(bomb, point_from(bomb, bearing(bomb, beast), way))


class Spines(Mutation):
    """At the top rank, the player eats the piece that the spines tear off."""

    wears_out = True
    wait = Figure("wait", (9, 6, 4))
    haste, reach, share, morsel = 0.93, 25, 0.3, 0.04

    def set_traits(self, carrier: Carrier) -> None:
        carrier.player.traits.haste *= self.haste

    def act(self, carrier: Carrier) -> None:
        if not carrier.is_running():
            for beast in carrier.creatures(Threat.DANGER, carrier.cell, self.reach)[:1]:
                if carrier.has_trick:
                    carrier.grow(self.morsel * carrier.richness * beast.radius**2)
                maim(carrier.world, beast, self.share)
                carrier.start(carrier.value(self.wait))


class Shock(Mutation):
    """At the top rank, the spark forks to more attackers, further off."""

    wears_out = True
    wait = Figure("wait", (6, 4.5, 3))
    reach, forks, fork_reach, seconds = 150, 3, 380, 2

    def act(self, carrier: Carrier) -> None:
        if carrier.is_running() or not carrier.every():
            return
        struck = carrier.creatures(Threat.DANGER, carrier.cell, self.reach)[:1]
        if struck and carrier.has_trick:
            struck = carrier.creatures(Threat.DANGER, carrier.cell, self.fork_reach)[: self.forks]
        for beast in struck:
            stun(carrier.world, beast, self.seconds)
            carrier.start(carrier.value(self.wait))
            carrier.report(IncidentKind.SHOCKED, beast)
