"""A row of the editor's panel: how it shows one value of a level, and what turning it changes.

Its limits, default, step and choices come from the key in levels/format/keys.py.
"""

from dataclasses import dataclass
from typing import Any

from eatgrow.levels.errors import KeyPath
from eatgrow.levels.format.keys import (
    COORDINATE,
    GOALS,
    KEYS_BY_NAME,
    entry_of,
    key_at,
    largest_size,
)
from eatgrow.levels.format.kinds import KeyContext, Limits, Values, as_choice
from eatgrow.levels.toml.rewriting import Changes, value_at
from eatgrow.rules.arena.bodies import START_RADIUS
from eatgrow.rules.geometry import clamp
from eatgrow.ui.features.editor.pieces import pieces_of

POSITION_KEYS = {name for name, key in KEYS_BY_NAME.items() if entry_of(key) is COORDINATE}


@dataclass(frozen=True)
class Field:
    caption: str
    place: KeyPath

    @property
    def name(self) -> str:
        """The name of its row, which is the path to its value, such as "rivals.2.size"."""
        return ".".join(map(str, self.place))

    def value(self, level: Values) -> Any:
        return value_at(level, self.place)

    def changes(self, level: Values, value: Any) -> Changes:
        return {self.place: value}


class TextField(Field):
    @property
    def longest(self) -> int:
        return int(key_at(self.place).longest)


class HintField(TextField):
    def changes(self, level: Values, value: Any) -> Changes:
        hints, number = list(level.get("hints", ())), int(self.place[1])
        hints[number - 1 : number] = [value] if value else []
        return {("hints",): hints or None}


class DialField(Field):
    def shown(self, level: Values) -> str:
        raise NotImplementedError

    def turned(self, level: Values, step: int, finely: bool) -> Any:
        """Returns the value after some steps of the dial. None leaves the key out."""
        raise NotImplementedError


@dataclass(frozen=True)
class ChoiceField(DialField):
    names: dict[Any, str]  # by value, in the order of the dial

    def shown(self, level: Values) -> str:
        return self.names[self._chosen(level)]

    def turned(self, level: Values, step: int, finely: bool) -> Any:
        values = list(self.names)
        return values[(values.index(self._chosen(level)) + step) % len(values)]

    def _chosen(self, level: Values) -> Any:
        value = self.value(level) or key_at(self.place).default
        return as_choice(value) if isinstance(value, str) else value or None


class GoalField(ChoiceField):
    def changes(self, level: Values, value: Any) -> Changes:
        """The target and the stars change too, so that they suit the new goal."""
        size, seconds = int(level.get("player_size", START_RADIUS)), int(level["seconds"])
        targets = {"size": min(2 * size, largest_size(level["side"])), "clear": 80, "topple": 3}
        changes: dict[KeyPath, Any] = {("goal",): value, ("target",): targets.get(value)}
        if (timed := GOALS[value].stars_by_time) != GOALS[as_choice(level["goal"])].stars_by_time:
            times, sizes = [seconds * 2 // 3, seconds // 2], [size * 3 // 2, 2 * size]
            changes["stars",] = times if timed else sizes
        return changes


@dataclass(frozen=True)
class NumberField(DialField):
    off: str = ""  # if given, turning below the limits leaves the key out and shows this

    def shown(self, level: Values) -> str:
        value = self._number(level)
        return self.off if value is None else str(value)

    def turned(self, level: Values, step: int, finely: bool) -> Any:
        (low, high), stride = self._limits_and_stride(level)
        value, stride = self._number(level), 1 if finely else stride
        if value is None:
            return low if step > 0 else high
        if self.off and value <= low and step < 0:
            return None
        strides = value // stride if step > 0 else -(-value // stride)
        return int(clamp((strides + step) * stride, low, high))

    def _limits_and_stride(self, level: Values) -> tuple[Limits, int]:
        key, context = key_at(self.place), self._context(level)
        return context.resolve(key.limits), context.resolve(key.step)

    def _number(self, level: Values) -> int | None:
        if (value := self.value(level)) is None:
            value = self._context(level).resolve(key_at(self.place).default)
        return None if value is None else int(value)

    def _context(self, level: Values) -> KeyContext:
        return KeyContext(level, value_at(level, self.place[:-1]))


class SideField(NumberField):
    def changes(self, level: Values, value: Any) -> Changes:
        """Everything on the field keeps its place in proportion."""
        changes: dict[KeyPath, Any] = {self.place: value}
        for piece in pieces_of(level):
            for name in piece.values.keys() & POSITION_KEYS:
                scaled = [round(number * value / level["side"]) for number in piece.values[name]]
                changes[*piece.place, name] = scaled
        return changes


@dataclass(frozen=True)
class PowerUpsField(NumberField):
    """Counts the entries of one power in the list of power-ups."""

    power: str = ""

    @property
    def name(self) -> str:
        return f"{super().name}.{self.power}"

    def value(self, level: Values) -> Any:
        return sum(as_choice(each) == self.power for each in super().value(level) or ())

    def changes(self, level: Values, value: Any) -> Changes:
        """The other entries keep their order and their spelling."""
        powers = list(super().value(level) or ())
        own = [index for index, each in enumerate(powers) if as_choice(each) == self.power]
        kept = [each for index, each in enumerate(powers) if index not in own[value:]]
        return {self.place: kept + [self.power] * (value - len(own)) or None}

    def _limits_and_stride(self, level: Values) -> tuple[Limits, int]:
        return (0, key_at(self.place).most), 1


class StartField(DialField):
    """Switches a rival or a beast between a place of its own and a random one."""

    def shown(self, level: Values) -> str:
        return "Right here" if self.value(level) else "Anywhere"

    def turned(self, level: Values, step: int, finely: bool) -> Any:
        return None if self.value(level) else [int(level["side"]) // 4] * 2
