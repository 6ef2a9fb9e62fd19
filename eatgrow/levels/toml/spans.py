"""Finds where each key, value and comment stands in a text that tomli has accepted."""

import re
from dataclasses import dataclass, field
from itertools import count

import tomli

from eatgrow.levels.errors import KeyPath

STRING = (
    r'''"""(?:\\[\s\S]|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*"''' r"""|'''[\s\S]*?'{3,5}|'[^'\n]*'"""
)
COMMENT = r"#[^\r\n]*"

_GAP = re.compile(rf"(?:\s|{COMMENT})*")
_KEY = re.compile(rf"(?:{STRING}|[^=\]])+")
_HEADER = re.compile(rf"(\[\[?)({_KEY.pattern})\]\]?")
_SCALAR = re.compile(rf"{STRING}|[^,\]}}#\r\n]*[^,\]}}#\s]")
_STRING_OR_COMMENT = re.compile(rf"{STRING}|({COMMENT})")


@dataclass
class Span:
    """A header, a key with its value, or an entry of a list. The numbers are indexes of text."""

    place: KeyPath
    parent: "Span | None"  # the brackets that it is in, or else the header that it is below
    start: int
    value_start: int | None  # None for a header
    end: int = 0
    comma: int | None = None  # the comma that follows it, if any
    children: list["Span"] = field(default_factory=list)

    @property
    def is_header(self) -> bool:
        return self.value_start is None

    @property
    def in_brackets(self) -> bool:
        return self.parent is not None and not self.parent.is_header


def spans_of(text: str) -> list[Span]:
    """Returns every span of a text, in the order in which they start."""
    return _Scanner(text).spans


def comments_in(text: str) -> list[str]:
    return [comment for comment in _STRING_OR_COMMENT.findall(text) if comment]


class _Scanner:
    def __init__(self, text: str) -> None:
        self.spans: list[Span] = []
        self._text, self._at = text, 0
        counts: dict[KeyPath, int] = {}
        table: Span | None = None
        while self._peek():
            if header := _HEADER.match(text, self._at):
                place = _parts_of(header[2])
                if header[1] == "[[":
                    counts[place] = counts.get(place, 0) + 1
                    place = (*place, counts[place])
                self.spans.append(table := Span(place, None, self._at, None, header.end()))
                self._at = header.end()
            else:
                self._read_entry(table)

    def _read_entry(self, parent: Span | None, number: int | None = None) -> Span:
        """Reads one entry and returns its span. In a list, its number is its key."""
        start = self._at
        key = (number,) if number else _parts_of(self._take(_KEY))
        self._at += not number  # steps over the =
        opening = self._peek()
        span = Span((*(parent.place if parent else ()), *key), parent, start, self._at)
        self.spans.append(span)
        if parent:
            parent.children.append(span)
        if opening in "[{":
            self._read_brackets(span, is_list=opening == "[")
        else:
            self._take(_SCALAR)
        span.end = self._at
        return span

    def _read_brackets(self, span: Span, is_list: bool) -> None:
        self._at += 1
        numbers = count(1)
        while self._peek() not in "]}":
            entry = self._read_entry(span, next(numbers) if is_list else None)
            if self._peek() == ",":
                entry.comma = self._at
                self._at += 1
        self._at += 1

    def _peek(self) -> str:
        """Skips spaces and comments, and returns the next character, or "" at the end."""
        self._take(_GAP)
        return self._text[self._at : self._at + 1]

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._at)
        assert found
        self._at = found.end()
        return found[0]


def _parts_of(key: str) -> KeyPath:
    """Splits a key, which may be dotted, quoted, or both."""
    parts, value = [], tomli.loads(f"{key} = 0")
    while value:
        ((name, value),) = value.items()
        parts.append(name)
    return tuple(parts)
