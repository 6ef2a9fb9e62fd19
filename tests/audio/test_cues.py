import pytest

from eatgrow.audio.cues import Cues
from eatgrow.audio.sounds import Sound
from eatgrow.protocol.bodies import Identity
from eatgrow.rules.events import (
    Ate,
    Ejected,
    Eliminated,
    Ended,
    Kind,
    Merged,
    MineHit,
    PoweredUp,
    Ref,
    Split,
    Won,
)

CAST = [
    Identity(id_, "", 0, "", "", team, False, False, frozenset())
    for id_, team in enumerate([0, 1, 1])
]
RIVAL = Ref(Kind.CELL, 0, 0, 30, owner=0)
PLAYER = Ref(Kind.CELL, 0, 0, 30, owner=2)
THING = Ref(Kind.PELLET, 0, 0, 5)


def blob_from(owner):
    return Ref(Kind.FOOD, 0, 0, 14, owner=owner)


class Notebook(list):
    def play(self, sound, step=0):
        self.append((sound, step))


def played(timed_events):
    notebook = Notebook()
    cues = Cues(notebook)
    for seconds, event in timed_events:
        cues.hear(event, {PLAYER.owner}, seconds, CAST)
    return notebook


def steps_of_meals(times):
    return [step for _, step in played((seconds, Ate(THING, PLAYER)) for seconds in times)]


@pytest.mark.parametrize(
    ("event", "sound"),
    [
        (Ate(THING, PLAYER), Sound.EAT),
        (Ate(blob_from(0), PLAYER), Sound.EAT),
        (Ate(blob_from(1), PLAYER), Sound.PASS),
        (Ate(blob_from(2), PLAYER), Sound.EAT),
        (Ate(RIVAL, PLAYER), Sound.GULP),
        (Eliminated(PLAYER, RIVAL), Sound.EATEN),
        (MineHit(THING, PLAYER, 20), Sound.MINE),
        (Split(PLAYER), Sound.SPLIT),
        (Ejected(PLAYER), Sound.EJECT),
        (Merged(THING, PLAYER), Sound.MERGE),
        (PoweredUp("magnet", PLAYER), Sound.POWER),
        (Won(), Sound.VICTORY),
    ],
)
def test_what_happens_to_the_player_is_heard(event, sound):
    assert played([(0, event)]) == [(sound, 0)]


def test_what_happens_to_others_is_not():
    events = [Ate(THING, RIVAL), Eliminated(RIVAL, PLAYER), MineHit(THING, RIVAL, 20), Split(RIVAL)]
    events += [Ejected(RIVAL), Merged(THING, RIVAL), PoweredUp("speed", RIVAL)]
    assert played(enumerate(events)) == []


def test_a_round_ends_on_a_fanfare_or_else_a_gong():
    assert played([(9, Won()), (9, Ended())]) == [(Sound.VICTORY, 0)]
    assert played([(9, Ended())]) == [(Sound.FINALE, 0)]


def test_a_streak_climbs_and_starts_again_after_a_gap():
    assert steps_of_meals([0, 0.5, 1, 2, 4, 4.2]) == [0, 1, 2, 3, 0, 1]


def test_a_new_round_starts_a_new_streak():
    assert steps_of_meals([50, 50.5, 0.1, 0.3]) == [0, 1, 0, 1]


def test_a_flood_is_thinned_and_wanders_near_the_top():
    steps = steps_of_meals(step / 60 for step in range(180) for _ in range(20))
    assert len(steps) == 30
    assert steps[:8] == [0, 1, 2, 3, 4, 5, 6, 7]
    assert set(steps[8:]) == {3, 4, 5, 6, 7}


def test_pellets_do_not_crowd_out_a_gulp():
    assert played([(0, Ate(THING, PLAYER)), (0, Ate(RIVAL, PLAYER))])[1] == (Sound.GULP, 0)
