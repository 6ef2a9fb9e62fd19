"""Levels from all over the format, and people who blunder through them."""

from random import Random

from eatgrow.levels.format.keys import GOALS, key_at
from eatgrow.levels.format.kinds import KeyContext
from eatgrow.levels.format.reader import MAX_MARKED
from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.arena.setup import PERSONALITIES
from eatgrow.rules.beasts.bestiary import CREATURES
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point, gap
from eatgrow.rules.levels.level import LOOKS
from eatgrow.rules.twists.power_ups import DURATIONS


class Author(Random):
    """It writes levels that the format accepts, and likes the ends of every range."""

    def level(self, goal):
        self.side = side = self.within(*key_at(("side",)).limits)
        timed = GOALS[goal].stars_by_time
        values = {
            "name": "Any",
            "goal": goal,
            "side": side,
            "stars": [10, 5] if timed else [40, 50],
        }
        values |= {"seconds": self.number("seconds"), "pellets": self.within(10, 1500)}
        values |= self.some(
            look=self.choice(LOOKS),
            boss=True,
            hints=["Eat"],
            mines=self.within(1, 54),
            player_size=self.cell_size(),
            start=self.place(),
            difficulty=self.choice(list(SKILLS)),
            twists=self.twists(goal),
            rivals=[self.rival(count=self.within(1, 12)) for _ in range(self.within(1, 2))],
            items=[self.item() for _ in range(self.within(1, 6))],
            patches=[self.patch() for _ in range(self.within(1, 3))],
            currents=[self.current() for _ in range(self.within(1, 3))],
            fences=[self.fence() for _ in range(self.within(1, 4))],
            beasts=[self.creature() for _ in range(self.within(1, 5))],
        )
        self.fit_to_goal(values, goal)
        for _ in range(self.within(goal == "defeat", 1 + 2 * (self.random() < 0.3))):
            self.add_boss(values)
        return values

    def fit_to_goal(self, values, goal):
        if goal in ("size", "clear", "topple"):
            values["target"] = self.within(*key_at(("target",)).limits(KeyContext(values, values)))
        if goal in ("hunt", "outlast", "topple"):
            count = 1 if goal == "topple" else self.within(1, MAX_MARKED)
            values.setdefault("rivals", []).append(self.rival(count=count) | {"marked": True})
        if goal == "topple":
            values.setdefault("mines", 1)
        if goal == "bee":
            values["beasts"] = [*values.get("beasts", [])[:3], {"kind": "bumblebee"}]
        if goal == "clear":
            values.pop("rivals", None)

    def add_boss(self, values):
        kind = self.choice(list(BOSSES))
        size = self.number("beasts", 1, "size", kind=kind)
        keys = self.some(size=size, health=self.number("beasts", 1, "health"), at=self.place())
        values.setdefault("beasts", []).append({"kind": kind, **keys})
        if needs := BOSSES[kind].weakness.needs:
            enough = {"mines": 3, "currents": [self.current()], "fences": [self.fence()]}
            values.setdefault(needs, enough[needs])

    def within(self, low, high):
        anywhere, lowish = self.randint(low, high), self.randint(low, low + (high - low) // 4)
        return int(self.choice([low, high, anywhere, lowish, lowish]))

    def number(self, *place, **table):
        """Returns a number within the limits of the key at a place."""
        return self.within(*KeyContext({"side": self.side}, table).resolve(key_at(place).limits))

    def some(self, **keys):
        return {key: value for key, value in keys.items() if self.random() < 0.55}

    def place(self):
        return [self.choice([0, self.side, *[self.randint(0, self.side)] * 4]) for _ in "xy"]

    def cell_size(self):
        return self.number("player_size")

    def twists(self, goal):
        closing = {"closes_to": self.number("twists", "closes_to")}
        return self.some(
            mine_drift=self.number("twists", "mine_drift"),
            food_flees=True,
            sight=self.number("twists", "sight"),
            power_ups=self.choices(list(DURATIONS), k=self.within(0, 6)),
            **({} if goal == "clear" else closing),
        )

    def rival(self, count):
        keys = self.some(count=count, size=self.cell_size(), name="Zoë", at=self.place())
        return {"personality": self.choice(PERSONALITIES), **keys}

    def creature(self):
        size = self.number("beasts", 1, "size", kind="germ")
        keys = self.some(count=self.within(1, 5), size=size, at=self.place())
        return {"kind": self.choice(list(CREATURES)), **keys}

    def item(self):
        return {"kind": self.choice(key_at(("items", 1, "kind")).choices), "at": self.place()}

    def patch(self):
        return {
            "at": self.place(),
            "radius": self.number("patches", 1, "radius"),
            "pellets": self.number("patches", 1, "pellets"),
        }

    def current(self):
        left, top = self.within(0, self.side - 1), self.within(0, self.side - 1)
        box = [left, top, self.within(left + 1, self.side), self.within(top + 1, self.side)]
        return {
            "box": box,
            "flow": [self.number("currents", 1, "flow", 1), self.choice([-200, 1, 90, 200])],
        }

    def fence(self):
        """Its gap keeps the posts of four within the limit."""
        gap = self.within(max(0, self.side // 20 - 79), key_at(("fences", 1, "gap")).limits[1])
        return {"from": self.place(), "to": self.place(), "gap": gap}


class Blunderer:
    """It makes for whatever moves. It keeps nothing, so it acts alike in a suspended copy."""

    def __init__(self, world, player, seed):
        self._world, self._player, self._seed = world, player, seed

    def controls(self):
        world, player = self._world, self._player
        whim = Random(f"{self._seed} {player.id} {world.age // 40}")
        aim = Point(whim.uniform(-400, 400), whim.uniform(-400, 400))
        others = [cell for cell in world.cells() if cell.owner is not player]
        things = whim.choice([world.beasts, world.beasts, others, world.mines, world.props, []])
        if player.cells and things:
            thing = min(things, key=lambda each: gap(each, player.largest))
            aim = Point(thing.x - player.x, thing.y - player.y)
        return Controls(aim, split=whim.random() < 0.1, eject=whim.random() < 0.2)
