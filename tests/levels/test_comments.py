"""Whatever the editor changes, the author's comments stay."""

import re

import pytest
import tomli
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.characters import fits
from eatgrow.levels.errors import LevelError
from eatgrow.levels.files import parse_level
from eatgrow.levels.toml.rewriting import rewritten, value_at
from eatgrow.profile.levels.library import STARTER
from eatgrow.ui.features.editor.fields import DialField
from eatgrow.ui.features.editor.pages import PAGES, page_fields, piece_fields
from eatgrow.ui.features.editor.pieces import pieces_of
from eatgrow.ui.features.editor.tools import TOOLS
from eatgrow.ui.text.level_errors import level_error_text
from tests.hand_written import COMMENTED, HAND_WRITTEN

ONE_LINE = STARTER.decode() + 'twists = {sight = 300}  # 1\nitems = [{kind = "mine", at = [9, 9]}]'


def set_field(text, page, name, value):
    values = tomli.loads(text)
    field = next(each for each in page_fields(page, values) if each.name == name)
    return rewritten(text, field.changes(values, value))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("page", "name", "value", "old", "new"),
    [
        ("hints", "hints.1", "Bite", '"Eat"', '"Bite"'),
        ("hints", "hints.2", "Al's", "'Run, # or ]'", '"Al\'s"'),
        ("hints", "hints.1", None, '"Eat",  # 7', "# 7"),
        ("hints", "hints.4", "Win", '"Hide"  # 10\n', '"Hide",  # 10\n  "Win"\n'),
        ("field", "twists.power_ups.speed", 1, '"speed",  # 18', "# 18"),
        ("field", "twists.power_ups.magnet", 0, '"Magnet",  # 17', "# 17"),
        ("field", "twists.power_ups.speed", 3, "# 18\n", '# 18\n    "speed",\n'),
    ],
)
def test_a_list_changes_in_one_entry_alone(page, name, value, old, new, newline):
    text, expected = (t.replace("\n", newline) for t in (COMMENTED, COMMENTED.replace(old, new)))
    assert set_field(text, page, name, value) == expected


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({("start",): [7, 8]}, "500  # 12\n  , 500", "7  # 12\n  , 8"),
        ({("target",): None}, "target = 60  # 3", "# 3"),
        ({("twists", "food_flees"): True}, "  ],\n}", "  ],\n  food_flees = true,\n}"),
        ({("rivals", 1, "count"): 2}, "size = 50,}", "size = 50, count = 2,}"),
        ({("rivals", 1): None}, '{personality = "coward", size = 50,},  # 19', "# 19"),
        ({("rivals", 2, "marked"): None}, "marked = true,  # 22", "# 22"),
        ({("rivals", 3): {"size": 40}}, "  },\n]", "  },\n  {size = 40},\n]"),
    ],
)
def test_an_inline_table_changes_in_one_entry_alone(changes, old, new):
    assert rewritten(COMMENTED, changes) == COMMENTED.replace(old, new) != COMMENTED


@pytest.mark.parametrize("text", [ONE_LINE, HAND_WRITTEN, STARTER.decode()], ids=range(3))
@pytest.mark.parametrize(
    ("place", "value"),
    [(("twists", "food_flees"), True), (("patches", 1), {"at": [1, 2]}), (("hints",), ["a"])],
)
def test_what_is_added_and_removed_leaves_no_trace_but_a_header(text, place, value):
    back = rewritten(rewritten(text, {place: value}), {place: None})
    assert back.removesuffix("\n[twists]\n").rstrip() == text.rstrip()


def any_edit(draw, values):
    pieces = pieces_of(values)
    piece, kind = draw(st.sampled_from(pieces)), draw(st.integers(0, 5))
    if kind == 0:
        tool = draw(st.sampled_from(list(TOOLS.values())))
        return {(tool.section, len(values.get(tool.section, ())) + 1): tool.make(100, 200)}
    if kind == 1 and piece.place:
        return {piece.place: None}
    if kind == 2:
        return {(*piece.place, key): value for key, value in piece.moved(50, 50).items()}
    fields = (
        piece_fields(piece, values)
        if kind == 3
        else page_fields(draw(st.sampled_from([*PAGES])), values)
    )
    field = draw(st.sampled_from([each for each in fields if each.place != ("name",)] or [None]))
    if isinstance(field, DialField):
        return field.changes(values, field.turned(values, draw(st.sampled_from([-1, 1])), False))
    return field.changes(values, draw(st.sampled_from([None, "a", "'\"\\#é"]))) if field else {}


def set_in(values, place, value):
    *way, last = place
    for key, following in zip(way, place[1:], strict=True):
        empty = [] if isinstance(following, int) else {}
        values = values[key - 1] if isinstance(key, int) else values.setdefault(key, empty)
    if isinstance(last, int):
        values[last - 1 : last] = [] if value is None else [value]
    else:
        values[last] = value


def tidy(value):
    if isinstance(value, dict):
        pairs = ((key, tidy(each)) for key, each in value.items())
        return {key: each for key, each in pairs if each not in (None, [], {})}
    return list(map(tidy, value)) if isinstance(value, list) else value


@settings(max_examples=80)
@given(st.sampled_from([COMMENTED, ONE_LINE]), st.sampled_from(["\n", "\r\n"]), st.data())
def test_no_run_of_edits_loses_a_comment_or_sets_anything_else(text, newline, data):
    text = text.replace("\n", newline)
    comments = re.findall(r"# \d+", text)
    for _ in range(12):
        expected = tomli.loads(text)
        changes = any_edit(data.draw, tomli.loads(text))
        for place, value in changes.items():
            if value_at(expected, place) != value:
                set_in(expected, place, value)
        text = rewritten(text, changes)
        assert tidy(tomli.loads(text)) == tidy(expected)
        assert re.findall(r"# \d+", text) == comments
        assert set(re.findall(r"\r?\n|\r", text)) == {newline}


def test_toml_1_1_loads(qapp):
    level = parse_level(COMMENTED.replace("Pond", r"P\x6fnd").encode(), fits)
    assert (level.name, [each.size for each in level.setup.rivals]) == ("Pond #1", [50, 30])


@pytest.mark.parametrize(
    ("old", "new", "advice", "line"),
    [
        ("sight = 300", "sight = 3", "twists.sight must be", 21),
        ("marked = true", "size = 1", "rivals[2].size must be", 32),
        ("marked = true", "marked = yes", "write marked = true", 32),
        ("marked = true,", "marked = true", "a comma or a } is missing", 33),
        ("  },\n]", "]", "never closed; write }", 35),
        ('"Magnet"', "Magnet", 'write "Magnet",', 24),
    ],
)
def test_a_mistake_in_a_table_of_several_lines_is_shown_in_its_line(qapp, old, new, advice, line):
    with pytest.raises(LevelError) as caught:
        parse_level(COMMENTED.replace(old, new).encode(), fits)
    message = level_error_text(caught.value)
    assert advice in message and f"(line {line}:" in message
