"""Real files of version 2, which must still open when fields and events are added."""

from collections import Counter

from eatgrow.rules.arena.bodies import DeathCause
from tests.client.recordings import FIXTURES, play_through


def played(name):
    playback, events = play_through((FIXTURES / f"replay-v2-{name}.eatgrow").read_bytes())
    assert playback.is_complete
    return playback, Counter(type(each).__name__ for each in events)


def test_a_party_with_its_deaths_cooldowns_and_spooks():
    playback, events = played("spooks")
    frame, death = playback.frame, playback.frame.players[1].death
    assert (frame.age, len(playback.food), playback.replay.label.score) == (240, 587, 124)
    assert (frame.cast[0].name, int(frame.contestants[0].size)) == ("P0", 92)
    assert (frame.players[0].splits_from, frame.players[0].ejects_from) == (83, 208)
    assert (death.step, death.eater, death.cause) == (1, 0, DeathCause.CAUGHT)
    assert all(frame.spook_of(seat) for seat in (1, 2, 3))
    assert [kill.eaten for kill in playback.replay.kills] == [1, 2, 3, 4]
    assert events == {
        "Ate": 61,
        "Dropped": 14,
        "Ejected": 12,
        "Eliminated": 4,
        "Split": 1,
        "MineHit": 1,
    }


def test_a_run_of_evolve_played_through_and_sought_from_its_second_key():
    playback, events = played("evolve")
    assert events == {"Ate": 26, "Ejected": 15, "Incident": 8, "Split": 6}
    food = playback.food.packed()
    playback.seek(0)
    playback.seek(playback.length)
    frame = playback.frame
    assert (frame.age, len(frame.beasts), len(frame.bosses())) == (633, 8, 1)
    assert frame.players[0].mutations == {"fins": 1, "lure": 1, "gut": 1}
    assert playback.food.packed() == food and len(food) == 1077
