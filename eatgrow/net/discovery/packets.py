"""The question and the answer. Every version must keep them, to be seen by the others."""

import struct
from typing import NamedTuple

from eatgrow.net.invite import FINGERPRINT_BYTES
from eatgrow.protocol.spec import plain_text

PORT = 27460
GROUPS = {4: "239.255.69.71", 6: "ff12::6561:7467"}  # by IP version
# Loopback has no multicast on some systems, so there each room takes one of these ports.
LOOPBACK_PORTS = range(PORT, PORT + 16)
RESCAN_SECONDS = 5  # how soon a new interface or address is noticed

NONCE_BYTES = 8
NAME_BYTES = 96
QUESTION_MARK = b"EatGrow?"
ANSWER_MARK = b"EatGrow!"
ANSWER = struct.Struct(f">8s{NONCE_BYTES}sH{FINGERPRINT_BYTES}sHBB?{NAME_BYTES}s")
# A question is as long as its answer, so a false sender's address multiplies no traffic.
QUESTION = struct.Struct(f">8s{NONCE_BYTES}s{ANSWER.size - 8 - NONCE_BYTES}x")


class Advert(NamedTuple):
    """What a room tells its neighbours. It has no address, so it cannot point at a third party."""

    version: int
    fingerprint: bytes
    port: int
    name: str
    people: int
    capacity: int
    needs_invite: bool


def encode_question(nonce: bytes) -> bytes:
    return QUESTION.pack(QUESTION_MARK, nonce)


def decode_question(packet: bytes) -> bytes | None:
    """Returns the nonce, which the answer must repeat."""
    if len(packet) < QUESTION.size or not packet.startswith(QUESTION_MARK):
        return None
    return bytes(QUESTION.unpack_from(packet)[1])


def encode_answer(nonce: bytes, advert: Advert) -> bytes:
    version, fingerprint, port, name, people, capacity, needs_invite = advert
    text = name.encode(errors="ignore")
    fields = version, fingerprint, port, people, capacity, needs_invite, text
    return ANSWER.pack(ANSWER_MARK, nonce, *fields)


def decode_answer(packet: bytes, nonce: bytes) -> Advert | None:
    if len(packet) < ANSWER.size or not packet.startswith(ANSWER_MARK + nonce):
        return None
    version, fingerprint, port, people, capacity, needs_invite, text = ANSWER.unpack_from(packet)[
        2:
    ]
    if port == 0 or capacity == 0 or people > capacity:
        return None
    name = plain_text(text.rstrip(b"\0").decode(errors="ignore"))
    return Advert(
        version, fingerprint, port, " ".join(name.split()), people, capacity, needs_invite
    )
