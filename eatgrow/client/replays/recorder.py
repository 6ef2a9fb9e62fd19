"""Listens to a round and keeps what there was to see. It changes nothing in it."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import msgspec
from msgspec import Raw

from eatgrow.client.replays.old_food import as_gaps, crumb_of
from eatgrow.client.replays.recorded_wilds import evolved_of, wilds_of
from eatgrow.host.arena_round import ArenaRound
from eatgrow.protocol.blocks import pack
from eatgrow.protocol.replay_format import (
    GRAIN,
    MOST_BODIES,
    MOST_KILLS,
    RADIUS_GRAIN,
    REELS_PER_KEY,
    REPLAY,
    SAMPLES_PER_REEL,
    STEPS_PER_SAMPLE,
    Befell,
    Blasted,
    Caught,
    CellKey,
    Devoured,
    FoodChange,
    Happening,
    Kill,
    Lunged,
    PickedUp,
    Reel,
    ReelNote,
    ReplayLabel,
    Role,
    Sample,
    Setting,
    Shot,
    Swallowed,
    Watch,
)
from eatgrow.protocol.stored_spec import store_spec
from eatgrow.rules.arena.beasts import Beast
from eatgrow.rules.arena.bodies import Cell, Food
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.arena.world import World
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
)


class Tape(NamedTuple):
    """What has been recorded so far."""

    reels: list[bytes]
    notes: list[ReelNote]
    kills: list[Kill]


class Recorder:
    def __init__(self, round_: ArenaRound, tape: Tape | None = None) -> None:
        """With a `tape`, it goes on where a suspended round's recording stopped."""
        self._round = round_
        self._world = world = round_.world
        self._tape = tape or Tape([], [], [])
        self._count = sum(note.samples for note in self._tape.notes)
        self._journal: dict[Food, bool] = {}
        world.food.listeners.append(self._journal)
        resting = world.food.resting_near(0, 0, world.side, world.side)
        self._resting = {food: crumb_of(food) for food in resting}
        self._reel: Reel | None = None
        # Compressing a reel can take a whole frame, and zlib lets go of the GIL meanwhile.
        self._packer = ThreadPoolExecutor(max_workers=1)
        self._packing: list[Future[bytes]] = []  # the reels that the tape still lacks
        self._reels_to_key = 0
        self._happenings: list[Happening] = []
        if not self._count:
            self._take_sample()

    def listen(self, events: Iterable[Event]) -> None:
        """After each step."""
        for event in events:
            if not (isinstance(event, Ate) and isinstance(event.meal, Food)):  # most are
                self._note(event)
        if self._world.age % STEPS_PER_SAMPLE == 0:
            self._take_sample()

    def capture(self) -> Callable[[], Tape]:
        """The recording so far. Any thread may ask for the tape, while the recording goes on."""
        reels, notes, kills = self._tape.reels[:], self._tape.notes[:], self._tape.kills[:]
        packing, unfinished = self._packing[:], []
        if reel := self._reel:
            unfinished.append(Reel(reel.food, reel.changes[:], reel.samples[:]))
            notes.append(_note_on(reel))
        return lambda: Tape(
            [*reels, *(each.result() for each in packing), *map(pack, unfinished)], notes, kills
        )

    def finish(self, recorded_at: float) -> bytes:
        """The whole file."""
        if (self._count - 1) * STEPS_PER_SAMPLE < self._world.age:
            self._take_sample()
        outcome, tape = self._round.outcome(), self.capture()()
        label = ReplayLabel(
            store_spec(outcome.spec),
            max(0, int(recorded_at)),
            self._world.age,
            any(self._round.outcome(seat).won for seat in self._round.seats),
            outcome.score,
            outcome.rank,
            outcome.stars,
        )
        return REPLAY.join([pack(label), pack(_setting(self._world, tape)), *tape.reels])

    def _note(self, event: Event) -> None:
        note = self._happenings.append
        match event:
            case Ate(Cell() as gone, Cell() as kept) | Merged(Cell() as gone, Cell() as kept):
                note(Swallowed(_key(gone), _key(kept), streak=0))
            case Eaten(Cell() as gone, Cell() as kept, streak):
                self._happenings[-1] = Swallowed(_key(gone), _key(kept), streak)
                if len(self._tape.kills) < MOST_KILLS:
                    self._tape.kills.append(Kill(self._count, kept.owner.id, gone.owner.id))
            case MineHit(mine, Cell() as victim, percent):
                note(Blasted(_key(victim), round(mine.x), round(mine.y), percent))
            case Split(Cell() as half):
                note(Lunged(_key(half)))
            case Ejected(Cell() as cell):
                note(Shot(_key(cell)))
            case PoweredUp(power, Cell() as cell):
                note(PickedUp(_key(cell), power))
            case Ate(Beast() as beast, Cell() as cell):
                note(Caught(beast.id, _key(cell)))
            case Ate(Cell() as cell, Beast() as beast):
                note(Devoured(_key(cell), beast.id, last=False))
            case Eaten(Cell() as cell, Beast() as beast):
                self._happenings[-1] = Devoured(_key(cell), beast.id, last=True)
            case Incident(deed, place, subject):
                spot = round(place.x), round(place.y), round(place.radius)
                note(Befell(deed, spot, _key(place) if isinstance(place, Cell) else None, subject))

    def _take_sample(self) -> None:
        if self._reel is None:
            key = self._reels_to_key == 0
            self._reels_to_key = (self._reels_to_key - 1) % REELS_PER_KEY
            self._reel = Reel(as_gaps(self._resting.values()) if key else None, [], [])
        self._reel.changes.append(self._food_change())
        sample = _sample(self._world, self._happenings)
        self._reel.samples.append(Raw(msgspec.msgpack.encode(sample)))
        self._happenings = []
        self._count += 1
        if len(self._reel.samples) == SAMPLES_PER_REEL:
            self._close_reel()

    def _food_change(self) -> FoodChange:
        change, resting = FoodChange([], []), self._resting
        for food, at_rest in self._journal.items():
            if food in resting:
                change.gone.append(resting.pop(food))
            if at_rest:
                change.come.append(resting.setdefault(food, crumb_of(food)))
        self._journal.clear()
        return change

    def _close_reel(self) -> None:
        if reel := self._reel:
            self._packing.append(self._packer.submit(pack, reel))
            self._tape.notes.append(_note_on(reel))
            self._reel = None


def _note_on(reel: Reel) -> ReelNote:
    return ReelNote(len(reel.samples), key=reel.food is not None)


def _key(cell: Cell) -> CellKey:
    return cell.owner.id, cell.id


def _sample(frame: Frame, happenings: list[Happening]) -> Sample:
    cells, mines, flying = frame.cells(), frame.mines, frame.food.flying[:MOST_BODIES]
    left, top, right, bottom = (round(edge * GRAIN) for edge in frame.bounds)
    return Sample(
        (left, top, right, bottom),
        frame.progress and (frame.progress.done, frame.progress.needed),
        (
            [cell.owner.id for cell in cells],
            [cell.id for cell in cells],
            [int(cell.x * GRAIN) for cell in cells],
            [int(cell.y * GRAIN) for cell in cells],
            [int(cell.radius * RADIUS_GRAIN) for cell in cells],
        ),
        (
            [mine.id for mine in mines],
            [int(mine.x * GRAIN) for mine in mines],
            [int(mine.y * GRAIN) for mine in mines],
            [mine.percent for mine in mines],
        ),
        (
            [int(food.x) for food in flying],
            [int(food.y) for food in flying],
            [round(food.x - food.last_x) for food in flying],
            [round(food.y - food.last_y) for food in flying],
            [round(food.radius) for food in flying],
            [food.hue for food in flying],
        ),
        [(p.id, p.kind, round(p.x), round(p.y), round(p.radius)) for p in frame.props],
        [each.id for each in frame.contestants if each.shield],
        [(each.id, _key(each.gaze)) for each in frame.contestants if isinstance(each.gaze, Cell)],
        [(each.id, *power) for each in frame.players for power in each.powers.items()],
        happenings,
        wilds_of(frame),
        evolved_of(frame),
        _watch(frame),
    )


def _watch(frame: Frame) -> Watch:
    leader = frame.biggest()
    aimed = [(each.id, mine.id) for each in frame.players for mine in frame.aimed_at(each)]
    return Watch(leader.id if leader else None, aimed)


def _setting(world: World, tape: Tape) -> Setting:
    cast = [
        Role(
            each.name,
            each.hue,
            each.entrant.personality,
            each.entrant.marked,
            each.team,
            each.skin,
            each.trail,
            sorted(other.id for other in each.safe_from),
        )
        for each in world.contestants
    ]
    posts = [(round(post.x), round(post.y), round(post.radius)) for post in world.posts]
    currents = [
        (int(left), int(top), int(right), int(bottom), int(vx), int(vy))
        for (left, top, right, bottom), vx, vy in world.currents
    ]
    sight = None if world.sight is None else round(world.sight)
    side, seconds = round(world.side), world.setup.seconds
    return Setting(side, seconds, cast, posts, currents, sight, tape.kills, tape.notes)
