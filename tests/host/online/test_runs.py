"""Evolve in a room: who plays, choices that stop nobody, and comings and goings."""

import pytest
from msgspec import msgpack

from eatgrow.protocol.commands import Choose
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.messages import ToRound, encode_request
from eatgrow.protocol.online.room_state import Phase
from eatgrow.protocol.spec import Person
from eatgrow.protocol.streaming.messages import PickRequest
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.cocoons import TIME_TO_CHOOSE
from eatgrow.rules.evolve.journey import habitat_of, offer_to
from eatgrow.rules.geometry import Point
from tests.duos import beat_guardian, calm, eat
from tests.rooms import HandRoom
from tests.streams import put


def room_of_two(*others):
    room = HandRoom()
    guests = [room.join(each) for each in (Person("Bea", body="darter"), *others)]
    room.start(Evolve())
    calm(room.round_host, (500, 500), (3900, 3900))
    room.step(12)
    return room, *guests


def bring_offers(room):
    room.world.journey.choices = 0
    put(room.world.players[0], 500, 500, 43)
    room.step(12)


def offer_at(session):
    return offer_to(session.round.frame.journey, session.round.seats[0])


def run_out_the_time(room):
    room.world.age = room.world.journey.deadline - 2
    room.step(15)


def test_the_first_two_play_with_their_own_bodies_and_everyone_sees_both_builds():
    room, bea, cy = room_of_two("Cy")
    late = room.join("Di")
    assert [each.round.seats for each in (room.host, bea, cy, late)] == [(0,), (1,), (), ()]
    for each in (room.host, cy, late):
        assert [p.mutations for p in each.round.frame.players.values()] == [{}, {"darter": 1}]
        assert each.round.met[:2] == ("drop", "darter") and not each.round.spec.contest.seed


def test_a_chooser_rests_in_safety_while_their_partner_plays_on_and_time_runs_out():
    room, bea = room_of_two()
    bring_offers(room)
    hana, other = room.world.players
    assert room.world.journey.deadline > room.world.age + TIME_TO_CHOOSE - 15
    bea.round.send(1, Choose(picked := offer_at(bea)[2]))
    for session in (room.host, bea):
        session.round.steer(session.round.seats[0], Controls(Point(0, 300)))
    room.step(40)
    assert picked in other.mutations and other.y > 4000 and not offer_at(bea)
    assert hana.y == pytest.approx(500) and hana.shield
    first = offer_at(room.host)[0]
    run_out_the_time(room)
    assert hana.mutations == {first: 1}


def test_a_late_pick_answers_no_later_offer_and_a_pick_for_another_seat_is_refused():
    room, bea = room_of_two()
    bring_offers(room)
    key, deadline = offer_at(bea)[0], room.world.journey.deadline
    for seat, due in ((1, deadline - 1), (0, deadline)):
        room.send(bea, encode_request(ToRound(1, msgpack.encode(PickRequest(seat, key, due)))))
        assert key not in room.world.roster[seat].mutations
    assert bea.goodbye is Goodbye.BROKE_PROTOCOL and room.world.journey.offers.keys() == {0}


def test_someone_cut_off_in_a_choice_is_safe_and_finds_it_again_or_follows_their_partner():
    room, bea = room_of_two()
    beat_guardian(room.world)
    room.step(12)
    room.cut_off(bea)
    room.host.round.send(0, Choose("garden"))
    room.restore(bea)
    assert offer_at(bea) == ("pond", "garden") and bea.round.frame.journey.votes == {0: "garden"}
    room.cut_off(bea)
    run_out_the_time(room)
    room.world.players[1].shield = 0
    room.restore(bea)
    assert habitat_of(bea.round.frame.journey).key == "garden" and room.world.players[1].shield


def test_an_egg_is_seen_from_afar_and_hatches_if_its_partner_leaves():
    room, bea = room_of_two()
    eat(room.world, room.world.players[0])
    room.step(12)
    assert bea.round.frame.spook_of(0).x == pytest.approx(500, abs=1)
    bea.leave()
    room.step(70)
    assert room.host.room.phase is Phase.PLAYING and room.host.round.frame.contestants[0].cells


def test_the_run_ends_for_all_with_its_journey_when_both_are_down():
    room, bea = room_of_two()
    for player in room.world.players:
        eat(room.world, player)
    room.step(70)
    assert bea.room.phase is Phase.RESULTS and bea.next_in is None
    assert all("drop" in each.journey.met for each in bea.outcomes.values())
