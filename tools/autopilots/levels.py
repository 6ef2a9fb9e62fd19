"""Plays a level with the Arena autopilot's slow hand, and an eye on the goal.

It knows what the screen shows, less what is dark, and what the minimap shows: the marked rivals,
the mines and the border.
"""

import math
from itertools import product
from random import Random

from eatgrow.host.host import Host
from eatgrow.rules.arena.beasts import Beast, Mood
from eatgrow.rules.arena.bodies import Body, Cell, Food
from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.geometry import Circle, Point, bearing, clamp, distance, gap, point_from
from eatgrow.rules.modes.level_goals import Defeat, Hunt, Outlast, Topple
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.twists.currents import flow_at
from eatgrow.rules.twists.fences import Fences
from tools.autopilots.arena import HALF, REACTION, ArenaPilot, View
from tools.autopilots.beast_sense import BeastSense
from tools.autopilots.shooting import stands, velocity_of

STRIDE_SECONDS = 0.6  # how far ahead it thinks
LANDMARKS = 5  # along each side, for remembering where it has been
PATIENCE = ARENA.steps(1.5)  # after this long without a meal, it gives up on the nearby food
GRUDGE = ARENA.steps(12)  # it then ignores that food for this long


class LevelPilot(ArenaPilot):
    _beast_sense: BeastSense  # the beasts and hazards that it saw last

    def __init__(self, host: Host, rng: Random) -> None:
        super().__init__(host, rng)
        world, level = self.world, host.spec.level
        assert level
        self._goal, twist = type(level.goal), level.twist(Fences)
        fences = twist.fences if twist else ()
        self._eaten = self._last_meal = 0.0
        self._ignored_until: dict[Food, int] = {}
        self._posts: list[Circle] = []  # those that are near, and too close together for it
        self._narrowest_gap = min((f.gap for f in fences), default=math.inf)
        places = [world.setup.side * (index + 0.5) / LANDMARKS for index in range(LANDMARKS)]
        self._last_visits = {Point(x, y): 0 for x, y in product(places, places)}

    def look(self) -> View:
        world, view = self.world, super().look()
        flow = flow_at(world.currents, view.me)
        view.me.x += flow.x * REACTION
        view.me.y += flow.y * REACTION
        view.food += [food for food in world.food.flying if gap(view.me, food) < view.speed]
        self._give_up_on_awkward_food(view)
        view.food = list(filter(self._wants, view.food))
        view.shootable = list(filter(self.sees, view.mines))
        if world.sight is not None:
            view.cells = [c for c in view.cells if self.sees(c) or c.owner in world.marked]
        near = world.posts if 2 * view.me.radius > self._narrowest_gap else []
        self._posts = [post for post in near if gap(view.me, post) < view.speed and self.sees(post)]
        for landmark in self._last_visits:
            if distance(view.me, landmark) < world.setup.side / LANDMARKS / 2:
                self._last_visits[landmark] = world.age
        self._beast_sense = BeastSense.seen(world, view, self.player.largest, self.sees)
        return view

    def other_meals(self) -> list[tuple[Point, float]]:
        return self._beast_sense.meals()

    def giant(self, view: View) -> Body | None:
        if self._goal is Topple:
            return self.world.marked[0].largest
        bosses = (boss for boss in self.world.bosses() if boss.mood is not Mood.LEAPING)
        return next((boss for boss in bosses if _needs(boss) == "mines"), None)

    def risk(self, view: View, dx: float, dy: float) -> float:
        me, risk = view.me, super().risk(view, dx, dy) + self._beast_sense.risk(dx, dy)
        flow = flow_at(self.world.currents, me)
        vx, vy = dx * view.speed + flow.x, dy * view.speed + flow.y
        for mine in view.mines:
            drift = velocity_of(mine)
            if drift != flow:
                risk += 4 * _brush(me, vx - drift.x, vy - drift.y, mine, margin=30)
        return risk + 3 * max((_brush(me, vx, vy, post, 10) for post in self._posts), default=0)

    def _split_kill(self, view: View) -> Point | None:
        if self._goal in (Topple, Outlast, Defeat):
            return None
        blocked = self._posts and 2 * view.me.radius * HALF > self._narrowest_gap
        return None if blocked else super()._split_kill(view)

    def _wants(self, food: Food) -> bool:
        return self._ignored_until.get(food, 0) <= self.world.age and self.sees(food)

    def _give_up_on_awkward_food(self, view: View) -> None:
        """Keeps it from circling for ever round a pellet beside a mine or in a corner."""
        age, eaten = self.world.age, self.player.tally.food_mass
        if eaten != self._eaten:
            self._eaten, self._last_meal = eaten, age
        elif age - self._last_meal > PATIENCE:
            self._last_meal = age
            near = [food for food in view.food if gap(view.me, food) < view.speed * STRIDE_SECONDS]
            self._ignored_until |= dict.fromkeys(near, age + GRUDGE)

    def attractions(self, view: View, hungry: bool) -> list[tuple[Point, float]]:
        world, me = self.world, view.me
        places = [
            (Point(each.x, each.y), 0.7)
            for each in sorted(filter(self.sees, world.props), key=lambda p: gap(me, p))[:1]
        ]
        marked = [cell for rival in world.marked for cell in rival.cells]
        if self._goal is Hunt and (quarry := self._quarry(me, marked)):
            places.append((Point(quarry.x, quarry.y), 1.2))
        elif (giant := self.giant(view)) and (
            efforts := stands(me, giant, world.mines, view.bounds)
        ):
            places.append((min(efforts, key=efforts.__getitem__), 1.6))
        elif any(cell.radius > me.radius and gap(me, cell) < 600 for cell in marked):
            middle = Point(world.setup.side / 2, world.setup.side / 2)
            places.append((middle, 2 * (2 * distance(me, middle) / view.bounds.width) ** 2))
        wanted = self._beast_sense.attractions()
        if not any(weight > 1 for _, weight in wanted):
            wanted = self._traps(me) or wanted
        if hungry and not wanted:
            places.append((self._unexplored(me), 1))
        return places + wanted

    def _traps(self, me: Circle) -> list[tuple[Point, float]]:
        """Returns where to stand so that a boss's attack goes wrong."""
        world, spots = self.world, []
        for boss in world.bosses()[:1]:
            if _needs(boss) == "currents":
                for (left, top, right, bottom), *_ in world.currents:
                    x, y = (
                        clamp(me.x, left + 110, right - 110),
                        clamp(me.y, top + 110, bottom - 110),
                    )
                    spots.append(Point(x, y))
            elif _needs(boss) == "fences":
                spots = [
                    point_from(post, bearing(boss, post), me.radius + 150) for post in world.posts
                ]
                spots = [spot for spot in spots if distance(boss, spot) > boss.radius + 300]
        nearest = min(spots, key=lambda spot: distance(me, spot), default=None)
        return [(nearest, min(1.5, distance(me, nearest) / 80))] if nearest else []

    def _quarry(self, me: Circle, marked: list[Cell]) -> Cell | None:
        """On foot it can catch one only with speed; otherwise it must be big enough to lunge."""
        reach = me.radius if "speed" in self.player.powers else me.radius * HALF
        edible = [cell for cell in marked if reach >= 1.04 * EAT_RATIO * cell.radius]
        return min(edible, key=lambda cell: distance(me, cell), default=None)

    def _unexplored(self, me: Circle) -> Point:
        across, down = self.half_view()
        camera = self.camera
        box = camera.x - across, camera.y - down, camera.x + across, camera.y + down
        in_view = [food for food in self.world.food.resting_near(*box) if self._wants(food)]
        if nearest := min(in_view, key=lambda food: distance(me, food), default=None):
            return Point(nearest.x, nearest.y)
        visits = self._last_visits
        return min(visits, key=lambda place: visits[place] + distance(me, place))


def _needs(boss: Beast) -> str | None:
    return BOSSES[boss.kind].weakness.needs


def _brush(me: Circle, vx: float, vy: float, obstacle: Circle, margin: float) -> float:
    """Returns, from 0 to 1, how squarely a stride at this velocity runs into an obstacle."""
    dx, dy = obstacle.x - me.x, obstacle.y - me.y
    seconds = clamp((dx * vx + dy * vy) / (vx * vx + vy * vy + 1), 0, STRIDE_SECONDS + REACTION)
    nearest = math.hypot(dx - vx * seconds, dy - vy * seconds)
    room = me.radius + obstacle.radius + margin
    return 1 - 0.5 * nearest / room if seconds and nearest < room else 0
