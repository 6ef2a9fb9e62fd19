"""One round of Arena."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from eatgrow.rules.arena import mines, movement
from eatgrow.rules.arena.bodies import (
    HUES,
    START_RADIUS,
    STEPS_PER_SECOND,
    Cell,
    Contestant,
    Controls,
    Food,
    Mine,
    can_eat,
    steps,
)
from eatgrow.rules.arena.crowd import Crowd
from eatgrow.rules.arena.food import PELLET_RADIUS, FoodField
from eatgrow.rules.arena.placement import Floor, Suits, anywhere, player_start
from eatgrow.rules.arena.setup import NAMES, SKILLS, RivalSetup, Setup
from eatgrow.rules.classic import MINE_HIT_OVERLAP, MINE_PERCENT
from eatgrow.rules.events import Ate, Eaten, Ejected, Ended, Event, Merged, MineHit, Split, Won
from eatgrow.rules.geometry import Box, Circle, distance, gap, passing_distance
from eatgrow.rules.luck import Luck
from eatgrow.rules.minds.rivals import MINDS, SIGHT, Rival, Sight
from eatgrow.ui.world.camera import Camera, zoom_for

SHIELD = steps(5)
RESPAWN_DELAY = steps(3)
CELL_ROOM = 250  # the gap around a new cell, and around a new mine
MINE_ROOM = 160
FIRST_RIVAL_DISTANCE = 390  # so that the player has company from the start
PELLET_ROOM = 12
WAIT_FOR_ROOM = steps(1)  # a search that fails is slow, and a field may be crowded for good
RIVAL_AIM = 600  # world units


@dataclass(frozen=True, slots=True)
class Seat:
    """A rival's place in the round."""

    setup: RivalSetup
    mind: Rival


class ArenaWorld:
    def __init__(self, setup: Setup, rng: Random, mine_suits: Suits = anywhere) -> None:
        self.setup = setup
        self.luck = Luck(rng.getrandbits(64))
        self.age = 0  # in steps
        self.bounds = Box(0, 0, setup.side, setup.side)
        self.food = FoodField(setup.side)
        self.mines: list[Mine] = []
        self.posts: list[Circle] = []  # solid obstacles, in levels that have them
        self.player = Contestant("ME", self.luck.stream("colors").randrange(HUES))
        self.rivals = dict(self._seat_rivals())
        self.contestants = [self.player, *self.rivals]
        self.ended = self.won = self.rejoined = False
        self._events: list[Event] = []
        self._mine_suits = mine_suits
        self._mines_due = [0] * setup.mines
        self._rivals_due = dict.fromkeys(self.rivals, 0)
        self._populate()
        self.camera = Camera.on(self.player)
        self.peak_size = self.player.size
        self.size_history = [self.player.size]  # one for each second

    @property
    def seconds_left(self) -> float:
        return self.setup.seconds - self.age / STEPS_PER_SECOND

    def floor(self, purpose: str) -> Floor:
        return Floor(
            self.luck.stream(purpose), self.bounds, self.crowd, self.posts, self.player.cells
        )

    def cells(self) -> list[Cell]:
        return [cell for contestant in self.contestants for cell in contestant.cells]

    def ranking(self) -> list[Contestant]:
        """Biggest first. The player must beat a rival to rank above it."""
        return sorted([*self.rivals, self.player], key=lambda contestant: -contestant.mass)

    def rejoin(self) -> None:
        self.rejoined = True
        self._spawn(self.player, self.floor("cells").somewhere(START_RADIUS, CELL_ROOM))
        self.camera = Camera.on(self.player)

    def step(self, controls: Controls) -> list[Event]:
        if self.ended:
            return []
        self.age += 1
        self._events = []
        self._intents: list[tuple[Contestant, bool, bool]] = []
        self._obey(controls)
        self._let_rivals_think()
        for intent in self._intents:
            self._act(*intent)
        self._move()
        self._index()
        self._collide()
        self._feed()
        self._replenish()
        for contestant in self.contestants:
            contestant.take_stock()
        self.camera = self.camera.following(self.player)
        self.peak_size = max(self.peak_size, self.player.size)
        if self.age % STEPS_PER_SECOND == 0:
            self.size_history.append(self.player.size)
        self._judge()
        return self._events

    def _judge(self) -> None:
        if self.age >= steps(self.setup.seconds):
            self._finish(won=self.ranking()[0] is self.player)

    def _finish(self, won: bool) -> None:
        self.ended, self.won = True, won
        self._events += [Won(), Ended()] if won else [Ended()]

    # Arrivals

    def _seat_rivals(self) -> Iterator[tuple[Contestant, Seat]]:
        names, skill = (
            self.luck.stream("names").sample(NAMES, len(NAMES)),
            SKILLS[self.setup.difficulty],
        )
        for index, rival in enumerate(self.setup.rivals):
            lap, turn = divmod(index, len(names))
            name = rival.name or (f"{names[turn]} {lap + 1}" if lap else names[turn])
            hue = (self.player.hue + 1 + index % (HUES - 1)) % HUES  # never the player's
            yield (
                Contestant(name, hue),
                Seat(rival, MINDS[rival.personality](skill, self.luck.stream(f"bot {index + 1}"))),
            )

    def _populate(self) -> None:
        start = player_start(self.setup.player_size, self.bounds, self.posts)
        self._spawn(self.player, start)
        first = next(iter(self.rivals), None)
        if first and self.rivals[first].setup == RivalSetup("grazer"):
            reach = FIRST_RIVAL_DISTANCE / zoom_for(self.player.size)
            self._spawn(first, self.floor("cells").around(start, reach, START_RADIUS))
            del self._rivals_due[first]
        self._bring_back()
        self._grow_pellets()
        for place in self.floor("pellets").scatter(
            self.setup.pellets - self.food.pellets, PELLET_RADIUS
        ):
            self.food.sow(place, self.luck.stream("pellets"))

    def _spawn(self, contestant: Contestant, place: Circle) -> None:
        contestant.add_cell(place.x, place.y, place.radius**2)
        contestant.aim_x = contestant.aim_y = 0
        contestant.shield = SHIELD + 1
        contestant.take_stock()
        self._index()

    def _replenish(self) -> None:
        self._bring_back()
        if self.setup.pellets_regrow:
            self._grow_pellets()

    def _bring_back(self) -> None:
        """Place the rivals and mines that are due. Only at the start may they overlap."""
        find = Floor.clear if self.age else Floor.somewhere
        for rival in [rival for rival, due in self._rivals_due.items() if due <= self.age]:
            if place := find(self.floor("cells"), self.rivals[rival].setup.size, CELL_ROOM):
                self._spawn(rival, place)
                del self._rivals_due[rival]
            else:
                self._rivals_due[rival] = self.age + WAIT_FOR_ROOM
        while self._mines_due and self._mines_due[0] <= self.age:
            if not (
                place := find(self.floor("mines"), mines.MINE_RADIUS, MINE_ROOM, self._mine_suits)
            ):
                self._mines_due[0] = self.age + WAIT_FOR_ROOM
                break
            percent = self.luck.stream("mines").randint(*MINE_PERCENT)
            self.mines.append(Mine(place.x, place.y, place.radius, percent=percent))
            self._mines_due.pop(0)
            self._index()

    def _grow_pellets(self) -> None:
        """Fewer as a border closes, and no more this step once one finds no room."""
        wanted, floor = (
            round(self.setup.pellets * self.bounds.width / self.setup.side),
            self.floor("pellets"),
        )
        while self.food.pellets < wanted and (place := floor.roomy(PELLET_RADIUS, PELLET_ROOM)):
            self.food.sow(place, self.luck.stream("pellets"))

    # Decisions

    def _obey(self, controls: Controls) -> None:
        player, camera = self.player, self.camera
        player.aim_x = camera.x + controls.aim.x / camera.zoom - player.x
        player.aim_y = camera.y + controls.aim.y / camera.zoom - player.y
        self._intents.append((player, controls.split, controls.eject))

    def _let_rivals_think(self) -> None:
        # They take turns, which spreads the work evenly over the steps.
        interval = steps(SKILLS[self.setup.difficulty].reaction)
        for rival in self.contestants[1 + self.age % interval :: interval]:
            if rival.cells:
                plan = self.rivals[rival].mind.think(self.sight_of(rival))
                me = rival.largest
                rival.aim_x = me.x - rival.x + (RIVAL_AIM + me.radius) * math.cos(plan.course)
                rival.aim_y = me.y - rival.y + (RIVAL_AIM + me.radius) * math.sin(plan.course)
                self._intents.append((rival, plan.split, plan.eject))

    def sight_of(self, rival: Contestant) -> Sight:
        me, reach = rival.largest, SIGHT / zoom_for(rival.size)
        near = self.crowd.near(me.x, me.y, reach, reach)
        return Sight(
            me,
            [each for each in near if isinstance(each, Cell) and each.mass and each.owner != rival],
            [each for each in near if isinstance(each, Mine)],
            self.posts,
            partial(self.food.resting_within, me.x, me.y),
            self.bounds,
        )

    def _act(self, contestant: Contestant, split: bool, eject: bool) -> None:
        now = self.age
        if split and now >= contestant.splits_from and (halves := movement.split(contestant, now)):
            self._events.append(Split(halves[0]))
        if eject and now >= contestant.ejects_from and (blobs := movement.eject(contestant, now)):
            self._events.append(Ejected(contestant.largest))
            for blob in blobs:
                self.food.add(blob)

    # Physics

    def _move(self) -> None:
        for index, contestant in enumerate(self.contestants):
            movement.move(contestant, self.bounds)
            if contestant.shield:
                contestant.shield -= 1
            if len(contestant.cells) > 1:
                for gone, kept in movement.settle_pieces(contestant, self.age, self.bounds):
                    self._events.append(Merged(gone, kept))
            if (self.age + index) % STEPS_PER_SECOND == 0:
                movement.decay(contestant)
        self.food.step(self.bounds)
        for mine in self.mines:
            if (mine.vx or mine.vy) and not movement.glide(mine, mines.PUSH_FADE, self.bounds):
                mine.pushed_by = None

    def _index(self) -> None:
        self.crowd = Crowd([*self.cells(), *self.mines], self.setup.side)

    def _collide(self) -> None:
        for a, b in self.crowd.close_pairs():
            if isinstance(a, Cell) and isinstance(b, Cell):
                if a.owner is not b.owner:
                    self._meet(*((a, b) if a.mass > b.mass else (b, a)))
            elif isinstance(a, Cell) and isinstance(b, Mine):
                self._touch_mine(a, b)
            elif isinstance(a, Mine) and isinstance(b, Cell):
                self._touch_mine(b, a)

    def _meet(self, eater: Cell, meal: Cell) -> None:
        if not (meal.mass and can_eat(eater, meal)):
            return
        if _nearest_pass(eater, meal) > eater.radius - meal.radius / 3:
            return
        winner, loser = eater.owner, meal.owner
        eater.set_mass(eater.mass + meal.mass)
        loser.remove_cell(meal)
        self._events.append(Ate(meal, eater))
        if not loser.cells:
            winner.tally.kills += 1
            winner.tally.split_kills += bool(eater.lunge_x or eater.lunge_y)
            loser.tally.deaths += 1
            self._events.append(Eaten(meal, eater))
            if loser in self.rivals and self.rivals[loser].setup.respawns:
                self._rivals_due[loser] = self.age + RESPAWN_DELAY

    def _touch_mine(self, cell: Cell, mine: Mine) -> None:
        touching = _nearest_pass(cell, mine) <= cell.radius + mine.radius - MINE_HIT_OVERLAP
        if not (touching and cell.mass and not cell.owner.shield and mine in self.mines):
            return
        self.mines.remove(mine)
        self._mines_due.append(self.age + mines.RETURN_DELAY)
        cell.owner.tally.mines_hit += 1
        if mine.pushed_by and mine.pushed_by is not cell.owner:
            mine.pushed_by.tally.mines_landed += 1
        for scrap in mines.blast(mine, cell, self.age, self.luck.stream("scraps")):
            self.food.add(scrap)
        self._events.append(MineHit(mine, cell, mine.percent))

    def _feed(self) -> None:
        food = self.food
        for index, contestant in enumerate(self.contestants):
            for cell in contestant.cells:
                # Every third step will do, except in a lunge: no cell moves its radius in three.
                if (self.age + index) % 3 == 0 or cell.lunge_x:
                    self._serve(cell, food.resting_within(cell.x, cell.y, cell.radius))
        for blob in [b for b in food.flying if b.pushes or self.age % 3 == 0]:
            for other in self.crowd.near(blob.x, blob.y, blob.radius, blob.radius):
                if isinstance(other, Mine):
                    if blob.pushes and gap(blob, other) < 0:
                        mines.push(other, blob)
                elif (
                    other.mass
                    and distance(blob, other) < other.radius
                    and self._serve(other, [blob])
                ):
                    break

    def _serve(self, cell: Cell, meals: list[Food]) -> bool:
        if meals and (meals := self.food.feed(cell, meals, self.age)):
            self._events += [Ate(meal, cell) for meal in meals]
        return bool(meals)


def _nearest_pass(a: Cell, b: Cell | Mine) -> float:
    """How close the centres came during the step, so that nothing fast can tunnel."""
    return passing_distance(a.last_x - b.last_x, a.last_y - b.last_y, a.x - b.x, a.y - b.y)
