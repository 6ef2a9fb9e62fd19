"""Finds the line of a level file that a mistake is on."""

import re
import tomllib
from collections import Counter

from eatgrow.play.level_format.quoting import excerpt
from eatgrow.play.level_format.table import Place

LONGEST_SHOWN = 100
MOST_LOOKS_BACK = 20  # each one reads the file again
HEADER = re.compile(r"""\s*(\[\[?)\s*["']?([\w.-]+)["']?\s*\]\]?\s*(#.*)?$""")
ASSIGNMENT = re.compile(r"""\s*["']?([\w.-]+)["']?\s*=""")


def is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return False
    return True


def cite(lines: list[str], index: int, column: int = 0) -> str:
    line = lines[index].replace("\t", " ")
    column -= len(line) - len(line.lstrip(" "))
    return f"(line {index + 1}: {excerpt(line.strip(' '), column, LONGEST_SHOWN)})"


def cite_place(lines: list[str], place: Place) -> str:
    """The line that sets a place, or else the nearest thing that holds it; empty if none does."""
    found: dict[Place, int] = {}
    table: Place = ()
    counts: Counter[str] = Counter()
    for index, line in enumerate(lines):
        if header := HEADER.match(line):
            counts[name := header[2]] += 1
            table = (name, counts[name]) if header[1] == "[[" else tuple(name.split("."))
            found.setdefault((name,), index)
            found.setdefault(table, index)
        elif assignment := ASSIGNMENT.match(line):
            found.setdefault((*table, *assignment[1].split(".")), index)
    holder = next((place[:n] for n in range(len(place), 0, -1) if place[:n] in found), None)
    if holder is None:
        return ""
    index = found[holder]
    if len(lines[index]) > LONGEST_SHOWN or not is_toml(lines[index]):
        return f"(line {index + 1})"  # a part of a list could be the wrong part
    return cite(lines, index)


def statement_start(lines: list[str], index: int) -> int:
    """Where the statement begins that a line is part of. A list may run over many lines."""
    starts = [n for n in range(index) if ASSIGNMENT.match(lines[n])][-MOST_LOOKS_BACK:]
    return next((n for n in (index, *starts[::-1]) if is_toml("\n".join(lines[:n]))), index)
