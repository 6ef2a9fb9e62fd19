"""What a player's text may hold. Anything is let through that does no harm on a screen or terminal.

`str.isprintable` is no use here: it refuses every space but one, the joiners that scripts and emoji
need, and whatever is newer than Python's own tables.
"""

import re
import unicodedata

UNNAMED = "ME"  # the name of a player who has given none
LONGEST_NAME = 12  # characters, as a reader counts them

_UNSAFE = re.compile(
    "["
    r"\x00-\x1f\x7f-\x9f"  # control characters
    r"\u2028\u2029"  # line and paragraph breaks
    r"\u202a-\u202e\u2066-\u2069"  # these turn round the text that follows them
    r"\ud800-\udfff\ufffe\uffff"  # not characters at all
    "]"
)
_UNSEEN = re.compile(
    "["
    r"\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufff0-\ufff8"  # Unicode says to ignore these
    r"\ufe00-\ufe0f\U000e0000-\U000e0fff"  # variation selectors and tags
    r"\u115f\u1160\u2800\u3164\uffa0\U0001d159"  # blanks that do not count as spaces
    "]"
)


def first_unsafe(text: str) -> str | None:
    found = _UNSAFE.search(text)
    return found[0] if found else None


def strip_unsafe(text: str) -> str:
    return _UNSAFE.sub("", text)


def escape_unsafe(text: str) -> str:
    """Returns the text with each unsafe character spelt out, as in <U+202E>."""
    return _UNSAFE.sub(lambda found: f"<U+{ord(found[0]):04X}>", text)


def name_key(name: str) -> str:
    """Returns what is seen of a name, so that an invisible mark cannot make two names differ."""
    seen = (each for each in _UNSEEN.sub("", name) if unicodedata.category(each).lower() != "cf")
    return "".join(unicodedata.normalize("NFKC", "".join(seen)).casefold().split())
