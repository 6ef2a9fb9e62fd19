"""The table of modes, and specs as they are stored."""

import msgspec
import pytest

from eatgrow.protocol.contests import Arena
from eatgrow.protocol.modes import MODES
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.protocol.stored_spec import StoredSpec, restore_spec, store_spec
from eatgrow.rules.modes.party_rules import PartyRules


def through_bytes(spec):
    data = msgspec.msgpack.encode(store_spec(spec))
    return restore_spec(msgspec.msgpack.decode(data, type=StoredSpec))


def party_of(count):
    people = tuple(Person(f"P{n}", hue=n % 12, team=n % 3) for n in range(count))
    return RoundSpec(Arena("easy", mode="teams", party_rules=PartyRules()), 7, people, party=True)


@pytest.mark.parametrize("count", [0, 1, 5, 64])
def test_a_stored_spec_holds_from_no_people_to_64(count):
    assert through_bytes(party_of(count)) == party_of(count)


def test_a_stored_spec_with_65_people_is_refused():
    with pytest.raises(msgspec.ValidationError, match="people"):
        through_bytes(party_of(65))


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_of_the_table_can_be_stored(mode):
    spec = RoundSpec(Arena(MODES[mode].rules.difficulties[-1], "huge", mode), 7)
    assert through_bytes(spec) == spec


@pytest.mark.parametrize(
    ("contest", "key"),
    [
        (Arena("hard"), "arena.hard"),
        (Arena("easy", "huge"), "huge.easy"),
        (Arena("pond", mode="league"), "league"),
        (Arena("normal", "huge", "teams"), "teams.huge.normal"),
        (Arena("easy", mode="survival"), "survival.standard.easy"),
    ],
)
def test_bests_stay_under_the_keys_that_profiles_hold(contest, key):
    assert contest.key == key
