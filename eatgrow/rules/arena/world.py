"""The physics of an arena. It knows no goal: its parts decide who returns and who wins."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from eatgrow.rules.arena import mines, movement, spawning
from eatgrow.rules.arena.bodies import Cell, Contestant, Food, Mine, Prop
from eatgrow.rules.arena.eating import can_eat
from eatgrow.rules.arena.food import FoodField
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.arena.kills import note_meal
from eatgrow.rules.arena.layout import Layout
from eatgrow.rules.arena.part import Part
from eatgrow.rules.arena.placement import Floor, Suits, anywhere
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.classic import MINE_HIT_OVERLAP
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ate, Ejected, Event, Merged, MineHit, Split
from eatgrow.rules.geometry import Circle, distance, gap, passing_distance
from eatgrow.rules.random_streams import RandomStreams
from eatgrow.rules.tempo import ARENA

Place = tuple[float, float, float]  # x, y and radius


class World(Frame):
    food: FoodField

    def __init__(
        self,
        setup: Setup,
        contestants: Sequence[Contestant],
        parts: Sequence[Part],
        luck: RandomStreams,
    ) -> None:
        """It is empty until it is populated, or filled from a snapshot."""
        super().__init__(setup.side, setup.seconds, contestants, FoodField(setup.side))
        self.setup = setup
        self.parts = parts
        self.luck = luck
        self.events: list[Event] = []  # of the latest step
        self.orders: Mapping[Contestant, Controls] = {}  # likewise
        self.absent: dict[Contestant, int] = {}  # the step at which each returns
        self.timers: defaultdict[str, list[int]] = defaultdict(list)  # when things are due
        self.places: dict[str, tuple[Place, ...]] = {}  # that parts remember
        self.last_id = 0
        self.roster_revision = 0  # which rises whenever someone joins, leaves or is renamed
        self.leader: Contestant | None = None  # in a mode that has a crown
        self.wanted: Contestant | None = None  # the leader, while the rest would gang up on it
        for part in parts:
            part.prepare(self)
        self._roster_changed()

    @property
    def sole_player(self) -> Contestant:
        """The player of a mode that has exactly one."""
        (player,) = self.players
        return player

    def admit(self, contestant: Contestant) -> None:
        """Enters a contestant under its id, which must be the next one or a vacant one."""
        contestant.present = True
        self.roster[contestant.id : contestant.id + 1] = [contestant]
        self._roster_changed()

    def dismiss(self, contestant: Contestant) -> None:
        """Takes a contestant off the field. It stays in the roster, so that no id shifts."""
        for cell in list(contestant.cells):
            contestant.remove_cell(cell)
        contestant.take_stock()
        contestant.present, contestant.gaze = False, None
        self.absent.pop(contestant, None)
        self.leader = None if self.leader is contestant else self.leader
        self.wanted = None if self.wanted is contestant else self.wanted
        self._roster_changed()
        self.index()

    def rename(self, contestant: Contestant, name: str) -> None:
        contestant.name = name
        self._roster_changed()

    def _roster_changed(self) -> None:
        self.roster_revision += 1
        self.sort_roster()
        for part in self.parts:
            part.roster_changed(self)

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.setup, self.posts)

    def floor(self, purpose: str) -> Floor:
        spared = [cell for player in self.players for cell in player.cells]
        return Floor(self.luck.stream(purpose), self.bounds, self.crowd, self.posts, spared)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def add_prop(self, kind: str, place: Circle) -> Prop:
        self.props.append(Prop(place.x, place.y, place.radius, kind=kind, id=self.new_id()))
        return self.props[-1]

    def suits_mine(self, place: Circle) -> bool:
        return all(part.suits_mine(self, place) for part in self.parts)

    def suits(self, contestant: Contestant) -> Suits:
        """No player is put behind a wall, from where the others could not be reached."""
        return self.layout.is_open if contestant.is_player else anywhere

    def home_for(self, kind: str, suits: Suits = anywhere) -> Circle | None:
        homes = (home for part in self.parts for home in part.homes(self, kind))
        return next(filter(suits, homes), None)

    def take_away(self, mine: Mine) -> None:
        """Another comes in its place, later and elsewhere."""
        self.mines.remove(mine)
        self.timers["mines"].append(self.age + mines.RETURN_DELAY)

    def populate(self) -> None:
        for part in self.parts:
            part.place(self)
        spawning.populate(self)
        for part in self.parts:
            part.begin(self)

    def step(self, orders: Mapping[Contestant, Controls]) -> list[Event]:
        """Whoever gives no controls keeps its course."""
        self.age += 1
        self.events, self.orders = [], orders
        for contestant, controls in orders.items():
            for part in self.parts if contestant.mutations else ():
                controls = part.steer(self, contestant, controls)
            self._obey(contestant, controls)
        for part in self.parts:
            part.before_moving(self)
        self._move()
        for part in self.parts:
            part.after_moving(self)
        self.index()
        self._collide()
        self._feed()
        for part in self.parts:
            part.after_feeding(self)
        spawning.replenish(self)
        for contestant in self.contestants:
            contestant.take_stock()
        for part in self.parts:
            part.after_step(self)
        return self.events

    def _obey(self, contestant: Contestant, controls: Controls) -> None:
        (contestant.aim_x, contestant.aim_y), split, eject, contestant.gaze = controls
        now = self.age
        if split and now >= contestant.splits_from and (halves := movement.split(contestant, now)):
            self.events.append(Split(halves[0]))
        if eject and now >= contestant.ejects_from and (blobs := movement.eject(contestant, now)):
            self.events.append(Ejected(contestant.largest))
            for blob in blobs:
                self.food.add(blob)

    def _move(self) -> None:
        for contestant in self.contestants:
            dazed = contestant.mined_at and mines.is_slowed(contestant, self.age, self.bounds)
            movement.move(contestant, self.bounds, mines.DAZED_PACE if dazed else contestant.haste)
            if contestant.shield:
                contestant.shield -= 1
            if len(contestant.cells) > 1:
                for gone, kept in movement.settle_pieces(contestant, self.age, self.bounds):
                    self.events.append(Merged(gone, kept))
            if (self.age + contestant.id) % ARENA.rate == 0:
                movement.decay(contestant)
        self.food.step(self.bounds)
        for mine in self.mines:
            if (mine.vx or mine.vy) and not movement.glide(mine, mines.PUSH_FADE, self.bounds):
                mine.pushed_by = None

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
        note_meal(self, eater, meal)
        eater.set_mass(eater.mass + meal.mass)
        meal.owner.remove_cell(meal)

    def _touch_mine(self, cell: Cell, mine: Mine) -> None:
        touching = _nearest_pass(cell, mine) <= cell.radius + mine.radius - MINE_HIT_OVERLAP
        if not (touching and cell.mass and not cell.owner.shield and mine in self.mines):
            return
        if not all(part.may_hit(self, mine, cell) for part in self.parts):
            return
        self.take_away(mine)
        cell.owner.tally.mines_hit += 1
        cell.owner.mined_at = self.age
        if mine.pushed_by and mine.pushed_by is not cell.owner:
            mine.pushed_by.tally.mines_landed += 1
        mass = cell.mass
        for scrap in mines.blast(mine, cell, self.age, self.luck.stream("scraps")):
            self.food.add(scrap)
        self.events.append(MineHit(mine, cell, mine.percent, cell.mass / mass))

    def _feed(self) -> None:
        food = self.food
        for contestant in self.contestants:
            for cell in contestant.cells:
                # Every third step will do, except in a lunge: no cell moves its radius in three.
                if (self.age + contestant.id) % 3 == 0 or cell.lunge_x:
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
            self.events += [Ate(meal, cell) for meal in meals]
        return bool(meals)


def _nearest_pass(a: Cell, b: Cell | Mine) -> float:
    """How close the centres came during the step, so that nothing fast can tunnel."""
    return passing_distance(a.last_x - b.last_x, a.last_y - b.last_y, a.x - b.x, a.y - b.y)
