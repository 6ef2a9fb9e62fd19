"""One computer's stay in a room: all that its screens may know, and all that they may ask."""

from collections import deque
from collections.abc import Callable, Sequence

from msgspec import structs

from eatgrow.client.online.connection import Connection, Line
from eatgrow.client.online.current_round import CurrentRound
from eatgrow.client.online.inbox import Inbox
from eatgrow.client.online.known_room import KnownRoom
from eatgrow.client.own_pictures import dressed_person
from eatgrow.client.remote.source import RemoteSource
from eatgrow.protocol.flaws import Unreadable, require
from eatgrow.protocol.match import Match, MatchContest
from eatgrow.protocol.modes import MAX_LOCAL_PLAYERS
from eatgrow.protocol.online import messages
from eatgrow.protocol.online.limits import COUNTDOWN_SECONDS, SIGNAL_RATE, Allowance
from eatgrow.protocol.online.link import Goodbye, Link
from eatgrow.protocol.online.people import tidy_name, tidy_person
from eatgrow.protocol.online.room_state import (
    Emote,
    Emoted,
    Knock,
    Member,
    Phase,
    Pinged,
    RoomState,
    Signal,
)
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import Person, plain_text
from eatgrow.rules.geometry import Point, clamp

MAX_SIGNALS = 64  # The oldest are dropped if nobody takes them.


class Session:
    """Without a secret it knocks. What it knows stays readable after it has ended."""

    def __init__(
        self,
        dial: Callable[[], Link],
        secret: bytes | None,
        people: Sequence[Person],
        watching: bool = False,
        badge: bytes | None = None,
    ) -> None:
        self.room: RoomState | None = None
        self.own: list[Member] = []  # the people at this computer, in the order of `people`
        self.delays: dict[int, int] = {}  # in milliseconds, by computer
        self.secret = secret  # The host is told of each new one.
        self.knocks: tuple[Knock, ...] = ()
        self._line = Line(dial, secret, badge)
        self._inbox = Inbox()
        self.set_people(people)
        self._watching = watching
        self._wish_told: messages.Wish | None = None
        self._welcome: messages.Welcome | None = None
        self._next_welcome: messages.Welcome | None = None  # It counts from the bulletin after it.
        self._known: KnownRoom | None = None
        self._shown: object = None  # all from which `room` was made
        self._round = CurrentRound(self._ask, self._send_datagram)
        self._signals: deque[Signal] = deque(maxlen=MAX_SIGNALS)
        self._signal_allowances = [Allowance(SIGNAL_RATE) for _ in range(MAX_LOCAL_PLAYERS)]
        self._now = 0.0
        self._wait_ends: float | None = None

    @property
    def stage(self) -> Connection:
        return self._line.stage

    @property
    def goodbye(self) -> Goodbye | None:
        return self._line.goodbye

    @property
    def seconds_to_return(self) -> float:
        """How much longer it will try, while it is reconnecting."""
        trying = self.stage is Connection.RECONNECTING
        return max(0.0, self._line.gives_up_at - self._now) if trying else 0.0

    @property
    def computer(self) -> int | None:
        return self._welcome.computer if self._welcome else None

    @property
    def is_host(self) -> bool:
        return bool(self._welcome and self._welcome.is_host)

    @property
    def contest(self) -> MatchContest | None:
        return self._known.contest if self._known else None

    @property
    def rounds(self) -> int:
        return self._known.rounds if self._known else 1

    @property
    def match(self) -> Match | None:
        """The match with its results so far. Each change in the room makes a new object."""
        return self._known.match if self._known else None

    @property
    def round(self) -> RemoteSource | None:
        """It lasts through the results, and is the same object after a reconnection."""
        return self._round.source

    @property
    def outcomes(self) -> dict[int, Outcome]:
        """During the results, how the round went for each person in it, by their number."""
        return self._known.outcomes if self._known else {}

    @property
    def starts_in(self) -> float:
        """The seconds that are left of the countdown, or 0."""
        return min(self._wait_in(Phase.PLAYING) or 0.0, COUNTDOWN_SECONDS)

    @property
    def next_in(self) -> float | None:
        """The seconds until the next round begins by itself, if it will."""
        return self._wait_in(Phase.RESULTS)

    def tick(self, now: float) -> None:
        if self.stage is Connection.ENDED:
            return
        self._now, link = now, self._line.link
        try:
            for notice in self._inbox.read(link, now):
                self._hear(notice)
            for datagram in link.receive_datagrams():
                if self.round and self.stage is Connection.CONNECTED:
                    self.round.receive_datagram(datagram)
        except Unreadable:
            self._line.end(Goodbye.BROKE_PROTOCOL)
        self._show_room()
        wish, awaited = self._wish(), self._line.awaits_answer
        self._line.tick(now, self._inbox.goodbye, wish)
        if self._line.awaits_answer and not awaited:
            self._wish_told = wish  # It went with the hello.
        self._tell_wish()

    def take_signals(self) -> list[Signal]:
        """Returns the emotes and pings since the last call, with those of this computer."""
        ids = {each.id for each in self.room.members} if self._signals and self.room else ()
        signals = [each for each in self._signals if each.member in ids]
        self._signals.clear()
        return signals

    def set_people(self, people: Sequence[Person]) -> None:
        """During a round someone can leave, and any other change waits for its end."""
        self._people = _tidy_people(people)
        self._skins = [person.skin for person in people]  # A picture is never sent.

    def set_watching(self, watching: bool) -> None:
        """During a round this takes or gives up seats, and so changes `round.seats`."""
        self._watching = watching

    def emote(self, member_id: int, emote: Emote) -> None:
        self._signal(Emoted(member_id, emote))

    def ping(self, member_id: int, place: Point) -> None:
        """A place beyond the field is moved to its edge."""
        if self.round:
            side = self.round.frame.field.side
            self._signal(Pinged(member_id, clamp(place.x, 0, side), clamp(place.y, 0, side)))

    def leave(self) -> None:
        self._line.end(Goodbye.LEFT)

    def choose(self, contest: MatchContest, rounds: int) -> None:
        """A level or a run is one round. A new choice takes the room back to its lobby."""
        self._ask_as_host(messages.Choice.of(contest, rounds if contest.has_places else 1))

    def start(self) -> None:
        self._ask_as_host(messages.Start())

    def end_round(self) -> None:
        self._ask_as_host(messages.EndRound())

    def end_match(self) -> None:
        self._ask_as_host(messages.EndMatch())

    def to_lobby(self) -> None:
        self._ask_as_host(messages.ToLobby())

    def answer(self, computer: int, yes: bool) -> None:
        self._ask_as_host(messages.Answer(computer, yes))

    def remove(self, computer: int) -> None:
        self._ask_as_host(messages.Remove(computer))

    def renew_invite(self) -> None:
        self._ask_as_host(messages.RenewInvite())

    def _hear(self, notice: messages.Notice) -> None:
        if isinstance(notice, messages.Welcome):
            require(self._line.awaits_answer)
            self._next_welcome, self._line.token = notice, notice.token
            self._line.is_to_server = notice.is_server
            return
        if isinstance(notice, messages.Bulletin):
            self._read_bulletin(notice)
            return
        require(self.stage is Connection.CONNECTED)
        match notice:
            case messages.FromRound(data) if self.round:
                self.round.receive(data)
            case messages.Delays(by_computer):
                self.delays = by_computer
            case messages.DoorState(secret, knocks) if self.is_host:
                self.secret, self.knocks = secret, tuple(map(_tidy_knock, knocks))
            case Emoted() | Pinged():
                self._signals.append(notice)

    def _read_bulletin(self, bulletin: messages.Bulletin) -> None:
        is_first = self.stage is not Connection.CONNECTED
        welcome, current = self._next_welcome, self._round
        require(welcome is not None)
        assert welcome
        if welcome != self._welcome:  # A server that has restarted counts its rounds afresh.
            current = CurrentRound(self._ask, self._send_datagram)
        known = KnownRoom(welcome, bulletin, None if is_first else self._known)
        current.follow(bulletin, known)
        self._welcome, self._known, self._round = welcome, known, current
        self._wait_ends = None if bulletin.wait is None else self._now + bulletin.wait
        self._line.stage = Connection.CONNECTED

    def _show_room(self) -> None:
        """The field is shown a little late, so a newcomer's seat is named once it is in a frame."""
        if not self._known:
            return
        state, cast = self._known.state, len(self.round.frame.cast) if self.round else 0
        if (shown := (self._known, cast, self._skins)) == self._shown:
            return
        self._shown = shown
        members = tuple(
            each if each.seat is None or each.seat < cast else structs.replace(each, seat=None)
            for each in self._dress_own(self._known)
        )
        if (state := structs.replace(state, members=members)) != self.room:
            self.room = state
        self.own = [each for each in members if each.computer == self.computer]

    def _dress_own(self, known: KnownRoom) -> list[Member]:
        """Returns the members, and gives ours their pictures there, in the match and the round."""
        members, by_seat = list(known.state.members), {}
        own = [index for index, each in enumerate(members) if each.computer == self.computer]
        for index, skin in zip(own, self._skins, strict=False):
            member = members[index]
            members[index] = structs.replace(member, person=dressed_person(member.person, skin))
            if known.match and member.number is not None:
                people = known.match.people
                people[member.number] = dressed_person(people[member.number], skin)
            if member.seat is not None:
                by_seat[member.seat] = skin
        if self.round:
            self.round.dress(by_seat)
        return members

    def _wait_in(self, phase: Phase) -> float | None:
        if self._wait_ends is None or not self.room or self.room.phase is not phase:
            return None
        return max(0.0, self._wait_ends - self._now)

    def _wish(self) -> messages.Wish:
        """A computer with nobody at it watches."""
        return messages.Wish(self._people or (Person(),), self._watching or not self._people)

    def _tell_wish(self) -> None:
        if self.stage is Connection.CONNECTED and (wish := self._wish()) != self._wish_told:
            self._wish_told = wish
            self._ask(wish)

    def _signal(self, signal: Signal) -> None:
        """Holds back what the room would drop, so that mashing a key is never taken for a flood."""
        for member, allowance in zip(self.own, self._signal_allowances, strict=False):
            if member.id == signal.member and allowance.take(self._now):
                self._ask(signal)

    def _send_datagram(self, datagram: bytes) -> None:
        if self.stage is Connection.CONNECTED:
            self._line.link.send_datagram(datagram)

    def _ask_as_host(self, request: messages.HostRequest) -> None:
        if self.is_host:
            self._tell_wish()
            self._ask(request)

    def _ask(self, request: messages.Request) -> None:
        if self.stage is Connection.CONNECTED:
            self._line.link.send(messages.encode_request(request))


def _tidy_people(people: Sequence[Person]) -> tuple[Person, ...]:
    return tuple(map(tidy_person, people[:MAX_LOCAL_PLAYERS]))


def _tidy_knock(knock: Knock) -> Knock:
    names = tuple(map(tidy_name, knock.names[:MAX_LOCAL_PLAYERS]))
    return Knock(knock.computer, names, plain_text(knock.address))
