"""Level files as people type them."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from eatgrow.characters import fits
from eatgrow.levels.errors import LevelError
from eatgrow.levels.files import load_level
from eatgrow.rules.modes.level_goals import Score
from eatgrow.rules.text import first_unsafe
from eatgrow.rules.twists.power_ups import PowerUps
from eatgrow.ui.shell.notice import NoticePopup
from eatgrow.ui.text.level_errors import level_error_text
from eatgrow.ui.text.notices import Message

KEYS = {"name": '"Pond"', "goal": '"score"', "seconds": 90, "stars": [40, 60], "side": 2000}
RIVAL = '[[rivals]]\npersonality = "hunter"\n'
FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


@pytest.fixture
def load(tmp_path):
    """Loads a sound level with some lines at its end, in place of the keys that they set."""

    def load(typed, newline="\n", without=None):
        kept = [f"{k} = {v}\n" for k, v in KEYS.items() if not (without or typed).startswith(k)]
        text = "".join(["pellets = 200\n", *kept, typed, "\n"])
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8", newline=newline)
        return load_level(tmp_path / "mine.toml", fits)

    return load


def refusal(load, *arguments):
    with pytest.raises(LevelError) as caught:
        load(*arguments)
    return level_error_text(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "My\u00a0Pond",
        "池\u30001",
        "\U0001fae8\U0001fae9",  # newer than Python 3.11's tables
        "a\u200cb\u00adc\u200f",
        FAMILY * 12,
        "\U0001f1fa\U0001f1e6" * 12,
        "e\u0301" * 12,
    ],
    ids=ascii,
)
def test_every_text_takes_what_is_harmless_and_counts_as_a_reader_does(load, text):
    level = load(f'name = "{text}"\nhints = ["{text * 4}"]\n{RIVAL}name = "{text}"')
    assert (level.name, level.hints, level.setup.rivals[0].name) == (text, (text * 4,), text)


def test_one_character_too_many_is_refused(load):
    assert refusal(load, f'{RIVAL}name = "{FAMILY * 13}"').startswith("rivals[1].name must be 1 to")


def test_a_choice_is_taken_in_any_case(load):
    level = load('goal = "Score"\n[twists]\npower_ups = ["SPEED"]')
    assert (type(level.goal), level.twists) == (Score, (PowerUps(("speed",)),))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("typed", "right"),
    [
        ("name = “Pond”", 'name = "Pond"'),
        ('name = "Pond”', 'name = "Pond"'),
        ("name = \u2018Al\u2019s Pond\u2019 # mine", 'name = "Al\u2019s Pond"'),
        ("name = «Pond»", 'name = "Pond"'),
        ("name = My Pond", 'name = "My Pond"'),
        ("name = Pond # Al's", 'name = "Pond"'),
        ("name = “Pond #1” # Al's", 'name = "Pond #1"'),
        ("name = yes", 'name = "yes"'),
        ('name = "Pond', 'name = "Pond"'),
        ("name = 'Pond", 'name = "Pond"'),
        ('name = Pond"', 'name = "Pond"'),
        ("name = 'Al's Pond'", 'name = "Al\'s Pond"'),
        ('name = "A "big" pond"', r'name = "A \"big\" pond"'),
        (r'name = "A\pond"', r'name = "A\\pond"'),
        ('name = "Pond",', 'name = "Pond"'),
        ("goal = score", 'goal = "score"'),
        ("goal: score", 'goal = "score"'),
        ("boss = True", "boss = true"),
        ("boss = FALSE", "boss = false"),
        ("boss = yes", "boss = true"),
        ("boss = no", "boss = false"),
        ("side = 2,000", "side = 2000"),
        ("side = 2 000", "side = 2000"),
        ("side == 2000", "side = 2000"),
        ("side 2000", "side = 2000"),
        ("side = 2000 // wide", "side = 2000"),
        ("seconds = 90,0", "seconds = 90"),
        ("seconds = 90s", "seconds = 90"),
        ("seconds = 090", "seconds = 90"),
        ("player size = 40", "player_size = 40"),
        ("stars = 40, 60", "stars = [40, 60]"),
        ("stars = (40, 60)", "stars = [40, 60]"),
        ("stars = [40 60]", "stars = [40, 60]"),
        ("stars = [40, 60", "stars = [40, 60]"),
        ("stars = [40, 60\nboss = true", "stars = [40, 60]"),
        ('hints = ["Eat, then run", “Hide”]', 'hints = ["Eat, then run", "Hide"]'),
        ('hints = ["Eat" "Hide"]', 'hints = ["Eat", "Hide"]'),
        ("hints = [Eat, Hide]", 'hints = ["Eat", "Hide"]'),
        ('[rivals]\npersonality = "hunter"', "[[rivals]]"),
        ('[[rivals]\npersonality = "hunter"', "[[rivals]]"),
        ('[[rival]]\npersonality = "hunter"', "[[rivals]]"),
        ("[[twists]]", "[twists]"),
        ("twists:", "[twists]"),
    ],
)
def test_a_slip_is_shown_with_what_to_write_and_that_loads(load, typed, right, newline):
    line, *rest = typed.split("\n")
    number = 7 - line.startswith(tuple(KEYS))
    assert refusal(load, typed, newline).endswith(f"write {right} (line {number}: {line})")
    load("\n".join([right, *rest]))


@pytest.mark.parametrize(
    ("typed", "advice", "line"),
    [
        ("seconds = 90,5", "a number is whole", "6: seconds = 90,5"),
        ("seconds = 1:30", "a number is whole", "6: seconds = 1:30"),
        ("twists = {sight: 300}", "write [twists] on a line", "7: twists = {sight: 300}"),
        ("twists.sight = 3", "twists.sight must be", "7: twists.sight = 3"),
        ('hints = ["a", b]', "the entry b is wrong", '7: hints = ["a", b]'),
        ("mines =", "mines has no value", "7: mines ="),
        ("// mine", "a comment starts with #", "7: // mine"),
        ("My first level", "write key = value", "7: My first level"),
        ("mines\u00a0= 1", "U+00A0 (no-break space) cannot", "7: mines\u00a0= 1"),
        ('name = "a\x1bb"', "U+001B (escape) cannot", '6: name = "a<U+001B>b"'),
        ('name = "a\u202eb"', "hold U+202E (right-to-left override)", '6: name = "a<U+202E>b"'),
        ('name = """Pond', 'end it with """', '6: name = """Pond'),
        ("mines = 1\nmines = 2", "mines is given twice", "8: mines = 2"),
        (RIVAL + 'personality = "x"', "start another [[rivals]]", '9: personality = "x"'),
        ("[twists]\n[twists]", "[twists] is given twice", "8: [twists]"),
        (RIVAL + "[rivals]", "write [[rivals]]", "9: [rivals]"),
        ("[rivals]\n[rivals]", "write [[rivals]]", "8: [rivals]"),
        ("[rivals]\n[[rivals]]", "write [[rivals]] each time", "8: [[rivals]]"),
        (RIVAL + "mines = 3", "mines is below [[rivals]]; move it above", "9: mines = 3"),
        ("side_ = 1", "write side", "6: side_ = 1"),
        ("sight = 300", "sight belongs below [twists]", "7: sight = 300"),
        (RIVAL * 2 + "size = 201", "rivals[2].size must be", "11: size = 201"),
        (RIVAL + "[[rivals]]", "rivals[2].personality is missing", "9: [[rivals]]"),
        ('hints = [\n"a",\n“b”,\n]', 'write "b",', "9: “b”,"),
        ('hints = [\n"a"\n"b",\n]', "a comma is missing", '9: "b",'),
        ('hints = [\n"a",\n\nboss = true', "write ] after its last entry", "7: hints = ["),
    ],
)
def test_other_mistakes_show_their_line_and_the_cure(load, typed, advice, line):
    message = refusal(load, typed)
    assert advice in message and message.endswith(f"(line {line})")


def test_a_required_key_below_a_table_is_not_called_missing(load):
    assert refusal(load, "[twists]\nside = 2000", "\n", "side").startswith("side is below [twists]")
    assert "above the first [table]" in refusal(load, RIVAL + 'name = "Pond"', "\n", "name")


def test_the_wrong_entry_of_a_long_list_is_shown_whole_and_fits_a_popup(load, game):
    sound, wrong = "Eat the food " * 4, "Keep well away from the mines " * 3
    message = refusal(load, f"hints = {[sound] * 5 + [wrong]}")
    assert message == f'hints[6] must be 1 to 56 characters, not "{wrong}" (line 7)'
    game.stage.popups.open(NoticePopup(game.stage.context, Message("Level", message)))
    game.wait()
    assert message in " ".join(game.texts()).replace('mines" (', 'mines " (')


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(["", "name = ", "hints = [", "hints = [\n", "stars = ", "boss", "[", "side ="]),
    st.text("\"'“”[]{},;=:#\\ \t\n\r\x00\u00a0a1.-", max_size=12),
)
def test_whatever_is_typed_loads_or_gets_one_short_line_that_says_where(load, start, rest):
    try:
        load(start + rest)
    except LevelError as error:
        message = level_error_text(error)
        assert first_unsafe(message) is None and len(message) < 400
        assert "(line " in message or "is missing" in message
