"""Finds the line of a level file that a mistake is on."""

import re

import tomli

from eatgrow.levels.errors import LONGEST_QUOTED_LINE, KeyPath, Line
from eatgrow.levels.toml.spans import COMMENT, STRING, spans_of

MAX_LOOKS_BACK = 20  # statements; trying each one parses the file again
HEADER = re.compile(r"""\s*(\[\[?)\s*["']?([\w.-]+)["']?\s*\]\]?\s*(#.*)?$""")
ASSIGNMENT = re.compile(r"""\s*["']?([\w.-]+)["']?\s*=""")


def is_toml(text: str) -> bool:
    try:
        tomli.loads(text)
    except (tomli.TOMLDecodeError, RecursionError):
        return False
    return True


def lines_of(text: str) -> list[str]:
    return text.replace("\r\n", "\n").split("\n")


def open_bracket(lines: list[str], start: int, index: int) -> tuple[str, int]:
    """Returns the innermost [ or { that is still open above a line, and the line that it is on."""
    text, opened = "\n".join(lines[start:index]), [("", start)]
    for token in re.finditer(rf"{STRING}|{COMMENT}|[][{{}}]", text):
        if token[0] in "[{":
            opened.append((token[0], start + text.count("\n", 0, token.start())))
        elif token[0] in "]}" and len(opened) > 1:
            opened.pop()
    return opened[-1]


def line_at(lines: list[str], index: int, column: int = 0) -> Line:
    line = lines[index].replace("\t", " ")
    indent = len(line) - len(line.lstrip(" "))
    return Line(index + 1, line.strip(" "), column - indent)


def line_of(text: str, place: KeyPath) -> Line | None:
    """Returns the line that sets a place, or else that of the nearest table that holds it."""
    found: dict[KeyPath, int] = {}
    for span in spans_of(text):
        for length in range(1, len(span.place) + 1):
            found.setdefault(span.place[:length], span.start)
    holder = next((place[:n] for n in range(len(place), 0, -1) if place[:n] in found), None)
    if holder is None:
        return None
    lines, index = lines_of(text), text.count("\n", 0, found[holder])
    if len(lines[index]) > LONGEST_QUOTED_LINE:
        return Line(index + 1, None)  # an excerpt of a long list could show the wrong entry
    return line_at(lines, index)


def statement_start(lines: list[str], index: int) -> int:
    """Returns the first line of the statement that a line is in. A list may run over many."""
    starts = [n for n in range(index) if ASSIGNMENT.match(lines[n])][-MAX_LOOKS_BACK:]
    return next((n for n in (index, *starts[::-1]) if is_toml("\n".join(lines[:n]))), index)
