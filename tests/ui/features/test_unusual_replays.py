"""The viewer shows replays that are made up, mangled or of unusual rounds."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from eatgrow.client.replays.recorder import Recorder
from eatgrow.protocol.bodies import BeastState, FoodState, HazardState, MineState, PropState
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.protocol.update import FoodChange, Update
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.events import Ate, Incident, IncidentKind, Kind, MineHit, Ref
from eatgrow.rules.modes.party_rules import PartyRules
from tests.client.recordings import (
    campaign_level,
    finish,
    live_source,
    mangle,
    rewritten,
    short_replay,
)
from tests.saves import messages

Key = Qt.Key


@pytest.fixture
def file(tmp_path):
    return tmp_path / "unusual.eatgrow"


def test_untrusted_names_stay_text_and_unknown_looks_are_plain(game, file):
    def disguise(packets):
        _, cast = packets[0][0]
        cast[0][1:5] = "<b>A</b>\x1b", 0, "../close", "x"  # the name, hue, skin and trail

    file.write_bytes(rewritten(short_replay(), 2, disguise))
    game.drop(file)
    game.picture()
    assert "<b>A</b>" in game.texts()
    assert {item.look.skin for item in game.screen.view.field_view.cells.items.values()} == {
        "plain"
    }


def test_any_mangled_file_is_refused_or_drawn(game, file):
    shown = 0
    for seed in range(60):
        rng = Random(seed)
        file.write_bytes(rewritten(short_replay(), seed % 3, partial(mangle, rng=rng)))
        before = game.screen
        game.drop(file)
        game.picture()
        shown += game.screen is not before
        assert (game.screen is before) == (messages(game) != [])
    assert 10 < shown < 50


@pytest.mark.parametrize("radius", [0, 10**6])
def test_bodies_and_events_of_any_radius_are_drawn(game, file, radius):
    source = live_source(RoundSpec(campaign_level(12), 1))
    frame, recorder = source.frame, Recorder(source)
    body = (me := frame.contestants[0]).x, me.y, radius, me.x, me.y
    place = Ref(Kind.CELL, *body[:3], me.largest.id, owner=0)
    odd = replace(
        frame,
        age=3,
        contestants=[replace(me, cells=[replace(me.largest, radius=radius)])],
        mines=[MineState(*body, 1, 50)],
        props=[PropState(*body, 1, "star")],
        flying_food=[FoodState(*body, 1)],
        beasts=[BeastState(*body, 1, "kraken", 0, Mood.WARNING, 9, Stance.VULNERABLE, 0, 1, 3)],
        hazards=[HazardState(*body[:3], "limb", me.x, me.y, 0, 0, 0, 1)],
    )
    events = [Ate(replace(place, kind=Kind.FOOD), place), MineHit(place, place, 5)]
    events += [
        Incident(kind, place)
        for kind in IncidentKind
        if kind is not IncidentKind.REACHED_NEXT_SCALE
    ]
    for age in range(3, 30, 3):
        recorder.listen(Update(replace(odd, age=age), events, FoodChange([], [])))
    file.write_bytes(finish(recorder, source))
    game.drop(file)
    for _ in range(4):
        game.wait(0.1)
        game.picture()
    assert game.screen.playback.is_complete and game.screen.playback.frame.mines


def small_round(people, bots=False, party=True):
    contest = Arena("easy", party_rules=PartyRules(bots, "small"))
    source = live_source(RoundSpec(contest, 1, people, party=party))
    return source, Recorder(source)


def watch(game, file, source, recorder):
    for _ in range(6):
        source.step()
    file.write_bytes(recorder.finish(source.host.outcome(source.host.world.players[0].id), 0))
    game.drop(file)
    game.key(Key.Key_Home)


@pytest.mark.parametrize("bots", [False, True])
def test_a_round_that_began_with_nobody_can_be_watched_but_not_raced(game, tmp_path, bots):
    source, recorder = small_round((), bots, party=False)
    for _ in range(70):
        source.step()
    source.host.join(Person("Late"))
    watch(game, tmp_path / "late.eatgrow", source, recorder)
    assert game.screen.playback.is_complete and not game.screen.transport.race.isVisible()
    game.key(Key.Key_End)
    assert game.screen.playback.frame.cast[-1].name == "Late"


def test_the_view_leaves_a_seat_that_a_newcomer_takes(game, tmp_path, monkeypatch):
    monkeypatch.setattr("eatgrow.host.host.MAX_SEATS", 2)
    source, recorder = small_round((Person("Ann"), Person("Bob")))
    source.host.leave(0)
    assert source.host.join(Person("Newcomer")) == 0
    watch(game, tmp_path / "reused.eatgrow", source, recorder)
    game.key(Key.Key_End)
    assert game.screen.transport.followed.text == "Bob"


def test_a_crowds_byline_names_two_and_counts_the_rest(game, tmp_path):
    people = tuple(Person(f"P{number}") for number in range(9))
    watch(game, tmp_path / "crowd.eatgrow", *small_round(people))
    assert any(text.startswith("P0, P1 and 7 others, ") for text in game.texts())


def test_a_large_beast_in_a_paused_replay_is_sharp_at_once_after_a_zoom(game, tmp_path):
    source = live_source(RoundSpec(campaign_level(12), 1))
    recorder, world = Recorder(source), source.host.world
    while not world.beasts:
        source.step()
    cell, boss = world.players[0].largest, world.beasts[0]
    cell.x, cell.y = boss.x, boss.y + 1.5 * boss.radius
    world.players[0].shield = 1000
    for _ in range(90):
        source.step()
    watch(game, tmp_path / "boss.eatgrow", source, recorder)
    game.key(Key.Key_End)
    for notches in (-9, 11):
        game.turn_wheel(notches)
        game.picture()
    items = game.screen.view.field_view.beasts.items.values()
    assert items and not any(item in game.stage.queue for item in items)
