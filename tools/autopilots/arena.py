"""Plays Arena as a practised player might: from the view alone, late, and a little off aim.

Arena's difficulties are measured against this autopilot. Changing it changes the yardstick.
"""

import math
from collections import deque
from dataclasses import dataclass
from itertools import product
from random import Random

from eatgrow.host.host import Host
from eatgrow.rules.arena.aiming import MINE_REACH, aimed_at
from eatgrow.rules.arena.bodies import Body, Cell, Food, Mine
from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.arena.movement import MAX_PIECES, SPLIT_MASS, lunge_distance
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Box, Circle, Point, bearing, distance
from eatgrow.rules.modes.feast import FEAST
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.camera import Camera, CameraRig
from eatgrow.ui.field.framing import Size
from tools.autopilots.shooting import SHOT_COOLDOWN, parry, shot_at, stands

REACTION = 0.25  # seconds from seeing to acting
AIM_NOISE = 0.06  # radians
LOOK_EVERY = ARENA.steps(0.1)
HALF_VIEW = (711, 400)  # a 16:9 window
POINTER_DISTANCE = 300
HANDY = 600  # the most effort that it spends on getting behind a mine
COURSES = 24
HALF = math.sqrt(0.5)


@dataclass
class View:
    """What is on screen. `me` is the largest piece, where it will be once the hand reacts."""

    me: Circle
    speed: float
    pieces: list[Cell]
    cells: list[Cell]
    mines: list[Mine]
    food: list[Food]
    bounds: Box
    shielded: bool
    shootable: list[Mine]
    aimed: list[Mine]  # those that carry the warning


class ArenaPilot:
    """Steers one seat, with a camera and a pointer of its own."""

    fights = True  # it hunts, shoots mines and minds those that are aimed at it

    def __init__(self, host: Host, rng: Random, seat: int = 0) -> None:
        self.world, self.player = host.world, host.world.roster[seat]
        self._rig = CameraRig(self.player, self.world, Size(2 * HALF_VIEW[0], 2 * HALF_VIEW[1]))
        self._camera_age = self.world.age
        self.rng = rng
        self.course = 0.0
        self._pending = deque([Controls()] * ARENA.steps(REACTION))
        self._decision = Controls()
        self._rests_until = self._shoots_from = 0

    @property
    def camera(self) -> Camera:
        if (steps := self.world.age - self._camera_age) > 0:
            self._rig.follow(self.player, self.world, steps)
            self._camera_age = self.world.age
        return self._rig.now

    def controls(self) -> Controls:
        hand, zoom = self.hand(), self.camera.zoom
        return hand._replace(aim=Point(hand.aim.x / zoom, hand.aim.y / zoom))

    def hand(self) -> Controls:
        """Returns the next controls, whose aim is the way on screen from cell to pointer."""
        if self.world.age % LOOK_EVERY == 0 and self.player.cells:
            self._decision = self.decide(self.look())
        self._pending.append(self._decision)
        self._decision = Controls(self._decision.aim)
        return self._pending.popleft()

    def half_view(self) -> tuple[float, float]:
        return HALF_VIEW[0] / self.camera.zoom, HALF_VIEW[1] / self.camera.zoom

    def look(self) -> View:
        world, camera, largest = self.world, self.camera, self.player.largest
        across, down = self.half_view()
        seen = world.spatial_index.near(camera.x, camera.y, across, down)
        me, speed = Circle(largest.x, largest.y, largest.radius), largest.speed * self.player.haste
        for (x, y), *_ in self._pending:
            if length := math.hypot(x, y):
                me.x += x / length * speed * ARENA.step_seconds
                me.y += y / length * speed * ARENA.step_seconds
        food = world.food.resting_within(me.x, me.y, me.radius + 420)
        friends = {self.player, *filter(self.player.is_mate_of, world.contestants)}
        cells = [c for c in seen if isinstance(c, Cell) and c.mass and c.owner not in friends]
        cells += [c for c in self._warned_of() if c.owner not in friends and c not in cells]
        mines = [mine for mine in seen if isinstance(mine, Mine)]
        return View(
            me,
            speed,
            self.player.cells,
            cells,
            mines,
            [f for f in food if abs(f.x - camera.x) < across and abs(f.y - camera.y) < down],
            world.bounds,
            self.player.shield > ARENA.steps(1),
            mines,
            aimed_at(largest, cells, mines) if self.fights else [],
        )

    def _warned_of(self) -> list[Cell]:
        """Returns the threats that a centred view would show. Off screen, each has an arrow."""
        x, y, zoom = Camera.on(self.player)
        near = self.world.spatial_index.near(x, y, HALF_VIEW[0] / zoom, HALF_VIEW[1] / zoom)
        least = EAT_RATIO * min(piece.radius for piece in self.player.cells)
        return [
            each for each in near if isinstance(each, Cell) and each.mass and each.radius >= least
        ]

    def decide(self, view: View) -> Controls:
        if self.fights and (spot := self._split_kill(view)) is not None:
            return self.act(math.atan2(spot.y - view.me.y, spot.x - view.me.x), split=True)
        if self.fights and (course := parry(view.me, view.aimed, REACTION)) is not None:
            return self.act(course, eject=True)
        giant = self.giant(view) if self.world.age >= self._shoots_from else None
        if giant and (course := shot_at(view.me, giant, view.shootable, REACTION)) is not None:
            self._shoots_from = self.world.age + SHOT_COOLDOWN
            return self.act(course, eject=True)
        gains = self.gains(view)
        for place, weight in self.attractions(view, hungry=not any(gains)):
            wanted = bearing(view.me, place)
            for turn in range(COURSES):
                gains[turn] += weight * math.cos(turn * math.tau / COURSES - wanted)
        angles = [turn * math.tau / COURSES for turn in range(COURSES)]
        scores = [
            gain * (1 + 0.2 * math.cos(angle - self.course))
            + 0.03 * math.cos(angle - self.course)
            - self.risk(view, math.cos(angle), math.sin(angle))
            for angle, gain in zip(angles, gains, strict=True)
        ]
        return self.act(angles[scores.index(max(scores))])

    def giant(self, view: View) -> Body | None:
        """Returns the body that it would shoot a mine at, if any."""
        bigger = [c for c in view.cells if c.radius > view.me.radius and self.fights]
        return max(bigger, key=lambda cell: cell.mass, default=None)

    def attractions(self, view: View, hungry: bool) -> list[tuple[Point, float]]:
        """Returns places to head for, each with its weight against the best course for food."""
        me, places = view.me, []
        feast = min(self.world.props_of(FEAST), key=lambda feast: distance(me, feast), default=None)
        if feast and distance(me, feast) > feast.radius:
            places.append((Point(feast.x, feast.y), 0.8))
        if giant := self.giant(view):
            efforts = stands(me, giant, view.mines, view.bounds)
            places += [(stand, 1.2) for stand, effort in efforts.items() if effort < HANDY][:1]
        return places

    def act(self, course: float, split: bool = False, eject: bool = False) -> Controls:
        self.course = course
        if split:
            self._rests_until = self.world.age + ARENA.steps(1.2)
        course += self.rng.gauss(0, AIM_NOISE)
        aim = Point(POINTER_DISTANCE * math.cos(course), POINTER_DISTANCE * math.sin(course))
        return Controls(aim, split, eject)

    def other_meals(self) -> list[tuple[Point, float]]:
        return []

    def sees(self, thing: Circle) -> bool:
        player, camera, sight = self.player, self.camera, self.world.sight
        across, down = self.half_view()
        if sight is not None and distance(thing, player) > sight + player.size:
            return False
        return (
            abs(thing.x - camera.x) < across + thing.radius
            and abs(thing.y - camera.y) < down + thing.radius
        )

    def gains(self, view: View) -> list[float]:
        """Returns how much there is to eat along each course, scaled so that the best is 1."""
        me, gains = view.me, [0.0] * COURSES
        meals = [
            (Point(food.x, food.y), food.radius**2)
            for food in view.food
            if food.source_id != self.player.id or food.source_waits_until < self.world.age
        ]
        meals += self.other_meals()
        for cell in view.cells if self.fights else ():
            if me.radius >= EAT_RATIO * cell.radius and not (cell.owner.shield or view.shielded):
                lunge = me.radius * HALF >= EAT_RATIO * cell.radius and len(view.pieces) <= 2
                meals.append((_ahead(cell, 0.6), cell.mass * (0.5 if lunge else 0.12)))
        for place, mass in meals:
            away = distance(me, place)
            if away > me.radius * 0.8:
                turn = math.atan2(place.y - me.y, place.x - me.x) / math.tau * COURSES
                width = max(0.6, math.asin(min(1, 0.8 * me.radius / away)) / math.tau * COURSES)
                for course in range(math.ceil(turn - width), math.floor(turn + width) + 1):
                    gains[course % COURSES] += mass / (max(0, away - me.radius) + 60)
        best = max(gains) or 1
        return [gain / best for gain in gains]

    def risk(self, view: View, dx: float, dy: float) -> float:
        me, stride = view.me, view.speed * 0.6
        there = Point(me.x + dx * stride, me.y + dy * stride)
        left, top, right, bottom = view.bounds
        inset = me.radius * 0.6 + 40
        beyond = max(0, left + inset - there.x, there.x - right + inset)
        beyond += max(0, top + inset - there.y, there.y - bottom + inset)
        risk = 6 * beyond / stride
        for mine in view.aimed:
            risk += 2 * max(0, me.radius + MINE_REACH - distance(there, mine)) / stride
        largest = self.player.largest
        for mine, piece in product(view.mines, view.pieces):
            x, y = mine.x - (me.x + piece.x - largest.x), mine.y - (me.y + piece.y - largest.y)
            ahead, aside, room = x * dx + y * dy, x * dy - y * dx, piece.radius + mine.radius + 22
            if ahead > 0 and math.hypot(max(0, ahead - stride), aside) < room:
                risk += 4 - 2 * abs(aside) / room
        smallest = min(piece.radius for piece in view.pieces)
        for cell in () if view.shielded else view.cells:
            if cell.radius >= 1.1 * smallest:
                keep = cell.radius + me.radius * 0.5 + 170
                if cell.radius * HALF >= 1.1 * smallest:
                    keep += 0.8 * lunge_distance(cell.radius * HALF)
                weight = 5 if cell.radius >= 1.1 * me.radius else 1.5
                risk += weight * max(0, keep - distance(there, _ahead(cell, 0.5))) / stride
        return risk

    def _split_kill(self, view: View) -> Point | None:
        me, half = view.me, view.me.radius * HALF
        ready = self.world.age >= self._rests_until and len(view.pieces) <= MAX_PIECES // 8
        if not ready or me.radius**2 < SPLIT_MASS or view.shielded:
            return None
        reach = lunge_distance(half)
        least = min(piece.radius for piece in view.pieces) * HALF
        if any(
            c.radius >= 1.1 * least and distance(me, c) < c.radius + 2.2 * reach for c in view.cells
        ):
            return None
        for cell in sorted(view.cells, key=lambda cell: -cell.mass):
            spot = _ahead(cell, REACTION + 0.3)
            edible = half >= 1.03 * EAT_RATIO * cell.radius and not cell.owner.shield
            worthwhile = cell.mass > 0.04 * me.radius**2
            if edible and worthwhile and distance(me, spot) < 0.8 * reach + half:
                middle = Point((me.x + spot.x) / 2, (me.y + spot.y) / 2)
                if all(distance(mine, middle) > 0.6 * reach + half for mine in view.mines):
                    return spot
        return None


def _ahead(cell: Cell, seconds: float) -> Point:
    return Point(cell.x + cell.vx * seconds, cell.y + cell.vy * seconds)
