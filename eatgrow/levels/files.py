"""Reads level files: the campaign's, and a player's own."""

import json
from codecs import BOM_UTF16_BE, BOM_UTF32_BE
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

import tomli

from eatgrow.assets import ASSETS
from eatgrow.levels.errors import Code, LevelError, Mistake
from eatgrow.levels.format.reader import fits_by_code_points, read_level
from eatgrow.levels.format.table import Fits
from eatgrow.levels.toml.advice import explain
from eatgrow.levels.toml.lines import line_of
from eatgrow.rules.levels.level import Level

SUFFIX = ".toml"
MAX_BYTES = 32_000
LONGEST_LINE = 1000  # tomli takes quadratic time over a long dotted key


@cache
def campaign() -> Mapping[str, Level]:
    """Returns the game's own levels by their files' stems, in the order of play."""
    names = sorted(each.name for each in (ASSETS / "levels").iterdir())
    keys = (name.removesuffix(SUFFIX) for name in names if name.endswith(SUFFIX))
    return MappingProxyType({key: _campaign_level(key) for key in keys})


def campaign_file(key: str) -> bytes:
    return (ASSETS / "levels" / f"{key}{SUFFIX}").read_bytes()


def _campaign_level(key: str) -> Level:
    try:
        return parse_level(campaign_file(key), fits_by_code_points)
    except LevelError as error:
        error.add_note(f"{key}{SUFFIX}")
        raise


def load_level(path: Path, fits: Fits = fits_by_code_points) -> Level:
    """Raises LevelError."""
    return parse_level(read_level_file(path), fits)


def read_level_file(path: Path) -> bytes:
    """Raises LevelError."""
    try:
        if not path.is_file():  # opening a pipe would hang
            raise LevelError(Mistake(Code.NOT_A_FILE if path.exists() else Code.NO_SUCH_FILE))
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise LevelError(Mistake(Code.UNREADABLE, cause=error.strerror)) from None


def parse_level(data: bytes, fits: Fits) -> Level:
    """Raises LevelError. The game passes the `fits` of characters.py, which needs Qt."""
    try:
        return _parse_text(decode(data), fits)
    except RecursionError:
        raise LevelError(Mistake(Code.NESTED_TOO_DEEPLY)) from None


def _parse_text(text: str, fits: Fits) -> Level:
    try:
        return read_level(tomli.loads(text), fits)
    except tomli.TOMLDecodeError as error:
        raise explain(text, str(error)) from None
    except LevelError as error:
        error.line = line_of(text, error.place)
        raise


def decode(data: bytes) -> str:
    """Returns the text of a level file. Raises LevelError."""
    if len(data) > MAX_BYTES:
        raise LevelError(Mistake(Code.TOO_BIG, most=MAX_BYTES))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise LevelError(Mistake(Code.NOT_TEXT)) from None
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise LevelError(Mistake(Code.LINE_TOO_LONG, number=number, most=LONGEST_LINE))
    return text


def encode_like(text: str, original: bytes) -> bytes:
    """Returns the text in the encoding and the byte order of another file."""
    encoding = json.detect_encoding(original)
    if original.startswith((BOM_UTF16_BE, BOM_UTF32_BE)):  # Python would use this machine's order
        return f"\ufeff{text}".encode(f"{encoding}-be")
    return text.encode(encoding)
