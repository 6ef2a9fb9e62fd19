"""Classic: one circle on a fixed field, with food to cover and mines to keep off."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from eatgrow.rules.events import Ate, Ended, Event, Kind, MineHit, Ref, Won
from eatgrow.rules.geometry import Circle, Point, clamp, covers, gap
from eatgrow.rules.ranges import Count, Percent, Word
from eatgrow.rules.tempo import CLASSIC

SEAT = 0  # the id of the only player

FIELD_WIDTH = 1520
FIELD_HEIGHT = 800
BORDER_GAP = 20
PLACEMENT_TRIES = 200

START_RADIUS = 25
WIN_RADIUS = 150
FULL_RADIUS = 400
PLAYER_SPEED = 1  # units a step, on the longer axis
PLAYER_COLORS = ("azure", "violet", "pink", "indigo", "teal")

FOOD_AT_START = 10
FOOD_LIMIT = 30
FOOD_RADIUS = (10, 20)
FOOD_COLORS = ("red", "green", "yellow")
FOOD_INTERVAL = CLASSIC.steps(5)
FOOD_GAP_TO_PLAYER = 50
FOOD_GAP_TO_MINE = 40

MINE_LIMIT = 10
FIXED_MINE_RADIUS = 20
MINE_PERCENT = (30, 90)
MINE_INTERVAL = CLASSIC.steps(20)
MINE_GAP_TO_PLAYER = 100
MINE_GAP_TO_MINE = 100
MINE_GAP_TO_FOOD = 25
MINE_REMOVAL_INTERVAL = CLASSIC.steps(25)
MINE_REMOVAL_FROM = 7
MINE_HIT_OVERLAP = 10
MINE_REARM_DELAY = CLASSIC.steps(2)


@dataclass(slots=True, eq=False)
class ClassicFood(Circle):
    color: Word

    def ref(self) -> Ref:
        """Returns this food for an event. The hue is the index of its colour in `FOOD_COLORS`."""
        return Ref(Kind.FOOD, self.x, self.y, self.radius, hue=FOOD_COLORS.index(self.color))


@dataclass(slots=True, eq=False)
class FixedMine(Circle):
    percent: Percent
    hit_at: Count | None = None  # the step of the hit that disarmed it
    left_since_hit: bool = False

    @property
    def armed(self) -> bool:
        return self.hit_at is None

    def ref(self) -> Ref:
        return Ref(Kind.MINE, self.x, self.y, self.radius)


class ClassicWorld:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.age = 0  # in steps
        self.player = Circle(FIELD_WIDTH / 2, FIELD_HEIGHT / 2, START_RADIUS)
        self.player_color = rng.choice(PLAYER_COLORS)
        self.peak_radius = self.player.radius
        self.meals = self.mines_hit = 0
        self.won = False
        self.food: list[ClassicFood] = []
        self.mines: list[FixedMine] = []
        for _ in range(FOOD_AT_START):
            self._spawn_food()

    @property
    def score(self) -> int:
        return math.floor(self.peak_radius)

    @property
    def ended(self) -> bool:
        return self.peak_radius >= FULL_RADIUS

    def step(self, pointer: Point) -> list[Event]:
        if self.ended:
            return []
        self.age += 1
        self._move_towards(pointer)
        events = self._eat() + self._touch_mines()
        self._run_timers()
        if not self.won and self.peak_radius >= WIN_RADIUS:
            self.won = True
            events.append(Won())
        if self.ended:
            events.append(Ended())
        return events

    def player_ref(self) -> Ref:
        return Ref(Kind.CELL, self.player.x, self.player.y, self.player.radius, owner=SEAT)

    def _move_towards(self, pointer: Point) -> None:
        # Only the centre is kept inside, or a big player could not cover food in a corner.
        player = self.player
        goal = Point(clamp(pointer.x, 0, FIELD_WIDTH), clamp(pointer.y, 0, FIELD_HEIGHT))
        dx, dy = goal.x - player.x, goal.y - player.y
        longer = max(abs(dx), abs(dy))
        if longer <= PLAYER_SPEED:
            player.x, player.y = goal
        else:
            player.x += PLAYER_SPEED * dx / longer
            player.y += PLAYER_SPEED * dy / longer

    def _eat(self) -> list[Event]:
        player = self.player
        # Most food lies to one side, which is quicker to test than its distance.
        left, right = player.x - player.radius, player.x + player.radius
        meals = [food for food in self.food if left <= food.x <= right and covers(player, food)]
        for food in meals:
            self.food.remove(food)
            self.meals += 1
            player.radius = math.hypot(player.radius, food.radius)
            self.peak_radius = max(self.peak_radius, player.radius)
        return [Ate(food.ref(), self.player_ref()) for food in meals]

    def _touch_mines(self) -> list[Event]:
        player = self.player
        hits: list[Event] = []
        for mine in self.mines:
            if mine.hit_at is not None:
                mine.left_since_hit |= gap(player, mine) > 0
                if mine.left_since_hit and self.age - mine.hit_at >= MINE_REARM_DELAY:
                    mine.hit_at = None
            if mine.armed and gap(player, mine) <= -MINE_HIT_OVERLAP:
                mine.hit_at, mine.left_since_hit = self.age, False
                player.radius = max(START_RADIUS, player.radius * (100 - mine.percent) / 100)
                self.mines_hit += 1
                hits.append(MineHit(mine.ref(), self.player_ref(), mine.percent))
        return hits

    def _run_timers(self) -> None:
        if self.age % FOOD_INTERVAL == 0 and len(self.food) < FOOD_LIMIT:
            self._spawn_food()
        # Removal comes first, so that a mine never vanishes in the step that placed it.
        if self.age % MINE_REMOVAL_INTERVAL == 0 and len(self.mines) >= MINE_REMOVAL_FROM:
            self.mines.remove(self.rng.choice(self.mines))
        if self.age % MINE_INTERVAL == 0 and len(self.mines) < MINE_LIMIT:
            self._spawn_mine()

    def fits_food(self, place: Circle) -> bool:
        return (
            gap(place, self.player) >= FOOD_GAP_TO_PLAYER
            and all(gap(place, food) >= 0 for food in self.food)
            and all(gap(place, mine) >= FOOD_GAP_TO_MINE for mine in self.mines)
        )

    def fits_mine(self, place: Circle) -> bool:
        return (
            gap(place, self.player) >= MINE_GAP_TO_PLAYER
            and all(gap(place, food) >= MINE_GAP_TO_FOOD for food in self.food)
            and all(gap(place, mine) >= MINE_GAP_TO_MINE for mine in self.mines)
        )

    def _spawn_food(self) -> None:
        if place := self._find_place(self.rng.randint(*FOOD_RADIUS), self.fits_food):
            self.food.append(
                ClassicFood(place.x, place.y, place.radius, self.rng.choice(FOOD_COLORS))
            )

    def _spawn_mine(self) -> None:
        if place := self._find_place(FIXED_MINE_RADIUS, self.fits_mine):
            self.mines.append(
                FixedMine(place.x, place.y, FIXED_MINE_RADIUS, self.rng.randint(*MINE_PERCENT))
            )

    def _find_place(self, radius: float, fits: Callable[[Circle], bool]) -> Circle | None:
        inset = BORDER_GAP + radius
        for _ in range(PLACEMENT_TRIES):
            x = self.rng.uniform(inset, FIELD_WIDTH - inset)
            y = self.rng.uniform(inset, FIELD_HEIGHT - inset)
            if fits(place := Circle(x, y, radius)):
                return place
        return None
