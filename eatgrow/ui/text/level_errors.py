"""The words for a mistake in a level. The command line uses them too, so they need no Qt.

Each message is one line, and follows the name of a file. `{key}` is the place of the mistake.
"""

from collections.abc import Callable
from pathlib import Path
from string import Formatter
from typing import Any

from eatgrow.levels.errors import LONGEST_QUOTED_LINE, Code, KeyPath, LevelError, Mistake
from eatgrow.rules.text import escape_unsafe
from eatgrow.ui.text.quoting import character_name, excerpt, quote

MESSAGES = {
    Code.NO_SUCH_FILE: "does not exist; a level is a TOML file",
    Code.NOT_A_FILE: "is not a file; a level is a TOML file",
    Code.UNREADABLE: "cannot be read: {cause}",
    Code.NOT_TEXT: "must be saved as UTF-8 or UTF-16 text",
    Code.TOO_BIG: "is too big; a level has at most {most:,} bytes",
    Code.LINE_TOO_LONG: "line {number} must have at most {most:,} characters",
    Code.NESTED_TOO_DEEPLY: "is nested too deeply; a level has no lists inside lists",
    Code.FILE_GONE: "its file has gone or been emptied, so nothing was renamed",
    Code.DAMAGED_DRAFT: (
        "This unsaved work is damaged, out of reach, or from a newer version of the game"
    ),
    Code.EMPTY: "is empty",
    Code.LINE_BREAKS_LOST: "has lost its line breaks; ask for it in a code block, or as a file",
    Code.SEVERAL_LEVELS: "holds {count} levels; paste one at a time",
    Code.LINE_OUTSIDE_MARKS: (
        "has a line outside {first} and {last}; move it between them, or delete it ({line:excerpt})"
    ),
    Code.FIRST_MARK_MISSING: "is cut off: its first line, {mark}, is missing",
    Code.LAST_MARK_MISSING: "is cut off: its last line, {mark}, is missing",
    Code.CODE_FENCE_MISSING: "is cut off: the ``` at one end of it is missing",
    Code.WRONG_BRACKETS: "{name} has the wrong brackets; write {header}",
    Code.NAME_BELOW_TABLE: "name is missing; the level's own must be above the first [table]",
    Code.BELONGS_AT_TOP: "{name} is below {header}; move it above the first [table]",
    Code.BELONGS_IN_TABLE: "{name} belongs below {header}; move it there",
    Code.UNKNOWN_KEY: "{name:quoted} is not a key; the keys are {keys:list}",
    Code.UNKNOWN_KEY_IN_TABLE: (
        "{name:quoted} is not a key of {table:place}; the keys are {keys:list}"
    ),
    Code.MISSPELT_KEY: "{name:quoted} is not a key; write {guess}",
    Code.MISSPELT_KEY_IN_TABLE: "{name:quoted} is not a key of {table:place}; write {guess}",
    Code.MISSING: "{key} is missing; it must be {allowed}",
    Code.WRONG_VALUE: "{key} must be {allowed}, not {value:quoted}",
    Code.IN_QUOTES: "{key} must be {allowed} without quotes, not {value:quoted}",
    Code.NOT_A_LIST: "{key} must be {allowed}, in [square brackets], not {value:quoted}",
    Code.WRONG_LENGTH: "{key} must be {allowed}, but has {length}",
    Code.HARMFUL_TEXT: "{key} must not hold {found:character}, as {value:quoted} does",
    Code.A_NUMBER: "a whole number from {low} to {high}",
    Code.A_FLAG: "true or false",
    Code.A_CHOICE: "one of {choices:list}",
    Code.A_TEXT: "1 to {longest} characters",
    Code.A_QUOTED_TEXT: "1 to {longest} characters in quotes",
    Code.A_TABLE: "a {header} table",
    Code.NUMBERS: "a list of {most} whole numbers from {low} to {high}",
    Code.CHOICES: "a list of up to {most} of {choices:list}",
    Code.TEXTS: "a list of up to {most} texts",
    Code.TABLES: "up to {most} {header} tables",
    Code.TOO_MANY: "{key} must count at most {most} in all, not {total}",
    Code.TOO_MANY_WITH_PLACED: (
        "{key} must be at most {most} with those that are placed, not {total}"
    ),
    Code.TOO_MANY_POWER_UPS: "{key} must bring the power-ups to at most {most}, not {total}",
    Code.TOO_MANY_POSTS: "{key} must have at most {most} posts in all, not {total}",
    Code.TOO_MANY_BOSSES: "{key} must include at most {most} bosses, not {total}",
    Code.NEEDS_MARKED: (
        "{key} must include {fewest} to {most} with marked = true for the goal {goal}, not {total}"
    ),
    Code.NEEDS_ONE_MARKED: (
        "{key} must include exactly 1 with marked = true for the goal {goal}, not {total}"
    ),
    Code.NEEDS_MINES: "{key} must be from 1 to {most} for the goal topple",
    Code.NEEDS_BOSS: "{key} must include a boss for the goal defeat: one of {bosses:list}",
    Code.NEEDS_BEE: "{key} must include a bumblebee for the goal bee",
    Code.BOSS_UNBEATABLE: "{key} is {kind}, who can be beaten only with {needs}; add some",
    Code.HEALTH_WITHOUT_BOSS: "{key} must be left out; only a boss has it, and {kind} is none",
    Code.TARGET_NOT_TAKEN: "{key} must be left out; only the goals {goals:list} take one",
    Code.RIVALS_EAT_FOOD: "{key} must be left out for the goal clear, as they would eat the food",
    Code.BORDER_TAKES_FOOD: "{key} must be left out for the goal clear, as it would take the food",
    Code.STAR_SIZES_ORDER: "{key} must be two sizes, the smaller first",
    Code.STAR_TIMES_ORDER: "{key} must be two numbers of seconds, the larger first",
    Code.EMPTY_BOX: "{key} must be [left, top, right, bottom] with left < right and top < bottom",
    Code.NO_FLOW: "{key} must have a direction, so not [0, 0]",
    Code.NOT_TOML: "is not valid TOML: {cause}",
    Code.STRAY_CHARACTER: "{found:character} cannot stand here; delete it",
    Code.CR_LINE_ENDS: "lines end in CR alone; save the file with LF or CRLF",
    Code.TABLE_SET_TWO_WAYS: "{name} is set above in another way; write {header} each time",
    Code.TABLE_TWICE: "{header} is given twice; put all its keys below one",
    Code.KEY_TWICE: "{name} is given twice; keep one",
    Code.KEY_TWICE_IN_ENTRY: (
        "{name} is given twice; keep one, or start another {header} above this line"
    ),
    Code.GIVEN_TWICE: "this is given twice; keep one",
    Code.WRONG_COMMENT: "a comment starts with #",
    Code.WRONG_HEADER: "a table starts with a line of its own: {headers:list}",
    Code.NOT_A_STATEMENT: (
        'write key = value, as in side = 2000 or name = "Pond"; a comment starts with #'
    ),
    Code.TABLE_AS_KEY: "write {header} on a line of its own, and key = value on each line below",
    Code.NO_VALUE: "{name} has no value; write one after {name} =, on the same line",
    Code.WRONG_SIGN: "a key is followed by one =",
    Code.SPACE_IN_KEY: "a key has no spaces",
    Code.TEXT_AFTER_VALUE: "only a # comment may follow a value",
    Code.UNCLOSED_TEXT: "this text is never closed; end it with {quotes}",
    Code.UNCLOSED_LIST: "this list is never closed; write ] after its last entry",
    Code.UNCLOSED_BRACE: "a {{ above is never closed; write }} after its last value",
    Code.COMMA_OR_BRACE_MISSING: (
        "a comma or a }} is missing above this line, or its key is given twice"
    ),
    Code.COMMA_MISSING: "a comma is missing; write one after the entry before this one",
    Code.WRONG_SEPARATOR: "entries have one comma between them",
    Code.LIST_BRACKETS_MISSING: "a list needs one [ before it and one ] after it",
    Code.WRONG_ENTRY: "the entry {entry} is wrong: {mistake}",
    Code.WRONG_FLAG: "{name} is true or false, in small letters",
    Code.WRONG_NUMBER: "a number is whole and in digits alone, with no comma or unit",
    Code.QUOTE_MISSING: "text needs a quote at each end",
    Code.CURLY_QUOTES: "quotes must be straight, not curly",
    Code.QUOTE_INSIDE: 'text goes in "double quotes", with \\ before each " or \\ inside',
    Code.WITH_EXAMPLE: "{mistake}; write {example}",
    Code.WITH_ALTERNATIVE: "{mistake}, or write {guess}",
}
AT_LINE = "{mistake} (line {number})"
AT_QUOTED_LINE = "{mistake} (line {number}: {text})"
IN_SOURCE = "{source}: {mistake}"


def level_error_text(error: LevelError, source: Path | str | None = None) -> str:
    """Returns the message. `source` names the file, or whatever else the level came from."""
    text = _Wording(error.place).format("{}", error.mistake)
    if (line := error.line) and line.text is not None:
        shown = excerpt(line.text, line.column, LONGEST_QUOTED_LINE)
        text = AT_QUOTED_LINE.format(mistake=text, number=line.number, text=shown)
    elif line:
        text = AT_LINE.format(mistake=text, number=line.number)
    return escape_unsafe(IN_SOURCE.format(source=source, mistake=text) if source else text)


class _Wording(Formatter):
    """Fills in a message. The word after a colon in its braces says how to show that value."""

    def __init__(self, place: KeyPath) -> None:
        self._key = _place_name(place)

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Mistake):
            return self.format(MESSAGES[value.code], key=self._key, **value.values)
        show = _STYLES.get(format_spec)
        return show(value) if show else format(value, format_spec)


def _place_name(place: KeyPath) -> str:
    return "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in place).removeprefix(".")


_STYLES: dict[str, Callable[[Any], str]] = {
    "quoted": quote,
    "excerpt": excerpt,
    "character": character_name,
    "place": _place_name,
    "list": ", ".join,
}
