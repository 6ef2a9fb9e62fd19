"""Which values the editor's panel offers, within the limits that the file reader sets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from eatgrow.levels.format import arrangement, beasts, reader, twists
from eatgrow.levels.format.table import Place
from eatgrow.levels.toml.rewriting import Changes, value_at
from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.arena.bodies import START_RADIUS
from eatgrow.rules.arena.setup import PERSONALITIES
from eatgrow.rules.beasts.bestiary import CREATURES
from eatgrow.rules.beasts.bosses.roster import BOSSES
from eatgrow.rules.geometry import clamp
from eatgrow.rules.levels.level import LOOKS
from eatgrow.rules.twists.power_ups import DURATIONS
from eatgrow.ui.features.editor.pieces import Disc, Piece, Values, pieces_of, word
from eatgrow.ui.text import beast_text

GOAL_NAMES = {
    "size": "Reach a size",
    "hunt": "Eat the marked rivals",
    "outlast": "Outlast the marked",
    "clear": "Clear the food",
    "topple": "Shoot the marked rival",
    "score": "Grow and survive",
    "defeat": "Defeat the bosses",
}
TARGETS = {"size": "Size to reach", "clear": "Percent to eat", "topple": "Mines to land"}


@dataclass(frozen=True)
class Field:
    caption: str
    place: Place

    def value(self, level: Values) -> Any:
        return value_at(level, self.place)

    def changes(self, level: Values, value: Any) -> Changes:
        return {self.place: value}


@dataclass(frozen=True)
class Text(Field):
    longest: int


class HintText(Text):
    def changes(self, level: Values, value: Any) -> Changes:
        hints, number = list(level.get("hints", ())), int(self.place[1])
        hints[number - 1 : number] = [value] if value else []
        return {("hints",): hints or None}


class Turned(Field):
    """It is set with a dial."""

    def shown(self, level: Values) -> str:
        raise NotImplementedError

    def turned(self, level: Values, step: int, finely: bool) -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class Pick(Turned):
    names: dict[Any, str]  # the first is what a missing key means

    def shown(self, level: Values) -> str:
        return self.names[self._chosen(level)]

    def turned(self, level: Values, step: int, finely: bool) -> Any:
        keys = list(self.names)
        return keys[(keys.index(self._chosen(level)) + step) % len(keys)]

    def _chosen(self, level: Values) -> Any:
        value = self.value(level)
        return word(value) if isinstance(value, str) else value or next(iter(self.names))


@dataclass(frozen=True)
class Number(Turned):
    limits: tuple[int, int]
    step: int
    default: int | None = None
    off: str = ""  # what it shows when turned below its limits, where the key may be left out

    def shown(self, level: Values) -> str:
        value = self._number(level)
        return self.off if value is None else str(value)

    def turned(self, level: Values, step: int, finely: bool) -> Any:
        (low, high), value, stride = self.limits, self._number(level), 1 if finely else self.step
        if value is None:
            return low if step > 0 else high
        if self.off and value <= low and step < 0:
            return None
        below = value // stride if step > 0 else -(-value // stride)
        return int(clamp((below + step) * stride, low, high))

    def _number(self, level: Values) -> int | None:
        return self.default if (value := self.value(level)) is None else int(value)


class GoalPick(Pick):
    def changes(self, level: Values, value: Any) -> Changes:
        """Its target and stars have to suit it."""
        size, seconds = int(level.get("player_size", START_RADIUS)), int(level["seconds"])
        largest = int(level["side"]) // reader.SIDE_PER_GOAL_SIZE
        target = {"size": min(2 * size, largest), "clear": 80, "topple": 3}.get(value)
        changes: dict[Place, Any] = {("goal",): value, ("target",): target}
        if (timed := reader.GOALS[value].timed) != reader.GOALS[word(level["goal"])].timed:
            changes["stars",] = (
                [seconds * 2 // 3, seconds // 2] if timed else [size * 3 // 2, 2 * size]
            )
        return changes


class Side(Number):
    def changes(self, level: Values, value: Any) -> Changes:
        """Everything keeps its place in proportion."""
        changes: dict[Place, Any] = {self.place: value}
        for piece in pieces_of(level):
            for key in piece.values.keys() & {"at", "start", "box", "from", "to"}:
                scaled = [round(number * value / level["side"]) for number in piece.values[key]]
                changes[*piece.place, key] = scaled
        return changes


@dataclass(frozen=True)
class Powers(Number):
    """How many of one kind lie about."""

    power: str = ""

    def value(self, level: Values) -> Any:
        return sum(word(each) == self.power for each in value_at(level, self.place) or ())

    def changes(self, level: Values, value: Any) -> Changes:
        """The others keep their order and their spelling."""
        powers = list(value_at(level, self.place) or ())
        own = [index for index, each in enumerate(powers) if word(each) == self.power]
        kept = [each for index, each in enumerate(powers) if index not in own[value:]]
        return {self.place: kept + [self.power] * (value - len(own)) or None}


class StartPick(Turned):
    def shown(self, level: Values) -> str:
        return "Where it stands" if self.value(level) else "By chance"

    def turned(self, level: Values, step: int, finely: bool) -> Any:
        return None if self.value(level) else [int(level["side"]) // 4] * 2


def _titled(keys: Sequence[str]) -> dict[Any, str]:
    return {key: key.title() for key in keys}


def _flag(caption: str, place: Place) -> Pick:
    return Pick(caption, place, {None: "No", True: "Yes"})


def goal_page(level: Values) -> Iterator[Field]:
    goal, largest = word(level["goal"]), int(level["side"]) // reader.SIDE_PER_GOAL_SIZE
    yield Text("Name", ("name",), reader.LONGEST_NAME)
    yield GoalPick("Goal", ("goal",), GOAL_NAMES)
    if goal in TARGETS:
        sizes = (int(level.get("player_size", START_RADIUS)) + 1, largest)
        limits = {"size": sizes, "clear": reader.CLEAR_PERCENT, "topple": reader.MINE_HITS}[goal]
        yield Number(TARGETS[goal], ("target",), limits, 1 if goal == "topple" else 5)
    yield Number("Seconds", ("seconds",), reader.SECONDS, 10)
    timed = reader.GOALS[goal].timed
    for number, star in enumerate(("Two", "Three"), 1):
        limits = (1, int(level["seconds"])) if timed else (START_RADIUS, largest)
        yield Number(
            f"{star} stars {'within, seconds' if timed else 'at size'}",
            ("stars", number),
            limits,
            5,
        )
    yield Pick("Difficulty", ("difficulty",), _titled(list(SKILLS)))
    yield _flag("Shown as a boss level", ("boss",))


def field_page(level: Values) -> Iterator[Field]:
    yield Pick("Look", ("look",), _titled(LOOKS))
    yield Side("Side of the field", ("side",), reader.SIDE, 200)
    yield Number("Scattered pellets", ("pellets",), reader.PELLETS, 50)
    yield Number("Scattered mines", ("mines",), reader.MINES, 1, 0)
    for power in DURATIONS:
        limits = (0, twists.MOST_POWER_UPS)
        yield Powers(
            f"Scattered {power} power-ups", ("twists", "power_ups"), limits, 1, power=power
        )


def twists_page(level: Values) -> Iterator[Field]:
    yield Number("Mines drift at", ("twists", "mine_drift"), twists.MINE_DRIFT, 25, 0)
    yield _flag("Food flees", ("twists", "food_flees"))
    sides = (twists.SMALLEST_FINAL_SIDE, int(level["side"]) - 1)
    yield Number("Border closes to", ("twists", "closes_to"), sides, 100, off="Stays open")
    yield Number("Darkness beyond", ("twists", "sight"), twists.SIGHT, 50, off="Daylight")


def hints_page(level: Values) -> Iterator[Field]:
    for number in range(1, min(len(level.get("hints", ())) + 1, reader.MOST_HINTS) + 1):
        yield HintText(f"Hint {number}", ("hints", number), reader.LONGEST_HINT)


PAGES = {"Level": goal_page, "Field": field_page, "Twists": twists_page, "Hints": hints_page}


def piece_page(piece: Piece) -> Iterator[Field]:
    place, section, field = piece.place, piece.place[0] if piece.place else "", (0, piece.side)
    boss = BOSSES.get(word(piece.values.get("kind")))
    if section == "rivals":
        yield Pick("Personality", (*place, "personality"), _titled(PERSONALITIES))
        yield Text("Its name", (*place, "name"), reader.LONGEST_RIVAL_NAME)
        yield _flag("Marked for the goal", (*place, "marked"))
    elif section == "beasts":
        names = (
            {kind: beast_text.beast_name(kind) for kind in BOSSES}
            if boss
            else _titled(list(CREATURES))
        )
        yield Pick("Kind", (*place, "kind"), names)
        if boss:
            yield Number("Health", (*place, "health"), beasts.HEALTH, 1, boss.health)
    elif section == "items":
        yield Pick("Kind", (*place, "kind"), _titled(arrangement.ITEM_KINDS))
    elif section == "patches":
        yield Number("Pellets", (*place, "pellets"), arrangement.PATCH_PELLETS, 10)
    elif section == "currents":
        for number, way in enumerate(("to the right", "downwards"), 1):
            yield Number(f"Flow {way}", (*place, "flow", number), twists.FLOW, 20)
        for number, edge in enumerate(("Left", "Top", "Right", "Bottom"), 1):
            yield Number(f"{edge} edge", (*place, "box", number), field, 50)
    elif section == "fences":
        yield Number("Gap between posts", (*place, "gap"), twists.GAP, 10)
        for end, (number, axis) in product(("from", "to"), enumerate("xy", 1)):
            yield Number(f"{end.title()} {axis}", (*place, end, number), field, 50)
    if isinstance(piece, Disc) and piece.size_key:
        step = 20 if section == "patches" else 5
        yield Number("Size", (*place, piece.size_key), piece.sizes, step, round(piece.radius))
    if section in ("rivals", "beasts"):
        yield Number("How many", (*place, "count"), (1, reader.MOST_RIVALS), 1, 1)
        yield StartPick("Starts", (*place, "at"))
