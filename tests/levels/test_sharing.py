"""Levels as they arrive through chats, mail and word processors."""

import re
import textwrap

import pytest
import tomli

from eatgrow.levels.files import campaign, campaign_file
from eatgrow.levels.sharing import cleaned, for_sharing
from eatgrow.levels.toml.rewriting import rewritten
from eatgrow.profile.levels.library import Library
from tests.hand_written import COMMENTED, HAND_WRITTEN
from tests.levels.errors import refused

# Every release has copied a level with exactly these marks.
SHARED = f"#-- Eat and Grow level\n{HAND_WRITTEN}#-- end of level\n"


def prefixed(prefix):
    return lambda text: "".join(prefix + line for line in text.splitlines(True))


def reply(text, prefix="> "):
    return (
        f"Nice one!\n\nOn Monday, Ann <ann@example.org> wrote:\n{prefixed(prefix)(text)}\n-- \nBob"
    )


def curly(opening, closing):
    return lambda text: re.sub(r'"(.*?)"', rf"{opening}\1{closing}", text)


def wrapped(text):
    lines = (textwrap.fill(line, 66, break_on_hyphens=False) for line in text.split("\n"))
    return "\n".join(lines)


CHATS = {
    "as it was": str,
    "fence": "look!\n```toml\n{}```\nhave fun".format,
    "fence in the chat's line": "look: ```\n{}```".format,
    "bare fence": lambda text: f"```{text.strip()}```",
    "two messages": lambda text: f"```\n{text}```".replace("side =", "```\n```toml\nside ="),
    "indented": prefixed("    "),
    "no-break indent": prefixed("\xa0\xa0"),
    "no-break spaces": lambda text: text.replace(" = ", "\xa0=\u200b\xa0"),
    "quoted": prefixed("> "),
    "reply": reply,
    "reply to a reply": lambda text: reply(text, "> > "),
    "tight reply": lambda text: reply(text, ">> "),
    "fence in a reply": lambda text: reply(f"Try this\n```\n{text}```\n"),
    "crlf in a fence": lambda text: f"\ufeff  ```\n{text}  ```\n".replace("\n", "\r\n"),
    "soft line breaks": lambda text: text.replace("\n", "\v"),
    "english quotes": curly("\u201c", "\u201d"),
    "german quotes": curly("\u201e", "\u201c"),
    "french quotes": curly("\u00ab\xa0", "\xa0\u00bb"),
    "single quotes": lambda text: text.replace("'Pond'", "\u2018Pond\u2019"),
}
MARKS = {
    "hyphens": "#--",
    "en dash": "#\u2013",
    "em dash": "#\u2014",
    "one hyphen": "#-",
    "spaced": "# \u2013",
    "heading": "--",
}


@pytest.mark.parametrize("text", [HAND_WRITTEN, SHARED], ids=["bare", "marked"])
@pytest.mark.parametrize("chat", CHATS)
def test_text_from_a_chat_imports_the_same(qapp, tmp_path, chat, text):
    assert Library(tmp_path).import_text(CHATS[chat](text)).read_text() == HAND_WRITTEN


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("chat", [str, reply])
def test_a_paste_that_is_cut_anywhere_is_refused(mark, chat):
    text = SHARED.replace("#--", MARKS[mark]).strip()
    assert cleaned(chat(text)) == HAND_WRITTEN
    for cut in range(text.index("\n"), text.rindex("\n")):
        for part in (text[:cut], text[cut:]):
            with refused("cut off"):
                cleaned(chat(part))


def test_every_level_of_the_campaign_survives_mail_that_wraps_curls_and_quotes_it():
    comment = "# " + "A remark that goes on for a good while. " * 4 + "\n"
    for text in (*(campaign_file(key).decode() for key in campaign()), COMMENTED):
        sent = curly("\u201c", "\u201d")(
            for_sharing(comment + text.replace('"personality"', "personality"))
        )
        arrived = cleaned(reply(wrapped(sent.replace("-", "\u2013"))))
        assert tomli.loads(arrived.replace("\u2013", "-")) == tomli.loads(text)


def test_typography_in_a_players_own_text_stays():
    text = HAND_WRITTEN.replace("'Pond'", '"\u201cA\u201d, \u2013\xa0b"')
    assert cleaned(text.replace('"size"', "\u201csize\u201d")) == text


def test_a_level_that_has_marks_of_its_own_gets_no_second_pair():
    assert for_sharing(SHARED) == for_sharing(HAND_WRITTEN) == SHARED
    assert cleaned(f"#-- Eat and Grow level\n{SHARED}#-- end of level") == HAND_WRITTEN


def test_a_fence_takes_nothing_from_the_line_that_it_ends():
    assert cleaned(f"```\n{HAND_WRITTEN}size = 40```") == HAND_WRITTEN + "size = 40\n"


@pytest.mark.parametrize("hints", ['["#-- end of level"]', '[\n"#-- end of level",\n]'])
def test_a_hint_may_say_what_a_mark_says(hints):
    assert cleaned(for_sharing(text := f"hints = {hints}\n{HAND_WRITTEN}")) == text


def test_a_level_and_its_quotation_are_one_level():
    assert cleaned(SHARED + reply(SHARED)) == HAND_WRITTEN


ABOVE, BELOW = "# by Ann\nmines = 3\n", '\n[[rivals]]\npersonality = "coward"\n# the end\n'


@pytest.mark.parametrize(
    "text", [ABOVE + SHARED + BELOW, SHARED.rpartition("#--")[0]], ids=["added to", "one mark"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_level_file_is_imported_byte_for_byte(qapp, tmp_path, text, encoding):
    (path := tmp_path / "mine.toml").write_text(text, encoding, newline="\r\n")
    assert Library(tmp_path).import_file(path).read_bytes() == path.read_bytes()


def test_a_mail_saved_as_a_file_is_imported_as_a_paste_is(qapp, tmp_path):
    (path := tmp_path / "mail.txt").write_text(reply(SHARED))
    assert Library(tmp_path).import_file(path).read_text() == HAND_WRITTEN


@pytest.mark.parametrize("chat", ["as it was", "fence", "reply", "english quotes"])
@pytest.mark.parametrize(
    ("above", "below"), [(ABOVE, ""), ("", BELOW), ("# by Ann\n", "# end\n")], ids=range(3)
)
def test_what_was_added_outside_the_marks_is_pasted_too(chat, above, below):
    assert cleaned(CHATS[chat](above + SHARED + below)) == above + HAND_WRITTEN + below


@pytest.mark.parametrize("line", ["[[rivals]]", "mines = 3x", "mnies = 3"])
def test_a_line_of_a_level_among_the_words_of_a_chat_is_not_dropped(line):
    with refused(f"a line outside.*{re.escape(line)}"):
        cleaned(f"Try this\n{SHARED}{line}\nhave fun")


@pytest.mark.parametrize(
    "lines",
    [
        "# -- end of level settings",
        "# - Eat and Grow level by Ann",
        "# - Eat and Grow level with side = 2000",
        "## -- end of level",
        "# Copy ends with #-- end of level",
        'hints = [\n"Go",\n]  # -- end of level',
    ],
    ids=range(6),
)
@pytest.mark.parametrize("copy", [str, for_sharing])
def test_a_comment_that_is_only_like_a_mark_stays_a_comment(copy, lines):
    assert cleaned(copy(text := f"{lines}\n{HAND_WRITTEN}")) == text


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_editor_adds_a_table_above_the_last_mark(newline):
    text = rewritten(SHARED.replace("\n", newline), {("beasts", 1): {"kind": "nettle"}})
    assert text.endswith('kind = "nettle"\n#-- end of level\n'.replace("\n", newline))


HEAD, TAIL = HAND_WRITTEN.split("# The river\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("hello there", "write key = value"),
        ("x" * 200_000, "too big"),
        ("side = " + "9" * 5000, "at most 1,000 characters"),
        ("side = " + "[" * 900, "nested too deeply"),
        (HAND_WRITTEN[:95], "never closed|is missing"),
        (f"```\n{HEAD}", "cut off"),
        (f"look\n```\n{HEAD}```\n{TAIL}", "write key = value"),
        (SHARED.replace("\n", " "), "lost its line breaks"),
        (SHARED.replace("level\n", "level mines = 3\n", 1), "lost its line breaks"),
        (SHARED + SHARED.replace("Pond", "Lake"), "holds 2 levels"),
        (SHARED[:200] + "\n" + SHARED, "cut off"),
        (
            SHARED.replace("side = 2000", f"# {'long ' * 14}\nmines = 3x\nside = 2000"),
            "a number is",
        ),
    ],
    ids=range(13),
)
def test_text_that_is_no_whole_level_says_why_and_leaves_nothing(qapp, tmp_path, text, message):
    with refused(message):
        Library(tmp_path).import_text(text)
    assert Library(tmp_path).listing() == []
