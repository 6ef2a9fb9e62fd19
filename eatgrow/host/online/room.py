"""A room: the computers in it, what they ask for, and the match that they play."""

from collections import deque
from collections.abc import Iterable

from eatgrow.host.online.bulletins import Bulletins
from eatgrow.host.online.door import Caller, Door
from eatgrow.host.online.guests import Attendee, Guest, Guests
from eatgrow.host.online.match_flow import MatchFlow, Playlist
from eatgrow.host.online.news import Move, News
from eatgrow.host.online.signals import relay, report_delays
from eatgrow.host.online.wishes import grant_wish
from eatgrow.protocol.flaws import Unreadable, damaged
from eatgrow.protocol.online.limits import DELAYS_SECONDS, RETURN_SECONDS
from eatgrow.protocol.online.link import CUTS, MAX_DATAGRAM_BYTES, Goodbye, Link
from eatgrow.protocol.online.messages import (
    Answer,
    DoorState,
    Hello,
    Remove,
    RenewInvite,
    Request,
    ToRound,
    Welcome,
    Wish,
    decode_request,
)
from eatgrow.protocol.online.people import tidy_name
from eatgrow.protocol.online.room_state import Emoted, Phase, Pinged

# The two ends notice a cut at different times, and the guest's last try must find its seat.
SEAT_KEPT_SECONDS = RETURN_SECONDS + 5
MAX_NEWS = 1024  # The oldest is dropped if nobody takes it.


class Room:
    """With a `playlist` it is a server's: it has no host, and plays that match after match."""

    def __init__(
        self, name: str, capacity: int, secret: bytes, seed: int, playlist: Playlist | None = None
    ) -> None:
        self.name, self.capacity = tidy_name(name), capacity
        self.guests = Guests(capacity, is_server=playlist is not None)
        self.flow = MatchFlow(self.guests, seed, playlist)
        self.goodbye: Goodbye | None = None  # once it has closed
        self._news: deque[News] = deque(maxlen=MAX_NEWS)
        self._door = Door(self.guests, secret, playlist is None, self._news.append)
        self._bulletins = Bulletins(self.guests, self.flow)
        self._door_state: DoorState | None = None  # as the host knows it
        self._delays_due = 0.0
        self._changed = False  # since the last bulletin

    @property
    def secret(self) -> bytes:
        return self._door.secret

    @property
    def people(self) -> int:
        """How many there are, with watchers and those whose seat is being kept."""
        return len(self.guests.people)

    @property
    def is_empty(self) -> bool:
        return not self.guests.by_computer

    @property
    def is_playing(self) -> bool:
        return self.flow.phase is Phase.PLAYING

    def connect(self, link: Link, is_host: bool = False, is_nearby: bool = True) -> None:
        if self.goodbye is None:
            self._door.connect(link, is_host, is_nearby)
        else:
            link.close(self.goodbye)

    def tick(self, now: float) -> None:
        flow = self.flow
        for guest in self.guests:
            self._attend(guest, now)
        for caller, hello in self._door.admit(now):
            self._let_in(caller, hello)
        for guest in self.guests:
            if guest.wish:
                self._grant_wish(guest, now)
        if flow.start_if_due(now) or self._changed:
            self._publish(now)  # A feed's opening must go out before its first step.
        if flow.advance(now):
            self._publish(now)
        self._tell_host_of_door()
        if now >= self._delays_due:
            self._delays_due = now + DELAYS_SECONDS
            report_delays(self.guests)

    def take_news(self) -> list[News]:
        return [self._news.popleft() for _ in range(len(self._news))]

    def remove(self, computer: int) -> None:
        """Sends a computer away for good, which also renews the invite."""
        if (guest := self.guests.by_computer.get(computer)) and not guest.is_host:
            self._door.shut_out(guest)
            self._see_out(guest, Goodbye.REMOVED)

    def renew_invite(self) -> None:
        self._door.renew()

    def close(self, goodbye: Goodbye) -> None:
        self.goodbye = goodbye
        self._door.close(goodbye)
        for guest in self.guests:
            self._see_out(guest, goodbye)

    def _attend(self, guest: Guest, now: float) -> None:
        if guest.computer not in self.guests.by_computer:
            return  # The host has just removed it, or closed the room.
        if guest.cut_off_at is not None:
            if now >= guest.cut_off_at + SEAT_KEPT_SECONDS:
                self._see_out(guest, Goodbye.SEAT_EXPIRED)
            return
        goodbye = guest.link.goodbye  # It is read first, so that no last message is missed.
        try:
            self._read(guest, now)
        except Unreadable:
            goodbye = Goodbye.BROKE_PROTOCOL
        if goodbye is None:
            return
        if guest.is_host:
            self.close(Goodbye.HOST_LEFT)
        elif goodbye in CUTS:
            guest.cut_off_at = now
            self._close_feed(guest)
            self._report(Move.CUT_OFF, guest, guest.people)
        else:
            self._see_out(guest, goodbye)

    def _read(self, guest: Guest, now: float) -> None:
        """Raises Unreadable for junk and for a flood."""
        messages, datagrams = guest.link.receive(), guest.link.receive_datagrams()
        if not (messages or datagrams):
            return
        calm = guest.messages.take(now, len(messages)) and guest.datagrams.take(now, len(datagrams))
        if not (calm or guest.is_host) or any(len(each) > MAX_DATAGRAM_BYTES for each in datagrams):
            raise damaged()
        for message in messages:
            self._obey(guest, decode_request(message, guest.is_host), now)
        if feed := self.flow.live and self.flow.live.feeds.get(guest):
            for datagram in datagrams:
                feed.receive_datagram(datagram)

    def _obey(self, guest: Guest, request: Request, now: float) -> None:
        flow = self.flow
        match request:
            case ToRound(round_number, data):
                feed = flow.live and flow.live.feeds.get(guest)
                if feed and round_number == flow.round_number:
                    feed.receive(data)
            case Emoted() | Pinged():
                relay(request, guest, self.guests, flow, now)
            case Wish():
                guest.wish = request
            case Answer(computer, yes):
                self._door.answer(computer, yes, now)
            case Remove(computer):
                self.remove(computer)
            case RenewInvite():
                self.renew_invite()
            case _:
                self._grant_wish(guest, now)  # A change just before Start counts for it.
                flow.obey(request, now)
                self._changed = True

    def _let_in(self, caller: Caller, hello: Hello) -> None:
        if guest := self._returning(hello):
            guest.link.close(Goodbye.CUT_OFF)  # The old link may not have noticed its death yet.
            guest.link, guest.cut_off_at, guest.wish = caller.link, None, hello.wish
            self._close_feed(guest)
            self._report(Move.RETURNED, guest, guest.people)
        else:
            guest = Guest(
                caller.computer,
                caller.link,
                hello.wish.watching,
                caller.is_host,
                caller.is_nearby,
                hello.badge,
            )
            self.guests.add(guest, hello.wish.people)
            self.flow.drop_in(guest)
            self._report(Move.JOINED, guest, guest.people)
        about_room = self.name, self.capacity, self.flow.is_server
        guest.tell(Welcome(guest.computer, guest.token, guest.is_host, *about_room))
        self._bulletins.start_afresh(guest)
        if guest.is_host:
            self._door_state = None

    def _returning(self, hello: Hello) -> Guest | None:
        """Finds the seats that were kept for a session, or for a game that has been restarted."""
        if hello.token:
            return self.guests.holder_of(hello.token)
        if guest := self.guests.kept_for(hello.badge):
            if len(guest.people) == len(hello.wish.people):
                guest.renew_token()
                return guest
            self._see_out(guest, Goodbye.LEFT)  # The seats no longer fit, but the points are kept.
        return None

    def _see_out(self, guest: Guest, goodbye: Goodbye) -> None:
        guest.link.close(goodbye)
        self._close_feed(guest)
        for attendee in guest.people:
            self.flow.drop_out(guest, attendee)
        self.guests.remove(guest)
        if self.is_empty:
            self.flow.to_lobby()  # A server rests, and has a fresh match for whoever comes next.
        self._report(Move.LEFT, guest, guest.people, goodbye)

    def _grant_wish(self, guest: Guest, now: float) -> None:
        before = list(guest.people)
        if grant_wish(guest, self.guests, self.flow, now):
            gone = [each for each in before if each not in guest.people]
            self._report(Move.LEFT, guest, gone, Goodbye.LEFT)
            self._report(Move.JOINED, guest, [each for each in guest.people if each not in before])

    def _close_feed(self, guest: Guest) -> None:
        if self.flow.live:
            self.flow.live.close_feed(guest)

    def _publish(self, now: float) -> None:
        self._changed = False
        if live := self.flow.live:
            absent = (guest for guest in self.guests if guest.cut_off)
            live.look_after([seat for guest in absent for seat in self.flow.seats_of(guest)])
        self._bulletins.publish(now)

    def _tell_host_of_door(self) -> None:
        for guest in self.guests:
            if guest.is_host and (state := self._door.state) != self._door_state:
                self._door_state = state
                guest.tell(state)

    def _report(
        self, move: Move, guest: Guest, people: Iterable[Attendee], goodbye: Goodbye | None = None
    ) -> None:
        self._changed = True
        self._news.extend(
            News(move, each.person.name, guest.link.address, goodbye) for each in people
        )
