"""Turns a level into text for a friend, and recovers it from a chat, a mail or a word processor.

A repair changes only what TOML could not read. If it might drop a part of the level, the text is
refused instead.
"""

import re
import textwrap
from itertools import takewhile

import tomli

from eatgrow.levels.errors import Code, LevelError, Mistake
from eatgrow.levels.files import LONGEST_LINE, MAX_BYTES
from eatgrow.levels.format.keys import KEYS_BY_NAME
from eatgrow.levels.toml.lines import is_toml
from eatgrow.levels.toml.spans import COMMENT, STRING

# The marks around a copy are comments, so it is still a level file. They have no space after the #,
# or a chat would show them as headings.
BEGINS, ENDS = "#-- Eat and Grow level", "#-- end of level"
MAX_PASTED = 4 * MAX_BYTES  # characters, with whatever a chat has added
NARROWEST_MAIL = 56  # columns; no program wraps a shorter line
MAX_UNWRAPPED = 100  # lines; joining each one parses the level again

_DASH = "[-\u2010-\u2015\u2212]"
_BEGINS, _ENDS = (
    rf"{_DASH}{{1,2}}\s?{words}\s+level" for words in (r"Eat\s+and\s+Grow", r"end\s+of")
)
# Words of the chat may come before a mark. A mark with words after it is the author's own comment.
_MARK = re.compile(rf"(?:[^#]*#\s?|[\s>]*)(?:(?P<begins>{_BEGINS})|{_ENDS})[\s`~]*", re.IGNORECASE)
_RUN_TOGETHER = re.compile(rf"{_BEGINS}\s[^\n=]*=", re.IGNORECASE)
_LAST_WORDS = re.compile(rf"{_ENDS}[\s`~]*$", re.IGNORECASE)
_LINE_BREAK = re.compile("\r\n?|[\v\x85\u2028\u2029]")
_INDENT = re.compile(r"^[^\S\n]+", re.MULTILINE)
_QUOTE_MARKS = re.compile(r"^\s*(?:>\s*)*>\s?")
# A code fence ends a line of the chat, or stands at either end of a line of the level.
_FENCE = re.compile(r"""^[^"'#=\]}]*?(?:`{3,}+|~{3,}+)[\w-]*\s*$|^\s*`{3,}+|`{3,}+\s*$""")
_KEY = f"(?:{'|'.join(sorted(KEYS_BY_NAME))})"
_STATEMENT = re.compile(rf"[\s>]*(?:\[+\s*)?{_KEY}\s*[=.\]]")
_SETTING = re.compile(rf"\[+\s*{_KEY}\s*\]|{_KEY}(?:\.\w+)?\s*=")  # no sentence starts like this
_COMMENT_OR_BLANK = re.compile(r"[\s>]*(?:#|$)")
_DOUBLE, _SINGLE = '["\u201c-\u201f\u00ab\u00bb]', "['\u2018-\u201b]"
_TEXT_ENTRY = re.compile(rf"[\s>]*(?:{_DOUBLE}|{_SINGLE})")
_OTHER_ENTRY = re.compile(r"[\s>]*(?:[]{},]|\d+\s*[],#])")
_VALUE_ENDS = r"(?=[^\S\n]*(?:[,\]}#\n]|\Z))"
_TYPOGRAPHY = re.compile(
    rf"(?P<sound>(?>{STRING}){_VALUE_ENDS}|{COMMENT})"
    rf"|{_DOUBLE}[\xa0\u202f]?(?P<double>[^\"\n]*?)[\xa0\u202f]?{_DOUBLE}{_VALUE_ENDS}"
    rf"|{_SINGLE}(?P<single>[^'\n]*?){_SINGLE}{_VALUE_ENDS}"
    rf"|(?P<dash>{_DASH})|(?P<space>[^\S\t\n])|[\u200b-\u200f\u2060\ufeff]"
)


def for_sharing(text: str) -> str:
    """Returns the text between two marks, by which Paste finds it and knows that it is whole."""
    return "\n".join([BEGINS, *_without_marks(text.strip().split("\n")), ENDS, ""])


def cleaned(text: str) -> str:
    """Returns the level in a pasted text, as its author wrote it. Raises LevelError."""
    if len(text) > MAX_PASTED:
        raise LevelError(Mistake(Code.TOO_BIG, most=MAX_BYTES))
    text = _LINE_BREAK.sub("\n", text.removeprefix("\ufeff"))
    lines = _INDENT.sub(lambda indent: " " * len(indent[0]), text).split("\n")
    lines = list(map(_shortened, lines))
    if _has_lost_line_breaks(lines):
        raise LevelError(Mistake(Code.LINE_BREAKS_LOST))
    if any(map(_find_mark, lines)):
        return _marked_level(lines)
    return _repaired(lines if is_toml("\n".join(lines)) else _without_message(lines))


def _shortened(line: str) -> str:
    """Cuts the middle from a huge line, so that it is quick to search but is still refused."""
    return line[:LONGEST_LINE] + line[LONGEST_LINE:][-LONGEST_LINE:]


def _find_mark(line: str) -> re.Match[str] | None:
    """Finds a mark, except in a line of the level, where a hint or a comment may say the same."""
    in_level = any(kind.match(line) for kind in (_STATEMENT, _TEXT_ENTRY, _OTHER_ENTRY))
    return None if in_level else _MARK.fullmatch(line)


def _without_marks(lines: list[str]) -> list[str]:
    return [line for line in lines if not _find_mark(line)]


def _has_lost_line_breaks(lines: list[str]) -> bool:
    """Without line breaks, a statement follows the first mark, which then looks like a comment."""
    begun = any(mark["begins"] for mark in map(_find_mark, lines) if mark)
    ended = any(map(_LAST_WORDS.search, lines))
    return ended and not begun and any(map(_RUN_TOGETHER.search, lines))


def _marked_level(lines: list[str]) -> str:
    """Returns the text between the marks, with any keys or comments added just outside them."""
    spans = _marked_spans(lines)
    levels = {_repaired(_without_marks(lines[span.start : span.stop])) for span in spans}
    if len(levels) > 1:
        raise LevelError(Mistake(Code.SEVERAL_LEVELS, count=len(levels)))
    outside = (line for n, line in enumerate(lines) if not any(n in span for span in spans))
    if stray := next(filter(_sets_something, outside), None):
        if is_toml(text := _repaired(_without_message(_without_marks(lines)))):
            return text
        raise LevelError(
            Mistake(Code.LINE_OUTSIDE_MARKS, first=BEGINS, last=ENDS, line=stray.strip())
        )
    first, last = spans[0].start, spans[0].stop
    above = _leading_comments(lines[:first][::-1])[::-1]
    return _repaired(above + _without_marks(lines[first:last]) + _leading_comments(lines[last:]))


def _marked_spans(lines: list[str]) -> list[range]:
    """Marks may nest, where the level's own file had a pair."""
    spans: list[range] = []
    opened: list[int] = []
    for index, mark in enumerate(map(_find_mark, lines)):
        if mark and mark["begins"]:
            opened.append(index)
        elif mark and not opened:
            raise LevelError(Mistake(Code.FIRST_MARK_MISSING, mark=BEGINS))
        elif mark:
            first = opened.pop()
            spans += [] if opened else [range(first, index + 1)]
    if opened:
        raise LevelError(Mistake(Code.LAST_MARK_MISSING, mark=ENDS))
    return spans


def _leading_comments(lines: list[str]) -> list[str]:
    return list(
        takewhile(lambda line: _COMMENT_OR_BLANK.match(line) and not _find_mark(line), lines)
    )


def _sets_something(line: str) -> bool:
    """Whether a line sets a key. A misspelt key counts, so that the reader can report it."""
    bare = _QUOTE_MARKS.sub("", line).strip()
    return bool(_SETTING.match(bare)) or ("=" in bare.partition("#")[0] and is_toml(bare))


def _without_message(lines: list[str]) -> list[str]:
    """Drops the chat around a level with no marks: it is the fenced part, or the quoted part."""
    bare = [_QUOTE_MARKS.sub("", line) for line in lines]
    fences = [n for n, line in enumerate(bare) for _ in _FENCE.findall(line)]
    if len(fences) % 2:
        raise LevelError(Mistake(Code.CODE_FENCE_MISSING))
    inside = fences or [n for n, line in enumerate(lines) if line != bare[n]]
    if not inside:
        return lines
    first, last = inside[0], inside[-1] + 1
    if any(map(_sets_something, lines[:first] + lines[last:])):
        return lines  # some of the level has strayed outside
    return lines[first:last]


def _repaired(lines: list[str]) -> str:
    text = "\n".join(lines)
    if not is_toml(text):
        bare = (_QUOTE_MARKS.sub("", line) for line in lines)
        text = "\n".join(_FENCE.sub("", line) for line in bare if not _FENCE.fullmatch(line))
    if not text.strip():
        raise LevelError(Mistake(Code.EMPTY))
    text = textwrap.dedent(text).strip() + "\n"
    return text if len(text) > 2 * MAX_BYTES or is_toml(text) else _unwrapped(text)


def _unwrapped(text: str) -> str:
    """Joins the texts and comments that mail has wrapped, if that makes all of it readable."""
    lines = text.split("\n")
    for _ in range(MAX_UNWRAPPED):
        joined = _TYPOGRAPHY.sub(_plain_typography, "\n".join(lines))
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
    return _TYPOGRAPHY.sub(_plain_typography, text)


def _wrapped_line(lines: list[str], wrong: int) -> int | None:
    """Returns the line that was wrapped onto the next, given the first that TOML cannot read."""

    def is_full(index: int) -> bool:
        following = lines[index + 1].split() if 0 <= index < len(lines) - 1 else []
        return bool(following) and len(f"{lines[index]} {following[0]}") > NARROWEST_MAIL

    if _TEXT_ENTRY.match(lines[wrong]) or re.match(r"\s*(?:[][{}]|[\w.]+\s*=)", lines[wrong]):
        return wrong if is_full(wrong) and not _STATEMENT.match(lines[wrong + 1]) else None
    return wrong - 1 if is_full(wrong - 1) and "#" in lines[wrong - 1] else None


def _plain_typography(found: re.Match[str]) -> str:
    """Returns the plain quotes, dash or space that a word processor has replaced."""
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
