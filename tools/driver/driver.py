"""Completes the driver with the other computers of an online room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from eatgrow.protocol.spec import Person
from tools.driver.devices import GameWithDevices

if TYPE_CHECKING:  # Solo play loads none of the network.
    from eatgrow.client.online.session import Session
    from eatgrow.net.discovery import NearbyRoom
    from eatgrow.net.hosting import Hosting
    from eatgrow.net.visit import Visit


def as_nearby(hosting: Hosting) -> NearbyRoom:
    """Returns a room as a neighbour would find it, with no secret."""
    from eatgrow.net.discovery import NearbyRoom

    invite, room = hosting.invite, hosting.session.room
    assert room
    people = len(room.members)
    return NearbyRoom(room.name, people, room.capacity, False, invite.addresses, invite.fingerprint)


class Driver(GameWithDevices):
    @property
    def connection(self) -> Hosting | Visit | None:
        flow = self.features.online_flow
        return flow.membership.connection if flow and flow.membership else None

    @property
    def session(self) -> Session:
        assert self.connection
        return self.connection.session

    def show_nearby(self, *rooms: NearbyRoom) -> None:
        """On the Join screen, stands in for the rooms that would answer on a network."""
        assert self.features.online_flow and self.features.online_flow.finder
        self.features.online_flow.finder.rooms = list(rooms)
        self.wait(0.1)

    def add_guest(
        self,
        *people: str | Person,
        watching: bool = False,
        knock: bool = False,
        to: Hosting | None = None,
    ) -> Visit:
        """Brings another computer to a room, by default the game's, and waits for its answer."""
        from eatgrow.net.hosting import Hosting

        hosting = to or self.connection
        assert isinstance(hosting, Hosting)
        persons = [Person(each) if isinstance(each, str) else each for each in people]
        target = as_nearby(hosting) if knock else hosting.invite
        self.elsewhere.append(visit := self.network.join(target, persons, watching))
        self.wait(0.5, fps=30)
        return visit

    def host_elsewhere(self, name: str = "Hana") -> Hosting:
        """Opens a room on another computer, for the game to join."""
        self.elsewhere.append(hosting := self.network.host(name, [Person(name)]))
        self.wait(0.1)
        return hosting

    def paste_invite(self, text: object) -> None:
        """On the Join screen, copies an invite or any other text, and presses Paste Invite."""
        QGuiApplication.clipboard().setText(str(text))
        self.click("paste_invite", then_wait=1.5)
