"""Turns a profile into the bytes of its file, and any bytes into a profile or a reason why not."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any

from eatgrow.profile.checks import Count, Invalid, check_for, only_if
from eatgrow.profile.data import CHECKS, Profile
from eatgrow.profile.notices import Cause, Fault, StorageError

FORMAT_VERSION = 1
LARGEST_FILE = 5_000_000  # bytes
DEEPEST_NESTING = 32
REQUIRED = ("version", "lives", "coins")
_check_version = check_for(Annotated[Count, only_if(lambda version: version >= 1)])


class Damaged(Exception):
    def __init__(self, fault: Fault) -> None:
        self.cause = Cause(fault)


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
        raise StorageError(Fault.PROFILE_WOULD_BE_TOO_LARGE)
    return data


class ProfileEncoder:
    """Remembers its last result, as a save writes the same profile to three files."""

    def __init__(self) -> None:
        self._last: tuple[Profile, bytes] | None = None

    def encode(self, profile: Profile) -> bytes:
        if self._last is None or self._last[0] is not profile:
            self._last = profile, encode(profile)
        return self._last[1]


def decode(data: bytes, fallback: Profile) -> tuple[Profile, list[str]]:
    """Returns the profile, and the names of the bad fields, whose values `fallback` supplied."""
    document = _parse(data)
    bad = [name for name in REQUIRED if name not in document]
    try:
        if _check_version(document.get("version", FORMAT_VERSION)) > FORMAT_VERSION:
            raise TooNew
    except Invalid:
        bad.append("version")
    if len(bad) == len(REQUIRED):
        raise Damaged(Fault.NOT_A_PROFILE)

    values = {name: getattr(fallback, name) for name in bad if name in CHECKS}
    for name in filter(document.__contains__, CHECKS):
        try:
            values[name] = CHECKS[name](document[name])
        except Invalid as error:
            values[name] = _repaired(getattr(fallback, name), error.salvage)
            bad.append(name)
    unknown = {key: document[key] for key in document if key not in CHECKS and key != "version"}
    return Profile(**values, unknown=unknown), bad


@lru_cache(maxsize=1)  # at a launch, the file, its backup and a copy usually have the same bytes
def valid_profile(data: bytes | None) -> Profile | None:
    """Returns the profile in these bytes, or None if anything is wrong with it."""
    with suppress(Damaged, TooNew):
        profile, bad_fields = decode(data or b"", Profile())
        return None if bad_fields else profile
    return None


def is_damaged(data: bytes) -> bool:
    """Whether no profile at all can be read from these bytes. Raises TooNew."""
    try:
        decode(data, Profile())
    except Damaged:
        return True
    return False


def _repaired(fallback: Any, salvage: object) -> Any:
    if isinstance(salvage, dict):
        return fallback | salvage
    if isinstance(salvage, list):
        return list(dict.fromkeys(fallback + salvage))
    return fallback


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_FILE:
        raise Damaged(Fault.PROFILE_TOO_LARGE)
    if not data.strip():
        raise Damaged(Fault.PROFILE_EMPTY)
    try:
        try:
            document = json.loads(data)  # it recognises UTF-8, -16 and -32, with or without a BOM
        except UnicodeDecodeError:
            document = json.loads(data.decode("cp1252"))  # Windows editors call this ANSI
    except RecursionError:
        raise Damaged(Fault.PROFILE_TOO_DEEP) from None
    except ValueError:
        raise Damaged(Fault.PROFILE_NOT_JSON) from None
    if not isinstance(document, dict):
        raise Damaged(Fault.NOT_A_PROFILE)
    level: list[Any] = [document]
    for _ in range(DEEPEST_NESTING):
        entries = (each.values() if isinstance(each, dict) else each for each in level)
        level = [entry for group in entries for entry in group if isinstance(entry, dict | list)]
    if level:
        raise Damaged(Fault.PROFILE_TOO_DEEP)
    return document
