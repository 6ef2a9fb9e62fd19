"""Specs and outcomes cross the wire whole, and one that is out of range is refused."""

import math
from collections import Counter
from dataclasses import replace

import pytest

from eatgrow.host.start import start_round
from eatgrow.protocol.commands import GiveUp
from eatgrow.protocol.contests import Arena, Classic, Evolve
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.messages import (
    decode_outcome,
    decode_spec,
    encode_outcome,
    encode_spec,
)
from eatgrow.protocol.outcome import Outcome, Portrait
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.evolve.journey import Journey
from tests.client.recordings import campaign_level

SPEC = RoundSpec(Classic(), 1)
VALID = Outcome(SPEC, 1.5, False, 30, Counter(rounds=1))
PORTRAIT = Portrait("Zoë", 0, "plain", None, 30)


@pytest.mark.parametrize(
    "contest", [Classic(), Arena("easy", mode="teams"), Evolve(), campaign_level(1)], ids=range(4)
)
def test_a_spec_and_an_outcome_arrive_as_they_were_sent(contest):
    round_ = start_round(RoundSpec(contest, 1))
    round_.step()
    round_.command(0, GiveUp())
    sent = round_.outcome(0)
    got = decode_outcome(encode_outcome(sent), decode_spec(encode_spec(sent.spec)))
    assert replace(got, podium=[*got.podium]) == replace(
        sent, podium=[*sent.podium], sizes=[*sent.sizes]
    )


@pytest.mark.parametrize(
    "change",
    [
        {"seconds": math.nan},
        {"score": -1},
        {"stars": 4},
        {"effort": 2},
        {"stats": Counter({"a b": 1})},
        {"podium": [PORTRAIT] * 4},
        {"podium": [PORTRAIT._replace(hue=12)]},
        {"podium": [PORTRAIT._replace(name="\x1b")]},
        {"mutations": {"wings": 1}},
        {"journey": Journey(scale=5)},
    ],
    ids=lambda change: next(iter(change)),
)
def test_an_outcome_that_is_out_of_range_is_refused(change):
    assert decode_outcome(encode_outcome(replace(VALID, podium=[PORTRAIT])), SPEC).score == 30
    with pytest.raises(Unreadable):
        decode_outcome(encode_outcome(replace(VALID, **change)), SPEC)


@pytest.mark.parametrize("decode", [decode_spec, lambda b: decode_outcome(b, SPEC)])
@pytest.mark.parametrize("data", [b"", b"\xc1", b"\x90"])
def test_bytes_that_are_no_message_are_refused(decode, data):
    with pytest.raises(Unreadable):
        decode(data)
