"""How a message repeats what a level's author typed: as typed, on one line, and harmless."""

import unicodedata

from eatgrow.levels.errors import LONGEST_QUOTE
from eatgrow.rules.text import escape_unsafe

_CONTROLS = {"\t": "tab", "\n": "line break", "\r": "line break", "\x1b": "escape"}


def character_name(character: str) -> str:
    name = _CONTROLS.get(character) or unicodedata.name(character, "control character").lower()
    return f"U+{ord(character):04X} ({name})"


def excerpt(text: str, around: int = 0, longest: int = LONGEST_QUOTE) -> str:
    """Returns all of a short text, or the part of a long one around an index."""
    start = max(0, min(around - longest // 2, len(text) - longest))
    end = start + longest
    return f"{'...' * (start > 0)}{escape_unsafe(text[start:end])}{'...' * (end < len(text))}"


def quote(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f'"{excerpt(value)}"'
        case list():
            return excerpt(f"[{', '.join(map(quote, value))}]")
        case dict():
            return "a table"
        case int() if abs(value) > 10**20:  # Python refuses to print a long enough one
            return "a huge number"
    return str(value)
