"""Whatever is shown or heard in a round is the same in its replay, in every mode."""

from datetime import date
from functools import cache
from random import Random
from typing import Annotated, get_args, get_origin

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec import Struct, structs
from msgspec.structs import replace

from eatgrow.audio.cues import sound_of
from eatgrow.client.commentary import Commentator
from eatgrow.client.replays.recorder import Recorder
from eatgrow.client.replays.replay import Replay
from eatgrow.client.replays.source import ReplaySource
from eatgrow.levels.daily import daily_level
from eatgrow.levels.files import campaign
from eatgrow.protocol.commands import Choose, Rename
from eatgrow.protocol.contests import Arena, CampaignLevel, Daily, Evolve
from eatgrow.protocol.modes import MODES, party_modes
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.journey import offer_to
from eatgrow.rules.geometry import Point
from eatgrow.rules.modes.party_rules import PartyRules
from eatgrow.rules.ranges import Quantized
from tests.client.recordings import finish, live_source, world_of
from tests.duos import beat_guardian, eat

# These follow from rounded values, so they have no grain of their own.
IMPLIED_SLACK = {"x": 0.8, "y": 0.8, "mass": None}


def party(contest, size, seed):
    people = [Person(f"P{n}", hue=n % 12) for n in range(size)]
    if contest.has_places and contest.entry.in_teams:
        people = [Person(each.name, hue=0, team=n % 2) for n, each in enumerate(people)]
    return RoundSpec(contest, seed, tuple(people), party=True)


def together(mode, bots=True):
    return Arena("hard", mode=mode, party_rules=PartyRules(bots, world="small", seconds=60))


LEVELS = [CampaignLevel(*each) for each in campaign().items()]
SOLO = {
    **{key: Arena(mode.rules.difficulties[-1], mode=key) for key, mode in MODES.items()},
    **{each.key: each for each in LEVELS},
    "daily": Daily(date(2026, 1, 1), daily_level(date(2026, 1, 1))),
    "evolve": Evolve(seed="a"),
}


@cache
def slacks_of(kind):
    slacks = {}
    for field in structs.fields(kind):
        marks = get_args(field.type) if get_origin(field.type) is Annotated else ()
        grain = next((mark for mark in marks if isinstance(mark, Quantized)), None)
        if not field.name.startswith("last_"):  # a replay's frame before is three steps back
            slacks[field.name] = (
                1.001 / grain.per_unit if grain else IMPLIED_SLACK.get(field.name, 0)
            )
    return slacks


def assert_alike(live, replayed, where=""):
    """Each number may differ by its grain, and nothing else may differ at all."""
    if live == replayed:
        return
    if isinstance(live, list):
        assert len(live) == len(replayed), where
        for ours, theirs in zip(live, replayed, strict=True):
            assert_alike(ours, theirs, where)
        return
    assert isinstance(live, Struct) and type(live) is type(replayed), (where, live, replayed)
    for name, slack in slacks_of(type(live)).items():
        ours, theirs = getattr(live, name), getattr(replayed, name)
        if slack is None:
            assert abs(live.size - replayed.size) <= 0.1001 * len(live.cells) ** 0.5, where
        elif slack:
            assert abs(ours - theirs) <= slack, (where, name, live, replayed)
        else:
            assert_alike(ours, theirs, f"{where}.{name}")


class Viewer:
    """Keeps all that the people of the first frame get from a source."""

    def __init__(self, source):
        self.frames, self.food, self.events, self.sounds, self.remarks = {}, {}, [], [], []
        self._source, ranked = source, source.spec.contest.has_places
        seats = list(source.frame.players)[:4]
        self._commentators = {seat: Commentator(source.frame, seat, ranked) for seat in seats}
        source.listeners.append(self._watch)

    def _watch(self, update):
        frame = update.frame
        self.frames.setdefault(frame.age, frame)
        if frame.age % 60 == 0:
            self.food[frame.age] = self._source.food.packed()
        self.events += update.events
        self.sounds += [sound_of(each, self._commentators, frame.cast) for each in update.events]
        for seat, commentator in self._commentators.items():
            said = commentator.remarks(frame, update.events)
            self.remarks += [(frame.age, seat, by_key(each)) for each in said]


def by_key(remark):
    """A replay rounds places, so a remark's cell is compared by its key."""
    return replace(remark, cell=remark.cell.key) if hasattr(remark, "cell") else remark


def press_at_random(source, rng):
    for seat in source.frame.players:
        aim = Point(rng.uniform(-400, 400), rng.uniform(-400, 400))
        source.steer(seat, Controls(aim, rng.random() < 0.2, rng.random() < 0.3))
        if source.frame.journey and (offer := offer_to(source.frame.journey, seat)):
            source.send(seat, Choose(rng.choice(offer)))


def check(source, steps, rng, meddle=lambda: None):
    """Plays with random controls, and returns the names of what happened."""
    recorder, live = Recorder(source), Viewer(source)
    for step in range(steps):
        if step % 10 == 0:
            press_at_random(source, rng)
            meddle()
        source.step()
    playback = ReplaySource(Replay(finish(recorder, source)))
    replay = Viewer(playback)
    while not playback.at_end:
        before = {cell.key: cell for cell in playback.frame.cells()}
        journey = playback.frame.journey
        playback.step()
        if journey and journey.scale != playback.frame.journey.scale:
            before = {}  # Nothing glides from one scale to the next.
        for cell in playback.frame.cells():
            last = before.get(cell.key, cell)
            assert (cell.last_x, cell.last_y) == (last.x, last.y)
    assert playback.is_complete and playback.frame.age == source.frame.age
    assert playback.replay.spec == source.spec
    for age, frame in replay.frames.items():
        assert_alike(live.frames[age], frame, f"frame {age}")
    assert_alike(live.events, replay.events, "events")
    assert (replay.sounds, replay.remarks) == (live.sounds, live.remarks)
    assert replay.food == live.food
    playback.listeners.clear()
    for age in sorted(live.food, reverse=True)[:3]:
        playback.seek(list(replay.frames).index(age) + 1)
        assert_alike(live.frames[age], playback.frame, f"seek to {age}")
        assert playback.food.packed() == live.food[age]
    return {type(each).__name__ for each in [*live.events, *(said for *_, said in live.remarks)]}


def stirred(spec, size=110):
    """The first person is big, nobody has a shield, and the others are close to that person."""
    source = live_source(spec)
    world = world_of(source)
    first = world.contestants[0].largest
    first.set_mass(size**2)
    for number, each in enumerate(world.contestants[:6]):
        each.shield, cell = 0, each.largest
        cell.x, cell.y = first.x + 25 * number, first.y
    return source


@pytest.mark.parametrize("name", SOLO)
def test_each_solo_contest(name):
    check(stirred(RoundSpec(SOLO[name], 1)), 64, Random(1))


@settings(max_examples=8, phases=[Phase.generate])
@given(st.sampled_from(sorted(SOLO)), st.integers(1, 3), st.integers(0, 2**32), st.integers(1, 200))
def test_any_contest_seed_and_length(name, people, seed, steps):
    contest = SOLO[name]
    spec = party(contest, people, seed) if contest.kind == "campaign" else RoundSpec(contest, seed)
    check(stirred(spec), steps, Random(seed))


@pytest.mark.parametrize("mode", party_modes())
def test_a_party_through_its_finale(mode):
    source = stirred(party(together(mode), 4, seed=1))
    world_of(source).age = 54 * 60
    source.step()
    assert check(source, 360, Random(1)) >= {"Ate", "Split", "Ejected", "Ended"}


def test_spooks_and_what_they_drop():
    source = stirred(party(together("survival"), 4, seed=1))
    assert check(source, 300, Random(1)) >= {"Eliminated", "Dropped", "Crowned"}
    assert source.frame.spook_of(1) and source.frame.players[1].death


def test_evolve_past_a_key_with_its_choices_and_its_guardian():
    source = live_source(RoundSpec(Evolve(seed="a"), 1))
    player = world_of(source).players[0]
    player.shield = 10**6

    def feed():
        if player.size < 106:
            player.largest.set_mass(1.3 * player.largest.mass)

    assert "Incident" in check(source, 780, Random(1), feed)
    assert source.frame.bosses() and source.frame.players[0].mutations


def test_evolve_for_two_with_an_egg_a_crossroads_and_a_crossing():
    source = live_source(party(Evolve(bodies=("colony", "")), 2, seed=1))
    world = world_of(source)

    def meddle():
        if world.age == 0:
            eat(world, world.players[1])
        elif world.age == 40:
            beat_guardian(world)

    check(source, 120, Random(1), meddle)
    assert source.frame.journey.scale == 1 and source.frame.contestants[1].cells


@pytest.mark.parametrize(("size", "people", "steps"), [("standard", 0, 120), ("huge", 60, 30)])
def test_a_cast_that_changes(size, people, steps):
    source, rng = live_source(party(Arena("easy", size), people, seed=1)), Random(1)
    source.seats = source.seats or (len(source.frame.cast),)
    seats = list(source.frame.players)

    def come_and_go():
        seats.extend(source.host.join(Person("New", hue=1)) for _ in range(2))
        source.host.leave(seats.pop(rng.randrange(len(seats))))
        source.host.command(seats[-1], Rename("Renamed"))

    check(source, steps, rng, come_and_go)
    assert "Renamed" in {each.name for each in source.frame.cast}
    assert len(source.frame.players) == people + steps // 10
