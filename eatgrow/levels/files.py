"""Reads level files: the campaign's, and a player's own."""

import json
from codecs import BOM_UTF16_BE, BOM_UTF32_BE
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from types import MappingProxyType

import tomli

from eatgrow.characters import first_characters
from eatgrow.levels.format.reader import read_level
from eatgrow.levels.format.table import Fits, LevelError
from eatgrow.levels.toml.advice import explain
from eatgrow.levels.toml.lines import cite_place
from eatgrow.rules.levels.level import Level
from eatgrow.rules.text import harmless

__all__ = [
    "LevelError",
    "campaign",
    "campaign_file",
    "decode",
    "encode_like",
    "fits",
    "load_level",
    "may_fit",
    "parse_level",
    "read_level_file",
]

SUFFIX = ".toml"
MOST_BYTES = 32_000
LONGEST_LINE = 1000  # tomli takes quadratic time over a long dotted key


def fits(text: str, most: int) -> bool:
    return may_fit(text, most) and first_characters(text, most) == text


def may_fit(text: str, most: int) -> bool:
    """As much as can be said without Qt, which knows what a reader sees as one character."""
    return len(text) <= most or not text.isascii()


@cache
def campaign() -> Mapping[str, Level]:
    """The game's own levels by their files' stems, in the order of play."""
    folder = files("eatgrow") / "assets" / "levels"
    names = sorted(entry.name for entry in folder.iterdir() if entry.name.endswith(SUFFIX))
    return MappingProxyType(
        {name.removesuffix(SUFFIX): _parse(name, (folder / name).read_bytes()) for name in names}
    )


def load_level(path: Path, fits: Fits = fits) -> Level:
    """Raises LevelError, whose text is one line that names the file."""
    return _parse(harmless(str(path)), read_level_file(path), fits)


def read_level_file(path: Path) -> bytes:
    """Raises LevelError."""
    name = harmless(str(path))
    try:
        if not path.is_file():  # also a pipe, which opening would wait for
            problem = "is not a file" if path.exists() else "does not exist"
            raise LevelError(f"{name}: {problem}; a level is a TOML file")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise LevelError(f"{name}: cannot be read: {error.strerror}") from None


def campaign_file(key: str) -> bytes:
    return (files("eatgrow") / "assets" / "levels" / f"{key}{SUFFIX}").read_bytes()


def _parse(name: str, data: bytes, fits: Fits = fits) -> Level:
    try:
        return parse_level(data, fits)
    except LevelError as error:
        raise LevelError(f"{name}: {error}") from None


def parse_level(data: bytes, fits: Fits = fits) -> Level:
    """Raises LevelError."""
    try:
        return _read(decode(data), fits)
    except UnicodeDecodeError:
        problem = "must be saved as UTF-8 or UTF-16 text"
    except RecursionError:
        problem = "is nested too deeply; a level has no lists inside lists"
    raise LevelError(problem)


def _read(text: str, fits: Fits) -> Level:
    try:
        return read_level(tomli.loads(text), fits)
    except tomli.TOMLDecodeError as error:
        raise LevelError(explain(text, str(error))) from None
    except LevelError as error:
        line = cite_place(text, error.place)
        raise LevelError(f"{error} {line}".rstrip()) from None


def encode_like(text: str, original: bytes) -> bytes:
    encoding = json.detect_encoding(original)
    if original.startswith((BOM_UTF16_BE, BOM_UTF32_BE)):  # or this machine's order is written
        return f"\ufeff{text}".encode(f"{encoding}-be")
    return text.encode(encoding)


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise LevelError(f"is too big; a level has at most {MOST_BYTES:,} bytes")
    text = data.decode(json.detect_encoding(data))
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise LevelError(f"line {number} must have at most {LONGEST_LINE:,} characters")
    return text
