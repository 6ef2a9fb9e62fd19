"""Encodes a spec and an outcome, which a room sends and a suspended round stores.

Each decoder checks every range, and raises Unreadable for an invalid message.
"""

from collections import Counter
from dataclasses import fields
from typing import Annotated, Any

from msgspec import Meta, defstruct, msgpack, structs

from eatgrow.protocol.blocks import parse
from eatgrow.protocol.cross_checks import check_outcome
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import RoundSpec
from eatgrow.protocol.stored_spec import StoredSpec, restore_spec, store_spec
from eatgrow.rules.ranges import MAX_SCENERY, Count, Word

# The receiver has the spec already, and msgspec cannot decode a Counter.
_SENT = {field.name: field.type for field in fields(Outcome) if field.name != "spec"}
_SENT["stats"] = Annotated[dict[Word, Count], Meta(max_length=MAX_SCENERY)]
# A snapshot holds the outcome of a person who has left, with these names.
_STORED_AS = {"entrant_count": "field", "played_to_end": "ended", "mutations": "build"}
_SentOutcome: Any = defstruct("SentOutcome", _SENT.items(), rename=_STORED_AS)


def encode_spec(spec: RoundSpec) -> bytes:
    return msgpack.encode(store_spec(spec))


def decode_spec(data: bytes) -> RoundSpec:
    return restore_spec(parse(data, StoredSpec))


def encode_outcome(outcome: Outcome) -> bytes:
    return msgpack.encode({_STORED_AS.get(name, name): getattr(outcome, name) for name in _SENT})


def decode_outcome(data: bytes, spec: RoundSpec) -> Outcome:
    sent = structs.asdict(parse(data, _SentOutcome))
    sent["stats"] = Counter(sent["stats"])
    check_outcome(outcome := Outcome(spec, **sent))
    return outcome
