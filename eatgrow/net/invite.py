"""An invite: one word that says where a room is, pins its host and holds its secret.

It is EAG, the version's digit, two characters that count the rest, and then bytes in Crockford's
base 32, which end with a CRC-32. Later versions must keep that frame, so that this one can tell
them from damage.
"""

import re
import unicodedata
import zlib
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from io import BytesIO
from ipaddress import ip_address

from eatgrow.protocol.online.addresses import DEFAULT_PORT, Address, is_one_computer, parse_ip

VERSION = 1
FINGERPRINT_BYTES = 16
SECRET_BYTES = 8  # Only the host can check a guess, and it limits how often it is asked.
MAX_ADDRESSES = 6
MAX_PASTED = 100_000  # characters, with whatever a chat has added

_PREFIX = "EAG"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)} | {"O": 0, "I": 1, "L": 1}
_COUNT_DIGITS = 2
_CHECK_BYTES = 4
_MOST_TRIED = 50  # beginnings of invites in one text
_START = re.compile(rf"{_PREFIX}([1-9])")
_NOT_DIGITS = re.compile(r"[^0-9A-Z]+")
_INVISIBLE = re.compile(r"[\xad\u200b-\u200f\u2060\ufeff]")


class InviteProblem(Enum):
    MISSING = auto()  # the text holds no invite
    CUT = auto()  # a part of it is missing
    DAMAGED = auto()
    TOO_NEW = auto()  # a later release made it
    SEVERAL = auto()  # the text holds invites that differ


class BadInvite(Exception):
    def __init__(self, problem: InviteProblem) -> None:
        super().__init__(problem)
        self.problem = problem


class _Tag(IntEnum):
    """Says what follows in an invite. A port holds for all the addresses after it."""

    KEYS = 0
    PORT = 1
    NAME = 2
    IPV4 = 4
    IPV6 = 16


@dataclass(frozen=True)
class Invite:
    addresses: tuple[Address, ...]
    fingerprint: bytes  # of the host's public key
    secret: bytes = field(repr=False)

    def __str__(self) -> str:
        data = _pack_addresses(self.addresses) + bytes([_Tag.KEYS]) + self.fingerprint + self.secret
        return frame(VERSION, data)

    @staticmethod
    def parse(text: str) -> "Invite":
        """Finds the invite in a text, whatever a chat has done to it. Raises BadInvite."""
        text = unicodedata.normalize("NFKC", text[:MAX_PASTED]).upper()
        squeezed = _NOT_DIGITS.sub("", text)
        starts = list(_START.finditer(squeezed))[:_MOST_TRIED]
        found = {_unframe(int(start[1]), squeezed[start.end() :]) for start in starts}
        whole = [each for each in found if each is not None]
        if not whole:
            raise BadInvite(_diagnose(text))
        if len(whole) > 1:
            raise BadInvite(InviteProblem.SEVERAL)
        version, data = whole[0]
        if version > VERSION:
            raise BadInvite(InviteProblem.TOO_NEW)
        return _unpack(data)


def frame(version: int, data: bytes) -> str:
    data += _checksum(version, data)
    count = -(-len(data) * 8 // 5)
    return f"{_PREFIX}{version}{_spell(count, _COUNT_DIGITS)}{_spell(int.from_bytes(data), count)}"


def _unframe(version: int, text: str) -> tuple[int, bytes] | None:
    """Returns the version and the data, if the text goes on as a whole invite does."""
    try:
        count = _read(text[:_COUNT_DIGITS])
        checked = _read(text[_COUNT_DIGITS : _COUNT_DIGITS + count]).to_bytes(count * 5 // 8)
    except (KeyError, OverflowError):
        return None
    data, check = checked[:-_CHECK_BYTES], checked[-_CHECK_BYTES:]
    return (version, data) if check == _checksum(version, data) else None


def _diagnose(text: str) -> InviteProblem:
    """Says what is wrong with a text that holds no whole invite."""
    visible = _INVISIBLE.sub("", text)
    unwrapped = "".join(line.strip("> \t") for line in visible.splitlines())
    word = re.search(rf"{_PREFIX}\d(\w*)", unwrapped)
    if word is None:
        # A long word of letters and digits is an invite that has lost its beginning.
        is_remnant = re.search(r"(?<![\w/=])(?=[A-Z]*\d)[0-9A-Z]{40}", visible)
        return InviteProblem.DAMAGED if is_remnant else InviteProblem.MISSING
    count, rest = word[1][:_COUNT_DIGITS], word[1][_COUNT_DIGITS:]
    if any(digit not in _VALUES for digit in count):
        return InviteProblem.DAMAGED
    return InviteProblem.CUT if not rest or len(rest) < _read(count) else InviteProblem.DAMAGED


def _checksum(version: int, data: bytes) -> bytes:
    return zlib.crc32(bytes([version]) + data).to_bytes(_CHECK_BYTES, "little")


def _spell(number: int, digits: int) -> str:
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(digits)))


def _read(digits: str) -> int:
    return sum(_VALUES[digit] << 5 * place for place, digit in enumerate(reversed(digits)))


def _pack_addresses(addresses: tuple[Address, ...]) -> bytes:
    data, last_port = b"", DEFAULT_PORT
    for host, port in addresses:
        if port != last_port:
            data += bytes([_Tag.PORT]) + port.to_bytes(2)
            last_port = port
        if ip := parse_ip(host):
            data += bytes([len(ip.packed)]) + ip.packed
        else:
            data += bytes([_Tag.NAME, len(host)]) + host.encode("ascii")
    return data


def _unpack(data: bytes) -> Invite:
    """The checksum has passed, but anyone can make one, so the contents are checked too."""
    reader, port = BytesIO(data), DEFAULT_PORT
    addresses: list[Address] = []

    def take(count: int) -> bytes:
        if len(part := reader.read(count)) < count:
            raise BadInvite(InviteProblem.DAMAGED)
        return part

    while (tag := take(1)[0]) != _Tag.KEYS:
        match tag:
            case _Tag.PORT:
                port = int.from_bytes(take(2))
            case _Tag.NAME:
                addresses.append((take(take(1)[0]).decode("ascii", "replace"), port))
            case _Tag.IPV4 | _Tag.IPV6:
                addresses.append((str(ip_address(take(tag))), port))
            case _:
                raise BadInvite(InviteProblem.DAMAGED)
    fingerprint, secret = take(FINGERPRINT_BYTES), take(SECRET_BYTES) + reader.read()
    can_dial = all(port and is_one_computer(host) for host, port in addresses)
    if not (can_dial and 0 < len(addresses) <= MAX_ADDRESSES):
        raise BadInvite(InviteProblem.DAMAGED)
    return Invite(tuple(addresses), fingerprint, secret)
