"""Turns a replay back into frames and events, as a round gives them."""

import math
from collections.abc import Iterator, Mapping

from eatgrow.client.replays.old_replay import OldReplay
from eatgrow.client.replays.recorded_food import RecordedFood
from eatgrow.client.replays.recorded_frame import RecordedFrame
from eatgrow.client.replays.recorded_wilds import show_evolved, show_wilds
from eatgrow.client.replays.replay import Replay
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.replay_format import (
    GRAIN,
    RADIUS_GRAIN,
    STEPS_PER_SAMPLE,
    Befell,
    Blasted,
    Caught,
    CellKey,
    Devoured,
    Happening,
    Lunged,
    PickedUp,
    Sample,
    Setting,
    Shot,
    Swallowed,
)
from eatgrow.rules.arena.beasts import Beast
from eatgrow.rules.arena.bodies import Body, Cell, Contestant, Current, Entrant, Food, Mine, Prop
from eatgrow.rules.arena.frame import Progress
from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.events import (
    Ate,
    Eaten,
    Ejected,
    Event,
    Incident,
    Merged,
    MineHit,
    PoweredUp,
    Split,
    Won,
)
from eatgrow.rules.geometry import Box, Circle, distance
from eatgrow.rules.modes.spooks import spook_of
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.text import without_harm

SAMPLE_SECONDS = STEPS_PER_SAMPLE * ARENA.step_seconds
SWALLOW_REACH = 40  # how far an eater may have gone on by the next sample


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.replay = OldReplay(replay.data)
        self.length = replay.length  # in samples; it shrinks if a reel turns out to be unsound
        self.index = 0
        self._food = RecordedFood()
        self.frame = _empty_frame(self.replay.setting, self._food)
        self._cells: dict[CellKey, Cell] = {}
        self._mines: dict[int, Mine] = {}
        self._props: dict[tuple[int, str], Prop] = {}
        self.seek(0)

    @property
    def at_end(self) -> bool:
        return self.index >= self.length - 1

    @property
    def whole(self) -> bool:
        return self.replay.whole and self.length == self.replay.length

    def seek(self, index: int) -> None:
        index = max(0, min(index, self.length - 1))
        try:
            sample, food = self.replay.sample(index), self.replay.food_at(index)
        except Unreadable:
            self.length, index = index, self.index if self.index < index else 0
            self.seek(index)
            return
        self.index, self._cells, self._mines, self._props = index, {}, {}, {}
        self.frame.beasts = []
        self._food.replace(*food)
        for each in self.frame.contestants:
            each.mined_at = None
        self._show(sample)

    def step(self) -> list[Event]:
        """On by one sample. Each body remembers where it was, as in a world."""
        if self.at_end:
            return []
        try:
            sample = self.replay.sample(self.index + 1)
            gone = self._food.change(self.replay.food_change(self.index + 1))
        except Unreadable:
            self.length = self.index + 1
            return []
        self.index += 1
        before, beasts = self._cells, {beast.id: beast for beast in self.frame.beasts}
        self._show(sample)
        known = before | self._cells
        beasts |= {beast.id: beast for beast in self.frame.beasts}
        events = [event for each in sample.happenings for event in _events(each, known, beasts)]
        events += self._meals(gone)
        for event in events:
            if isinstance(event, MineHit) and isinstance(event.victim, Cell):
                event.victim.owner.mined_at = self.frame.age
        return [*events, Won()] if self.at_end and self.whole and self.replay.label.won else events

    def _show(self, sample: Sample) -> None:
        frame = self.frame
        frame.sample = sample
        frame.age = min(self.index * STEPS_PER_SAMPLE, self.replay.label.steps)
        frame.bounds = Box(*(edge / GRAIN for edge in sample.bounds))
        frame.progress = sample.progress and Progress(*sample.progress)
        self._show_cells(sample)
        self._show_contestants(sample)
        self._show_the_rest(sample)
        show_wilds(frame, sample.wilds, {beast.id: beast for beast in frame.beasts})
        show_evolved(frame, sample.evolved)
        frame.index()

    def _show_cells(self, sample: Sample) -> None:
        cast, before, self._cells = self.frame.contestants, self._cells, {}
        for contestant in cast:
            contestant.cells = []
        for owner, number, fine_x, fine_y, radius in zip(*sample.cells, strict=True):
            x, y = fine_x / GRAIN, fine_y / GRAIN
            cell = before.get((owner, number)) or Cell(x, y, 0, owner=cast[owner], id=number)
            _move(cell, x, y)
            cell.radius = radius / RADIUS_GRAIN
            cell.mass = cell.radius**2
            cast[owner].cells.append(cell)
            self._cells[owner, number] = cell
        for key in before.keys() - self._cells.keys():
            before[key].mass = 0

    def _show_contestants(self, sample: Sample) -> None:
        shielded, gazes = set(sample.shielded), dict(sample.gazes)
        for each in self.frame.contestants:
            each.take_stock()
            each.shield = each.id in shielded
            each.gaze = self._cells.get(gazes[each.id]) if each.id in gazes else None
        for each in self.frame.players:
            each.powers = {power: left for who, power, left in sample.powers if who == each.id}

    def _show_the_rest(self, sample: Sample) -> None:
        mines, self._mines = self._mines, {}
        for number, fine_x, fine_y, percent in zip(*sample.mines, strict=True):
            x, y = fine_x / GRAIN, fine_y / GRAIN
            mine = mines.get(number) or Mine(x, y, MINE_RADIUS, percent=percent, id=number)
            speed = math.hypot(mine.vx, mine.vy)
            _move(mine, x, y)
            self.frame.tell_shot_from_drift(mine, speed)
            self._mines[number] = mine
        props, self._props = self._props, {}
        for number, kind, x, y, radius in sample.props:
            prop = props.get((number, kind)) or Prop(x, y, radius, kind=kind, id=number)
            _move(prop, x, y)
            prop.radius = radius
            self._props[number, kind] = prop
        self.frame.mines, self.frame.props = [*self._mines.values()], [*self._props.values()]
        for player in self.frame.players:
            if spook := spook_of(self.frame, player):
                player.x, player.y = spook.x, spook.y
        self._food.flying = []
        for x, y, dx, dy, radius, hue in zip(*sample.flying, strict=True):
            food = Food(x - dx * STEPS_PER_SAMPLE, y - dy * STEPS_PER_SAMPLE, radius, hue=hue)
            food.x, food.y = x, y
            self._food.flying.append(food)

    def _meals(self, gone: list[Food]) -> Iterator[Event]:
        """Who ate which pellet is not stored, as the cell that lies over it tells."""
        for food in gone:
            for body in self.frame.crowd.near(food.x, food.y, SWALLOW_REACH, SWALLOW_REACH):
                if isinstance(body, Cell) and distance(body, food) < body.radius + SWALLOW_REACH:
                    yield Ate(food, body)
                    break


def _move(body: Body, x: float, y: float) -> None:
    body.vx, body.vy = (x - body.x) / SAMPLE_SECONDS, (y - body.y) / SAMPLE_SECONDS
    body.last_x, body.last_y, body.x, body.y = body.x, body.y, x, y


def _events(
    happening: Happening, cells: Mapping[CellKey, Cell], beasts: Mapping[int, Beast]
) -> Iterator[Event]:
    """Nothing for a cell that came and went between two samples."""
    match happening:
        case Swallowed(gone, kept, streak) if gone in cells and kept in cells:
            yield (Merged if gone[0] == kept[0] else Ate)(cells[gone], cells[kept])
            if streak:
                yield Eaten(cells[gone], cells[kept], streak)
        case Blasted(victim, x, y, percent) if victim in cells:
            yield MineHit(Circle(x, y, MINE_RADIUS), cells[victim], percent)
        case Lunged(half) if half in cells:
            yield Split(cells[half])
        case Shot(cell) if cell in cells:
            yield Ejected(cells[cell])
        case PickedUp(cell, power) if cell in cells:
            yield PoweredUp(power, cells[cell])
        case Caught(beast, cell) if cell in cells and beast in beasts:
            yield Ate(beasts[beast], cells[cell])
        case Devoured(cell, beast, last) if cell in cells and beast in beasts:
            yield Ate(cells[cell], beasts[beast])
            if last:
                yield Eaten(cells[cell], beasts[beast])
        case Befell(deed, place, key, subject):
            yield Incident(deed, (key and cells.get(key)) or Circle(*place), subject)


def _empty_frame(setting: Setting, food: RecordedFood) -> RecordedFrame:
    cast = [
        Contestant(
            without_harm(role.name),
            role.hue,
            Entrant(role.personality, marked=role.marked, team=role.team),
            number,
            role.skin,
            role.trail,
            x=setting.side / 2,
            y=setting.side / 2,
        )
        for number, role in enumerate(setting.cast)
    ]
    for contestant, role in zip(cast, setting.cast, strict=True):
        contestant.safe_from = frozenset(cast[who] for who in role.safe_from if who < len(cast))
    frame = RecordedFrame(setting.side, setting.seconds, cast, food)
    frame.posts = [Circle(*post) for post in setting.posts]
    frame.currents = [Current(Box(*each[:4]), *each[4:]) for each in setting.currents]
    frame.sight = setting.sight
    return frame
