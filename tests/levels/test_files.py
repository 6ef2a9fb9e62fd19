import re
from pathlib import Path

import pytest

from eatgrow.levels.errors import LevelError
from eatgrow.levels.files import campaign, load_level
from eatgrow.rules.modes.level_goals import Clear, Defeat, EatBee, Grow, Hunt, Outlast
from eatgrow.rules.text import first_unsafe
from eatgrow.ui.text import level_text
from eatgrow.ui.text.level_errors import level_error_text

SOUND = """\
name = "Café"
goal = "size"
target = 80
seconds = 90
stars = [60, 40]
side = 2000
pellets = 200
"""
RIVAL = '[[rivals]]\npersonality = "hunter"\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


def refusal(path):
    with pytest.raises(LevelError) as caught:
        load_level(path)
    message = level_error_text(caught.value, path)
    assert message.startswith(f"{path}: ")
    assert first_unsafe(message) is None
    return message.removeprefix(f"{path}: ")


def test_the_campaign_has_four_chapters_each_with_its_look_and_a_boss_at_the_end():
    levels = list(campaign().values())
    assert [key[:2] for key in campaign()] == [f"{number:02}" for number in range(1, 25)]
    looks = ["meadow"] * 6 + ["lagoon"] * 6 + ["canyon"] * 6 + ["night"] * 6
    assert [level.look for level in levels] == looks
    assert [level.boss for level in levels] == ([False] * 5 + [True]) * 4
    assert {type(level.goal) for level in levels} == {EatBee, Grow, Hunt, Outlast, Clear, Defeat}
    assert len({name for level in levels for name in level_text.twist_names(level)}) == 8
    assert all(level.hints and 60 <= level.setup.seconds <= 180 for level in levels)


def test_the_example_in_the_manual_loads(path):
    manual = (Path(__file__).parents[2] / "docs" / "levels.md").read_text(encoding="utf-8")
    path.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    assert level_text.goal_text(load_level(path)) == "Eat Pickle"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_loads_the_same_however_it_is_saved(path, encoding, newline):
    path.write_text(SOUND, encoding=encoding, newline=newline)
    level = load_level(path)
    assert (level.name, level_text.goal_text(level), level.setup.pellets) == (
        "Café",
        "Reach size 80",
        200,
    )
    assert level_text.star_texts(level.goal) == (
        "Reach the goal",
        "Under 1:00",
        "Under 0:40",
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("side = 2000", "", "side is missing; it must be a whole number from 1200 to 6000"),
        ("side", "size", "size belongs below [[rivals]]; move it there, or write side"),
        ("side", "width", '"width" is not a key; the keys are name, look, boss'),
        ("side", "Side", '"Side" is not a key; write side (line 6: Side = 2000)'),
        ("2000", "nan", "side must be a whole number from 1200 to 6000, not nan"),
        ("2000", "inf", "side must be a whole number from 1200 to 6000, not inf"),
        ("2000", '"2000"', "side must be a whole number from 1200 to 6000 without quotes"),
        ("= 200\n", "= 3001\n", "pellets must be a whole number from 10 to 3000, not 3001"),
        ("80", "30", "target must be a whole number from 31 to 400, not 30"),
        ("Café", "a\\nb", "name must not hold U+000A (line break)"),
        ("Café", "x" * 25, "name must be 1 to 24 characters"),
        ('"size"', '"win"', "goal must be one of size, hunt, outlast, clear, topple, score"),
        ('"size"', '"hunt"', "rivals must include 1 to 6 with marked = true for the goal hunt"),
        ('"size"', '"topple"', "rivals must include exactly 1 with marked = true"),
        ('"size"', '"score"', "target must be left out"),
        ("[60, 40]", "[40, 60]", "stars must be two numbers of seconds, the larger first"),
        ("[60, 40]", "[91, 40]", "stars[1] must be a whole number from 1 to 90, not 91"),
        (
            "[60, 40]",
            "[60,5, 40]",
            "stars must be a list of 2 whole numbers from 1 to 90, but has 3",
        ),
    ],
)
def test_a_wrong_value_is_named_with_what_is_allowed(path, old, new, message):
    path.write_text(SOUND.replace(old, new), encoding="utf-8")
    assert refusal(path).startswith(message)


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("mines = true", "mines must be a whole number from 0 to 60, not true"),
        ("boss = 1", "boss must be true or false, not 1"),
        ('hints = "Eat"', "hints must be a list of up to 6 texts, in [square brackets]"),
        ("rivals = 3", "rivals must be up to 30 [[rivals]] tables, not 3"),
        (RIVAL * 2 + "size = 201", "rivals[2].size must be a whole number from 30 to 200"),
        (RIVAL * 2 + "count = 30", "rivals must count at most 30 in all, not 31"),
        ('[twists]\npower_ups = ["fly"]', "twists.power_ups[1] must be one of speed"),
        ("[twists]\ndark = true", '"dark" is not a key of twists; the keys are mine_drift'),
        ("[[currents]]\nbox = [9, 0, 1, 9]", "currents[1].box must be [left, top, right, bottom]"),
        ("[[fences]]\nfrom=[0,0]\nto=[0,2000]\ngap=0\n" * 5, "fences must have at most 120 posts"),
        ("#\n" * 16000, "is too big; a level has at most 32,000 bytes"),
        ("a." * 600, "line 8 must have at most 1,000 characters"),
        ("a = " + "[\n" * 5000, "is nested too deeply"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_addition_is_named_with_what_is_allowed(path, extra, message):
    path.write_text(SOUND + extra, encoding="utf-8")
    assert refusal(path).startswith(message)


def test_what_is_no_text_file_is_refused(path):
    assert refusal(path) == "does not exist; a level is a TOML file"
    assert refusal(path.parent) == "is not a file; a level is a TOML file"
    path.write_text(SOUND, encoding="cp1252")
    assert refusal(path) == "must be saved as UTF-8 or UTF-16 text"
