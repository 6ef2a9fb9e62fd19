"""A room between matches: who is in it, what the host has chosen, and the invite."""

from math import ceil

from PySide6.QtCore import QRectF, Qt, Signal

from eatgrow.client.online.connection import Connection
from eatgrow.profile.party import Obstacle
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.online.room_state import Phase, RoomState
from eatgrow.rules.evolve.journey import MAX_PLAYERS
from eatgrow.ui.features.together.backdrop import NOTE, START, Backdrop
from eatgrow.ui.features.together.match_dials import MatchDials
from eatgrow.ui.features.together.online.invite_panel import PANEL_HEIGHT, InvitePanel
from eatgrow.ui.features.together.online.knocks import SCREEN_FOOT, KnockBar
from eatgrow.ui.features.together.online.membership import Membership
from eatgrow.ui.features.together.online.own_card import OwnCard
from eatgrow.ui.features.together.online.people_grid import PeopleGrid
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text.room_text import host_name, room_title
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.focus import ENTER, MENU_KEYS
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Banner

CARD_AT = -510, 86
PEOPLE = QRectF(-252, 88, 762, 466)
INVITE = QRectF(PEOPLE.left(), PEOPLE.bottom() - PANEL_HEIGHT, PEOPLE.width(), PANEL_HEIGHT)
DEAF_SECONDS = 0.4  # Start lies where the button that led here was, which may be pressed twice.
WAITING = TextStyle(30, tracking=0)
OBSTACLES = {
    Obstacle.NOBODY: "Everyone is watching. Someone has to play",
    Obstacle.NO_OPPONENT: "You need an opponent. Invite a friend, add bots, or switch teams",
}


class RoomScreen(Screen):
    players_requested = Signal()
    remove_requested = Signal(object)  # a Member

    is_static = True
    shows_lives = False

    def __init__(self, stage: Stage, membership: Membership) -> None:
        super().__init__(stage)
        self._membership, self._party = membership, membership.party
        self.session = session = membership.session
        hosting = membership.hosting
        self._backdrop = centre = Backdrop(self, "")
        centre.back.set_text("Leave")
        self.note = centre.note
        self._count = Banner(centre, "", NOTE, centred(424, 46, 176, 38))
        self.card = OwnCard(centre, stage, session, self._party, self.players_requested.emit)
        self.card.setPos(*CARD_AT)
        box = PEOPLE.adjusted(0, 0, 0, -PANEL_HEIGHT - 8) if hosting else PEOPLE
        self.people = PeopleGrid(centre, stage, session, box, self.remove_requested.emit)
        self._invite = InvitePanel(centre, stage, membership, INVITE) if hosting else None
        self._choices = MatchDials(centre, self._party.turn if hosting else None)
        self._start = PillButton(centre, "start", "Start", START, "green") if hosting else None
        self._waiting = Banner(centre, "", WAITING, centred(0, START.center().y(), 900, 66))
        self._knocks = KnockBar(centre, session, SCREEN_FOOT)
        if self._start:
            self._start.on_click(self._begin)
        self.default_button = self._start or self.card.players
        self._shown = ChangeDetector()
        self._age = 0.0
        self.tick(0)

    @property
    def keeps_display_on(self) -> bool:
        return True  # A computer that fell asleep while people gather would drop out.

    def lay_out(self, width: float) -> None:
        self._backdrop.lay_out(width)

    def tick(self, seconds: float) -> None:
        session = self.session
        self._age += seconds
        self.card.refresh()
        self.people.refresh()
        self._knocks.refresh(seconds)
        self.note.setVisible(not self._knocks.isVisible())
        if self._invite:
            self._invite.refresh(seconds)
        if room := session.room:
            self._waiting.set_text("" if self._start else self._wait_text(room))
            if self._shown.changed(
                room, self.stage.account.profile, session.contest, session.rounds
            ):
                self._show_room(room)

    def claim_key(self, stroke: KeyStroke, repeating: bool) -> bool:
        """Enter and Esc end the typing of a name, and must not start the match or leave."""
        typing_in, key = self.scene().focusItem(), MENU_KEYS.find(stroke)
        ends_typing = key in (*ENTER, Qt.Key.Key_Escape)
        if claimed := isinstance(typing_in, NameField) and ends_typing:
            typing_in.clearFocus()
        return claimed

    def _begin(self) -> None:
        # The focus moves on from Let In to Start, where a second press would land.
        is_deaf = self._age < DEAF_SECONDS or self._knocks.has_just_gone
        if not (is_deaf or self._obstacle()):
            self._membership.send_choices()
            self.session.start()

    def _obstacle(self) -> Obstacle | None:
        members = self.session.room.members if self.session.room else ()
        return self._party.room_obstacle([each.person for each in members if not each.watching])

    def _show_room(self, room: RoomState) -> None:
        session, party = self.session, self._party
        self._backdrop.title.set_text(room_title(room))
        self._count.set_text(f"{len(room.members)} of {room.capacity}")
        obstacle = self._obstacle() if self._start else None
        if self._start:
            self._choices.show_choices(party)
            self._start.set_color("wood" if obstacle else "green")
        elif session.contest:
            self._choices.show_match(session.contest, session.rounds)
        self.note.set_text(OBSTACLES[obstacle] if obstacle else self._advice(room))

    def _advice(self, room: RoomState) -> str:
        if len(self._membership.guests) + len(self._party.people()) > room.capacity:
            return "The room has no place for everyone at this computer"
        players = [each.person.name for each in room.members if not each.watching]
        if (evolves := isinstance(self.session.contest, Evolve)) and len(players) > MAX_PLAYERS:
            return (
                f"Evolve is for two. {players[0]} and {players[1]} play, unless one chooses Watch"
            )
        if not self._start:
            return "Playing online costs no lives"
        if not self._membership.guests:
            return "Friends on your network see this room under Join Online. Others need the invite"
        if evolves:
            return "Start when you like. Anyone who is late can watch"
        return "Start when you like. Anyone who is late can drop in"

    def _wait_text(self, room: RoomState) -> str:
        session = self.session
        if session.stage is Connection.RECONNECTING:
            return f"Cut off. Trying to get back for {ceil(session.seconds_to_return)} s"
        if session.next_in is not None:
            return f"The next round begins in {ceil(session.next_in)}"
        if room.is_server or room.phase is not Phase.LOBBY:
            return "Waiting for the next round"
        return f"Waiting for {host_name(room)} to start"
