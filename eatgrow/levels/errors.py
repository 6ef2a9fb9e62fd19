"""What can be wrong with a level, as codes with values. ui/text/level_errors.py has the words."""

from enum import Enum, auto
from typing import NamedTuple

LONGEST_QUOTE = 160  # characters; a hint of nearly three times its limit is still quoted whole
LONGEST_QUOTED_LINE = 100

KeyPath = tuple[str | int, ...]  # the keys that lead to a value, with entries numbered from 1


class Code(Enum):
    # The file as a whole
    NO_SUCH_FILE = auto()
    NOT_A_FILE = auto()
    UNREADABLE = auto()
    NOT_TEXT = auto()
    TOO_BIG = auto()
    LINE_TOO_LONG = auto()
    NESTED_TOO_DEEPLY = auto()
    FILE_GONE = auto()
    DAMAGED_DRAFT = auto()
    # Pasted text
    EMPTY = auto()
    LINE_BREAKS_LOST = auto()
    SEVERAL_LEVELS = auto()
    LINE_OUTSIDE_MARKS = auto()
    FIRST_MARK_MISSING = auto()
    LAST_MARK_MISSING = auto()
    CODE_FENCE_MISSING = auto()
    # Keys in the wrong place
    WRONG_BRACKETS = auto()
    NAME_BELOW_TABLE = auto()
    BELONGS_AT_TOP = auto()
    BELONGS_IN_TABLE = auto()
    UNKNOWN_KEY = auto()
    UNKNOWN_KEY_IN_TABLE = auto()
    MISSPELT_KEY = auto()
    MISSPELT_KEY_IN_TABLE = auto()
    # Single values
    MISSING = auto()
    WRONG_VALUE = auto()
    IN_QUOTES = auto()
    NOT_A_LIST = auto()
    WRONG_LENGTH = auto()
    HARMFUL_TEXT = auto()
    # What a key allows, which the codes for single values carry as `allowed`
    A_NUMBER = auto()
    A_FLAG = auto()
    A_CHOICE = auto()
    A_TEXT = auto()
    A_QUOTED_TEXT = auto()
    A_TABLE = auto()
    NUMBERS = auto()
    CHOICES = auto()
    TEXTS = auto()
    TABLES = auto()
    # Values that do not go together
    TOO_MANY = auto()
    TOO_MANY_WITH_PLACED = auto()
    TOO_MANY_POWER_UPS = auto()
    TOO_MANY_POSTS = auto()
    TOO_MANY_BOSSES = auto()
    NEEDS_MARKED = auto()
    NEEDS_ONE_MARKED = auto()
    NEEDS_MINES = auto()
    NEEDS_BOSS = auto()
    NEEDS_BEE = auto()
    BOSS_UNBEATABLE = auto()
    HEALTH_WITHOUT_BOSS = auto()
    TARGET_NOT_TAKEN = auto()
    RIVALS_EAT_FOOD = auto()
    BORDER_TAKES_FOOD = auto()
    STAR_SIZES_ORDER = auto()
    STAR_TIMES_ORDER = auto()
    EMPTY_BOX = auto()
    NO_FLOW = auto()
    # Lines that are not TOML
    NOT_TOML = auto()
    STRAY_CHARACTER = auto()
    CR_LINE_ENDS = auto()
    TABLE_SET_TWO_WAYS = auto()
    TABLE_TWICE = auto()
    KEY_TWICE = auto()
    KEY_TWICE_IN_ENTRY = auto()
    GIVEN_TWICE = auto()
    WRONG_COMMENT = auto()
    WRONG_HEADER = auto()
    NOT_A_STATEMENT = auto()
    TABLE_AS_KEY = auto()
    NO_VALUE = auto()
    WRONG_SIGN = auto()
    SPACE_IN_KEY = auto()
    TEXT_AFTER_VALUE = auto()
    UNCLOSED_TEXT = auto()
    UNCLOSED_LIST = auto()
    UNCLOSED_BRACE = auto()
    COMMA_OR_BRACE_MISSING = auto()
    COMMA_MISSING = auto()
    WRONG_SEPARATOR = auto()
    LIST_BRACKETS_MISSING = auto()
    WRONG_ENTRY = auto()
    WRONG_FLAG = auto()
    WRONG_NUMBER = auto()
    QUOTE_MISSING = auto()
    CURLY_QUOTES = auto()
    QUOTE_INSIDE = auto()
    # Another Mistake, with what to write to mend it
    WITH_EXAMPLE = auto()
    WITH_ALTERNATIVE = auto()


class Mistake:
    """A code with the values that its words need. A value may be another Mistake."""

    def __init__(self, code: Code, **values: object) -> None:
        self.code = code
        self.values = values


class Line(NamedTuple):
    number: int
    text: str | None  # None if the line is not worth quoting
    column: int = 0


class LevelError(ValueError):
    """A mistake in a level, with its place among the keys and its line in the file, if known."""

    def __init__(self, mistake: Mistake, place: KeyPath = (), line: Line | None = None) -> None:
        super().__init__(mistake.code.name, place, mistake.values)
        self.mistake, self.place, self.line = mistake, place, line
