"""The stops on the way into an online room, with the longest names and the most people."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from unittest.mock import PropertyMock, patch

from PySide6.QtCore import Qt

from eatgrow.client.online.session import Session
from eatgrow.host.online.room import Room
from eatgrow.net.identity import Identity
from eatgrow.net.invite import Invite
from eatgrow.net.room_server import RoomServer
from eatgrow.net.router import Router, RouterState
from eatgrow.protocol.online.link import Goodbye, Link
from eatgrow.protocol.online.memory_link import memory_links
from eatgrow.protocol.spec import MAX_PEOPLE, Person
from eatgrow.rules.economy.shop import looks
from tools.driver import Driver, as_nearby

ESCAPE = Qt.Key.Key_Escape
LONGEST = "W" * 12
SKINS = [item.key for item in looks("skin")]


class CrowdedRoom:
    """A room as large as a server's, with one place left. Its people are on memory links."""

    def __init__(self, game: Driver) -> None:
        self._monotonic = game.clock.monotonic
        self._room = Room(LONGEST, MAX_PEOPLE, b"8 secret", seed=1)
        self._server = RoomServer(
            self._room, Identity.new(), "127.0.0.1", 0, self._monotonic, discovery=False
        )
        people = [Person(LONGEST, skin) for skin, _ in zip(cycle(SKINS), range(MAX_PEOPLE - 1))]
        self.sessions = [
            self._seat(people[at : at + 4], at == 0) for at in range(0, len(people), 4)
        ]

    @property
    def invite(self) -> Invite:
        return self._server.invite

    def poll(self) -> None:
        self._server.poll()
        for session in self.sessions:
            session.tick(self._monotonic())

    def close(self) -> None:
        self._server.close(Goodbye.HOST_LEFT, linger=False)

    def _seat(self, people: list[Person], is_host: bool) -> Session:
        def dial() -> Link:
            near, far = memory_links()
            self._room.connect(far, is_host)
            return near

        return Session(dial, self._room.secret, people)


def visit_hosting(game: Driver) -> Iterator[str]:
    party = game.account.profile.party_choices
    game.set_profile(party_choices={})
    game.click("together")
    game.click("host", then_wait=1)
    yield "room alone"
    game.click("players")
    for key in (Qt.Key.Key_W, Qt.Key.Key_Up):
        game.key(key, then_wait=0.1)
    game.click("join_3")
    yield "room's players"
    game.click("done")
    for watching in (False, True, False):
        game.add_guest(*(Person(LONGEST, skin) for skin in SKINS[-4:]), watching=watching)
    game.add_guest(LONGEST, knock=True)
    game.click("mode")
    game.click("copy_invite")
    yield "room with a knock"
    game.click("start", then_wait=0.3)
    game.key(ESCAPE)
    game.click("people", then_wait=1)
    yield "people with a knock"
    game.click("let_in")
    game.session.to_lobby()
    game.wait(1)
    for state in (RouterState.PORT_TAKEN, RouterState.BEHIND_NAT):
        with patch.object(Router, "state", PropertyMock(return_value=state)):
            game.wait(0.1)
            yield f"room full, router {state.name.lower()}"
    game.click("remove_4")
    yield "room remove"
    game.key(ESCAPE)
    game.click("back")
    yield "room leaving"
    game.click("close_room")
    hang_up(game)
    game.key(ESCAPE)
    game.set_profile(party_choices=party)


def visit_joining(game: Driver) -> Iterator[str]:
    party = game.account.profile.party_choices
    game.set_profile(party_choices={})
    game.click("together")
    game.click("join")
    yield "join"
    hosting = game.host_elsewhere(LONGEST)
    room = as_nearby(hosting)
    others = [
        replace(room, name="W" * 24, people=64, capacity=64),
        replace(room, needs_invite=True),
        *[replace(room, mismatch=Goodbye.HOST_IS_NEWER)] * 60,
    ]
    game.show_nearby(room, *(replace(r, fingerprint=bytes([n])) for n, r in enumerate(others)))
    game.paste_invite(str(hosting.invite)[:-9])
    yield "join with many rooms and a cut invite"
    game.click("room_1", then_wait=1)
    yield "join knocking"
    hosting.session.answer(hosting.session.knocks[0].computer, False)
    game.wait(1.5)
    yield "join declined"
    game.key(ESCAPE)
    game.elsewhere.append(crowd := CrowdedRoom(game))
    game.paste_invite(crowd.invite)
    yield "room of 64"
    hang_up(game)
    game.wait(1.5)
    yield "room closed"
    for _ in range(3):
        game.key(ESCAPE)
    game.set_profile(party_choices=party)


def hang_up(game: Driver) -> None:
    while game.elsewhere:
        game.elsewhere.pop().close()
