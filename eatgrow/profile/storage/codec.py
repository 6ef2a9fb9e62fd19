"""Turns a profile into the bytes of its file, and any bytes into a profile or a reason why not."""

import json
from contextlib import suppress
from typing import Any

from eatgrow.profile.data import CHECKS, MOST, Profile
from eatgrow.profile.storage.checks import Invalid, whole

FORMAT_VERSION = 1
LARGEST_FILE = 5_000_000  # bytes
DEEPEST_NESTING = 32
REQUIRED = ("version", "lives", "coins")


class Damaged(Exception):
    """Says what the file is, to follow "it is": "empty", for one."""


class TooNew(Exception):
    pass


def encode(profile: Profile) -> bytes:
    known = {name: getattr(profile, name) for name in CHECKS}
    document = {"version": FORMAT_VERSION} | known | profile.unknown
    data = json.dumps(document, indent=2).encode() + b"\n"
    if len(data) > LARGEST_FILE:
        compact = json.dumps(document, separators=(",", ":"), ensure_ascii=False)
        data = compact.encode(errors="backslashreplace")
    if len(data) > LARGEST_FILE:
        raise OSError("the profile would be larger than 5 MB")
    return data


def decode(data: bytes, fallback: Profile) -> tuple[Profile, list[str]]:
    """The profile, and the names of the bad fields that `fallback` had to mend."""
    document = _parse(data)
    bad = [name for name in REQUIRED if name not in document]
    try:
        if whole(1, MOST)(document.get("version", FORMAT_VERSION)) > FORMAT_VERSION:
            raise TooNew
    except Invalid:
        bad.append("version")
    if len(bad) == len(REQUIRED):
        raise Damaged("not a profile")

    values = {name: getattr(fallback, name) for name in bad if name in CHECKS}
    for name in filter(document.__contains__, CHECKS):
        try:
            values[name] = CHECKS[name](document[name])
        except Invalid as error:
            values[name] = _mended(getattr(fallback, name), error.salvage)
            bad.append(name)
    unknown = {key: document[key] for key in document if key not in CHECKS and key != "version"}
    return Profile(**values, unknown=unknown), bad


def sound_profile(data: bytes | None) -> Profile | None:
    """The profile in these bytes, if there is nothing wrong with it."""
    with suppress(Damaged, TooNew):
        profile, bad_fields = decode(data or b"", Profile())
        return None if bad_fields else profile
    return None


def _mended(fallback: Any, salvage: object) -> Any:
    if isinstance(salvage, dict):
        return fallback | salvage
    if isinstance(salvage, list):
        return list(dict.fromkeys(fallback + salvage))
    return fallback


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_FILE:
        raise Damaged("larger than 5 MB")
    if not data.strip():
        raise Damaged("empty")
    try:
        try:
            document = json.loads(data)  # it recognises UTF-8, -16 and -32, with or without a BOM
        except UnicodeDecodeError:
            document = json.loads(data.decode("cp1252"))  # what Windows editors call ANSI
    except RecursionError:
        raise Damaged("nested too deeply") from None
    except ValueError:
        raise Damaged("cut short or not JSON") from None
    if not isinstance(document, dict):
        raise Damaged("not a profile")
    level: list[Any] = [document]
    for _ in range(DEEPEST_NESTING):
        entries = (each.values() if isinstance(each, dict) else each for each in level)
        level = [entry for group in entries for entry in group if isinstance(entry, dict | list)]
    if level:
        raise Damaged("nested too deeply")
    return document
