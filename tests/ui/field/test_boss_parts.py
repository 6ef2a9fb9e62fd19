"""What a boss lays on the field is drawn from frames alone, whatever they hold."""

from itertools import product

from msgspec.structs import replace

from eatgrow.client.replays.recorder import Recorder
from eatgrow.protocol.bodies import BeastState
from eatgrow.protocol.spec import RoundSpec
from eatgrow.protocol.update import FoodChange, Update
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.ui.field.boss_parts.layer import DRAWINGS
from eatgrow.ui.text.beast_text import BOSSES
from tests.client.recordings import campaign_level, finish, live_source
from tests.painting import painting

MOODS = (Mood.CALM, Mood.STALKING, Mood.WARNING, Mood.STRIKING, Mood.RESTING)
STATES = ((1, 0, Mood.CALM), (90, 60, Mood.CALM), (900, 100, Mood.RESTING))


def test_every_part_is_drawn_in_a_replay_in_any_mood_and_size(game, tmp_path):
    source = live_source(RoundSpec(campaign_level(12), 1))
    frame, recorder, beasts = source.frame, Recorder(source), []
    (boss,) = frame.bosses()
    for parent, (radius, gauge, boss_mood) in enumerate(STATES, 1):
        beasts.append(replace(boss, id=parent, mood=boss_mood))
        body, stance = (boss.x, boss.y, radius, boss.x, boss.y), Stance.HARMLESS
        for kind, mood in product(DRAWINGS, MOODS):
            number = 10 + len(beasts)
            beasts.append(BeastState(*body, number, kind, -7, mood, 20, stance, parent, gauge, 0))
    for age in (3, 6):
        recorder.listen(Update(replace(frame, age=age, beasts=beasts), [], FoodChange([], [])))
    (file := tmp_path / "parts.eatgrow").write_bytes(finish(recorder, source))
    with painting(False):
        game.drop(file)
    game.picture()
    layer = game.screen.view.field_view.beasts
    assert len(layer.parts_below.sights) == len(beasts) - len(STATES)
    assert set(layer.items) == {1, 2, 3}
    assert game.screen.view.instruments.boss_bar.advice.text == BOSSES[boss.kind].title
