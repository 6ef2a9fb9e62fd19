"""Whatever people do, in whatever order, the room and all its guests agree."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from eatgrow.client.online.connection import Connection
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.room_state import Phase
from eatgrow.protocol.spec import Person
from eatgrow.rules.text import name_key
from tests.client.recordings import campaign_level
from tests.rooms import HandRoom, arena

CAPACITY = 7
CONTESTS = [arena(bots=True), arena("teams"), arena("survival", bots=True), campaign_level(1)]
PERSON = st.builds(Person, st.sampled_from(["", "Ann", "Bob"]), team=st.none() | st.integers(0, 2))
PEOPLE = st.lists(PERSON, min_size=1, max_size=3)
ANYONE = st.integers(0, 20)


class ComingsAndGoings(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.hand = HandRoom(capacity=CAPACITY)
        self.host = self.hand.host
        self.guests = [self.hand.join("Ann")]
        self.removed = set()
        self.hand.start(CONTESTS[0])

    def guest(self, index):
        return self.guests[index % len(self.guests)]

    @rule(people=PEOPLE, watching=st.booleans())
    def join(self, people, watching):
        fits = len(self.host.room.members) + len(people) <= CAPACITY
        guest = self.hand.join(*people, secret=self.host.secret, watching=watching)
        if guest.stage is Connection.CONNECTED:
            self.guests.append(guest)
            assert fits and len(guest.own) == len(people)
        else:
            assert guest.goodbye is Goodbye.ROOM_FULL

    @precondition(lambda self: self.guests)
    @rule(index=ANYONE, fate=st.sampled_from(["leave", "remove", "cut_off", "restore", "restore"]))
    def come_or_go(self, index, fate):
        guest = self.guest(index)
        if fate == "leave":
            guest.leave()
        elif fate == "remove":
            self.host.remove(guest.computer)
            self.removed.add(guest.computer)
        else:
            getattr(self.hand, fate)(guest)

    @rule(index=ANYONE, people=PEOPLE, watching=st.booleans())
    def change(self, index, people, watching):
        session = [*self.guests, self.host][index % (len(self.guests) + 1)]
        session.set_people(people)
        session.set_watching(watching)

    @rule(order=st.sampled_from(["start", "start", "end_round", "end_match", "renew_invite"]))
    def host_says(self, order):
        getattr(self.host, order)()

    @rule(contest=st.sampled_from(CONTESTS))
    def play_something_else(self, contest):
        self.host.to_lobby()
        self.hand.start(contest)

    @rule(seconds=st.sampled_from([3, 12, 70]))
    def let_time_pass(self, seconds):
        self.hand.skip(seconds)

    @invariant()
    def everyone_agrees(self):
        self.hand.step()
        self.hand.settle()
        assert self.host.stage is Connection.CONNECTED
        assert Goodbye.BROKE_PROTOCOL not in [each.goodbye for each in self.guests]
        self.guests = [each for each in self.guests if each.stage is not Connection.ENDED]
        room, members = self.hand.room, self.host.room.members
        assert len({name_key(each.person.name) for each in members}) == len(members) <= CAPACITY
        assert not self.removed & {each.computer for each in members}
        connected = [each for each in self.guests if each.stage is Connection.CONNECTED]
        present = {each.computer for each in members if not each.cut_off}
        assert present == {each.computer for each in (self.host, *connected)}
        for guest in connected:
            assert _view_of(guest) == _view_of(self.host)
        if self.host.room.phase is Phase.PLAYING:
            seats = [seat for each in room.guests for seat in room.flow.seats_of(each)]
            assert sorted(seats) == [each.id for each in self.hand.world.players]
        if match := self.host.match:
            true = room.flow.hosted.match
            assert (match.people, match.totals()) == (true.people, true.totals())


def _view_of(session):
    """This leaves out the seats, which each learns when its own frames show them."""
    members = [(m.id, m.person, m.number, m.watching, m.cut_off) for m in session.room.members]
    return session.room.phase, members, session.match and session.match.standings()


TestComingsAndGoings = ComingsAndGoings.TestCase
TestComingsAndGoings.settings = settings(max_examples=4, stateful_step_count=25)
