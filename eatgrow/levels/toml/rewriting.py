"""Changes single values in the text of a level, so that all else stays as it was typed.

No change removes a comment: one that stood beside a removed value keeps its line.
"""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import tomli

from eatgrow.levels.errors import KeyPath
from eatgrow.levels.sharing import ENDS
from eatgrow.levels.toml.spans import Span, comments_in, spans_of

# A value of None removes a key or an entry. Setting the next free number of a list adds an entry.
Changes = Mapping[KeyPath, Any]


def rewritten(text: str, changes: Changes) -> str:
    for place, value in changes.items():
        for part, new in _differences(place, value_at(tomli.loads(text), place), value):
            text = _without(text, part) if new is None else _with(text, part, new)
    return text


def value_at(values: Any, place: KeyPath) -> Any:
    """Returns the value at a place, or None if it is not set."""
    for key in place:
        if isinstance(key, int):
            values = values[key - 1] if values and key <= len(values) else None
        else:
            values = values.get(key) if values else None
    return values


def _differences(place: KeyPath, old: Any, new: Any) -> Iterator[tuple[KeyPath, Any]]:
    """Yields each changed value. Lists go entry by entry, so that comments stay in place."""
    if not (isinstance(old, list) and isinstance(new, list) and new):
        if old != new:
            yield place, new
        return
    old = old.copy()
    while len(old) > len(new):
        index = next((n for n, entry in enumerate(new) if entry != old[n]), len(new))
        del old[index]
        yield (*place, index + 1), None
    for index, entry in enumerate(new):
        if old[index : index + 1] != [entry]:
            yield (*place, index + 1), entry


# Setting a value


def _with(text: str, place: KeyPath, value: Any) -> str:
    spans = spans_of(text)
    holders = [each for each in spans if _holds(each.place, place)]
    holder = holders[-1] if holders else None
    if holder and holder.value_start is not None:
        if holder.place != place:
            return _add_in_brackets(text, holder, _entry(place[len(holder.place) :], value))
        typed = _typed(value)
        if text[holder.value_start] == "'" and re.fullmatch(r'''"[^'\\]*"''', typed):
            typed = f"'{value}'"  # the author's kind of quotes is kept
        return text[: holder.value_start] + typed + text[holder.end :]
    if holder:
        last = (holder.children or [holder])[-1]
        return _add_below(text, last.end, _entry(place[len(holder.place) :], value))
    top = [each for each in spans if not (each.parent or each.is_header)]
    dotted = [each for each in top if each.place[0] == place[0]]
    if len(place) == 1 or dotted:
        return _add_below(text, (dotted or top)[-1].end, _entry(place, value))
    is_entry = isinstance(place[1], int)
    header = f"[[{place[0]}]]" if is_entry else f"[{place[0]}]"
    values = value if is_entry else {place[1]: value}
    lines = [_entry((key,), each) for key, each in values.items()]
    # In a file made from copied text, the mark that ends the level stays last.
    end = re.search(rf"\r?\n{ENDS}\s*\Z|(?:\r?\n)?\Z", text)
    assert end
    return _add_below(text, end.start(), "", header, *lines)


def _add_in_brackets(text: str, holder: Span, entry: str) -> str:
    closing = holder.end - 1
    if not holder.children:
        return text[:closing] + entry + text[closing:]
    last = holder.children[-1]
    before = text[_line_start(text, last.start) : last.start]
    indent = before if before.isspace() else " " * len(before)
    after = last.end if last.comma is None else last.comma + 1
    if "\n" in text[after:closing]:
        text = _add_below(text, after, indent + entry + "," * (last.comma is not None))
        return text if last.comma else text[:after] + "," + text[after:]
    gap = " " if before.strip() else _newline(text) + indent
    return f"{text[: last.end]},{gap}{entry}{text[last.end :]}"


def _add_below(text: str, index: int, *lines: str) -> str:
    """Inserts lines below the line that holds an index."""
    end = _line_end(text, index)
    return text[:end] + "".join(_newline(text) + line for line in lines) + text[end:]


def _entry(key: KeyPath, value: Any) -> str:
    if isinstance(key[0], int):
        return _typed(value)
    return f"{'.'.join(map(str, key))} = {_typed(value)}"


def _typed(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(_entry((key,), each) for key, each in value.items())}}}"
    return json.dumps(value, ensure_ascii=False)  # TOML spells the rest as JSON does


# Removing a value


def _without(text: str, place: KeyPath) -> str:
    span = next(each for each in spans_of(text) if each.place == place)
    holder = span.parent
    if span.is_header:
        for each in (*span.children[::-1], span):
            text = _cut(text, each.start, each.end)
        return _without_second_blank_line(text, _line_start(text, span.start))
    if not (holder and span.in_brackets):
        return _cut(text, span.start, span.end)
    if len(holder.children) == 1 and isinstance(holder.place[-1], str):
        return _without(text, holder.place)  # nothing would be left between its brackets
    if span.comma:
        return _cut(_cut(text, span.comma, span.comma + 1), span.start, span.end)
    comma = holder.children[-2].comma if len(holder.children) > 1 else None
    if comma is None:
        return _cut(text, span.start, span.end)
    # The comma before it goes too, as TOML 1.0 allows none before a }.
    if "\n" not in text[comma : span.start]:
        return _cut(text, comma, span.end)
    return _cut(_cut(text, span.start, span.end), comma, comma + 1)


def _cut(text: str, start: int, end: int) -> str:
    """Removes a stretch of text but not its comments. A line that is left empty goes too."""
    first, last = _line_start(text, start), _line_end(text, end)
    before, after = text[first:start], text[end:last]
    indent = before if before.isspace() else " " * len(before)
    comments = "".join(each + _newline(text) + indent for each in comments_in(text[start:end]))
    if not before or before[-1] in " \t[{" or comments:
        after = after.lstrip(" \t")
    line = before + comments + after
    if not after:
        line = line.rstrip()
    if not line.strip():
        return text[:first] + text[last:].partition("\n")[2]
    return text[:first] + line + text[last:]


def _without_second_blank_line(text: str, index: int) -> str:
    """Drops one of the two blank lines that meet where a table was removed."""
    above = text[:index]
    if re.search(r"\n\r?\n\Z", above) and re.match(r"\r?\n|\Z", text[index:]):
        return above.removesuffix("\n").removesuffix("\r") + text[index:]
    return text


def _holds(outer: KeyPath, place: KeyPath) -> bool:
    return place[: len(outer)] == outer


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def _line_end(text: str, index: int) -> int:
    """Returns the index of the line break, or of the end of the text."""
    return index + len(text[index:].partition("\n")[0].removesuffix("\r"))
