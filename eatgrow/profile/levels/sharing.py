"""A level as text for a friend, and back from what chats, mail and word processors make of it.

A mend changes only what TOML could not read. Where one might drop a part of the level, the text is
refused instead.
"""

import re
import textwrap

import tomli

from eatgrow.play.level_format.table import LevelError
from eatgrow.profile.levels.files import LONGEST_LINE, MOST_BYTES
from eatgrow.profile.levels.toml_advice import ALL_KEYS
from eatgrow.profile.levels.toml_lines import is_toml
from eatgrow.profile.levels.toml_spans import COMMENT, STRING

# Comments, so that a copy is still a level file. With no space, a chat makes no heading of them.
BEGINS, ENDS = "#-- Eat and Grow level", "#-- end of level"
MOST_PASTED = 4 * MOST_BYTES  # characters, with whatever a chat has added
NARROWEST_MAIL = 56  # columns; no program wraps a shorter line
MOST_UNWRAPPED = 100  # each one reads the level again

_DASH = "[-\u2010-\u2015\u2212]"
_MARK = re.compile(
    rf"(?:#\s?|^[\s>]*){_DASH}{{1,2}}\s?(?:(?P<begins>Eat\s+and\s+Grow)|end\s+of)\s+level\b"
    rf"(?!\s*{_DASH})",
    re.IGNORECASE,
)
_LINE_BREAK = re.compile("\r\n?|[\v\x85\u2028\u2029]")
_INDENT = re.compile(r"^[^\S\n]+", re.MULTILINE)
_QUOTE_MARKS = re.compile(r"^\s*(?:>\s*)*>\s?")
# A whole line, with any words of the chat before it; or else at one end of a line of the level.
_FENCE = re.compile(r"""^[^"'#=\]}]*?(?:`{3,}+|~{3,}+)[\w-]*\s*$|^\s*`{3,}+|`{3,}+\s*$""")
_STATEMENT = re.compile(rf"[\s>]*(?:\[+\s*)?(?:{'|'.join(sorted(ALL_KEYS))})\s*[=.\]]")
_DOUBLE, _SINGLE = '["\u201c-\u201f\u00ab\u00bb]', "['\u2018-\u201b]"
_TEXT_ENTRY = re.compile(rf"[\s>]*(?:{_DOUBLE}|{_SINGLE})")
_VALUE_ENDS = r"(?=[^\S\n]*(?:[,\]}#\n]|\Z))"
_TYPOGRAPHY = re.compile(
    rf"(?P<sound>(?>{STRING}){_VALUE_ENDS}|{COMMENT})"
    rf"|{_DOUBLE}[\xa0\u202f]?(?P<double>[^\"\n]*?)[\xa0\u202f]?{_DOUBLE}{_VALUE_ENDS}"
    rf"|{_SINGLE}(?P<single>[^'\n]*?){_SINGLE}{_VALUE_ENDS}"
    rf"|(?P<dash>{_DASH})|(?P<space>[^\S\t\n])|[\u200b-\u200f\u2060\ufeff]"
)


def for_sharing(text: str) -> str:
    """Marked, so that Paste can tell it from the chat around it, and knows if it is whole."""
    lines = [line for line in text.strip().split("\n") if not _MARK.fullmatch(line.strip())]
    return "\n".join([BEGINS, *lines, ENDS, ""])


def cleaned(text: str) -> str:
    """The level in a pasted text, as its author wrote it. Raises LevelError."""
    if len(text) > MOST_PASTED:
        raise LevelError(f"is too big; a level has at most {MOST_BYTES:,} bytes")
    text = _LINE_BREAK.sub("\n", text.removeprefix("\ufeff"))
    lines = _INDENT.sub(lambda indent: " " * len(indent[0]), text).split("\n")
    lines = list(map(_shortened, lines))
    if any(map(_marks_in, lines)):
        levels = {_mended(each) for each in _between_marks(lines)}
        if len(levels) > 1:
            raise LevelError(f"holds {len(levels)} levels; paste one at a time")
        return levels.pop()
    return _mended(lines if is_toml("\n".join(lines)) else _without_message(lines))


def _shortened(line: str) -> str:
    """Still too long for a level, but quick to search."""
    return line[:LONGEST_LINE] + line[LONGEST_LINE:][-LONGEST_LINE:]


def _marks_in(line: str) -> list[re.Match[str]]:
    """Not in a line of the level, where a hint or a comment may say the same."""
    return [] if _STATEMENT.match(line) or _TEXT_ENTRY.match(line) else list(_MARK.finditer(line))


def _between_marks(lines: list[str]) -> list[list[str]]:
    """Marks may nest, where the level's own file had a pair."""
    levels: list[list[str]] = []
    depth = 0
    for line in lines:
        marks = _marks_in(line)
        if len(marks) > 1 or (marks and _STATEMENT.search(line, marks[0].end())):
            raise LevelError("has lost its line breaks; ask for it in a code block, or as a file")
        if not marks:
            if depth:
                levels[-1].append(line)
        elif marks[0]["begins"]:
            levels += [] if depth else [[]]
            depth += 1
        elif not depth:
            raise LevelError(f"is cut off: its first line, {BEGINS}, is missing")
        else:
            depth -= 1
    if depth:
        raise LevelError(f"is cut off: its last line, {ENDS}, is missing")
    return levels


def _without_message(lines: list[str]) -> list[str]:
    """With no marks, the level is what is fenced, or else what is quoted."""
    bare = [_QUOTE_MARKS.sub("", line) for line in lines]
    fences = [n for n, line in enumerate(bare) for _ in _FENCE.findall(line)]
    if len(fences) % 2:
        raise LevelError("is cut off: the ``` at one end of it is missing")
    inside = fences or [n for n, line in enumerate(lines) if line != bare[n]]
    if not inside:
        return lines
    first, last = inside[0], inside[-1] + 1
    if any(map(_STATEMENT.match, lines[:first] + lines[last:])):
        return lines  # some of the level has strayed outside
    return lines[first:last]


def _mended(lines: list[str]) -> str:
    text = "\n".join(lines)
    if not is_toml(text):
        bare = (_QUOTE_MARKS.sub("", line) for line in lines)
        text = "\n".join(_FENCE.sub("", line) for line in bare if not _FENCE.fullmatch(line))
    if not text.strip():
        raise LevelError("is empty")
    text = textwrap.dedent(text).strip() + "\n"
    return text if len(text) > 2 * MOST_BYTES or is_toml(text) else _unwrapped(text)


def _unwrapped(text: str) -> str:
    """Joins the texts and comments that mail has wrapped, if that makes all of it readable."""
    lines = text.split("\n")
    for _ in range(MOST_UNWRAPPED):
        joined = _TYPOGRAPHY.sub(_plain, "\n".join(lines))
        try:
            tomli.loads(joined)
        except tomli.TOMLDecodeError as error:
            if (index := _wrapped_line(lines, error.lineno - 1)) is None:
                break
            lines[index : index + 2] = [f"{lines[index].rstrip()} {lines[index + 1].lstrip()}"]
        except RecursionError:
            break
        else:
            return joined
    return _TYPOGRAPHY.sub(_plain, text)


def _wrapped_line(lines: list[str], wrong: int) -> int | None:
    """The line that goes on in the next, given the first that TOML cannot read."""

    def is_full(index: int) -> bool:
        following = lines[index + 1].split() if 0 <= index < len(lines) - 1 else []
        return bool(following) and len(f"{lines[index]} {following[0]}") > NARROWEST_MAIL

    if _TEXT_ENTRY.match(lines[wrong]) or re.match(r"\s*(?:[][{}]|[\w.]+\s*=)", lines[wrong]):
        return wrong if is_full(wrong) and not _STATEMENT.match(lines[wrong + 1]) else None
    return wrong - 1 if is_full(wrong - 1) and "#" in lines[wrong - 1] else None


def _plain(found: re.Match[str]) -> str:
    """What was typed, before a word processor improved on it."""
    match found.lastgroup:
        case "sound":
            return found[0]
        case "double":
            return f'"{found["double"]}"'
        case "single":
            return f"'{found['single']}'"
        case "dash":
            return "-"
        case "space":
            return " "
    return ""
