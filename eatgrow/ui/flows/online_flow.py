"""The way into an online room, through its rounds, and out again.

Only Host and Join import this module, and the network with it.
"""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from PySide6.QtWidgets import QApplication

from eatgrow.client.online.connection import Connection
from eatgrow.client.online.session import Session
from eatgrow.net.discovery import Finder, NearbyRoom
from eatgrow.net.invite import Invite
from eatgrow.net.network import Network
from eatgrow.net.udp import CannotListen
from eatgrow.profile.lent_name import lent_name
from eatgrow.profile.levels.library import Library
from eatgrow.profile.online_party import OnlineParty
from eatgrow.profile.storage.computer_key import computer_key
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.room_state import Member, Phase
from eatgrow.rules.levels.level import Level
from eatgrow.ui.features.editor.popups import Question
from eatgrow.ui.features.settings.popup import SettingsPopup
from eatgrow.ui.features.together.evolve.results import Discoveries
from eatgrow.ui.features.together.online.connecting_popup import ConnectingPopup
from eatgrow.ui.features.together.online.join_screen import JoinScreen
from eatgrow.ui.features.together.online.knocks import KnockNotice
from eatgrow.ui.features.together.online.membership import Membership
from eatgrow.ui.features.together.online.players_screen import PlayersScreen
from eatgrow.ui.features.together.online.room_popup import RoomPopup
from eatgrow.ui.features.together.online.room_screen import RoomScreen
from eatgrow.ui.features.together.online_round.exits import OnlineExits
from eatgrow.ui.features.together.online_round.screen import OnlineScreen
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.rounds.evolve.ending import EvolvedScreen
from eatgrow.ui.rounds.evolve.story import players_in
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text import room_text
from eatgrow.ui.text.notices import Message
from eatgrow.ui.widgets.controls import Action


class OnlineRoutes(NamedTuple):
    showing: Callable[[], Screen]
    show: Callable[[Screen], None]
    close_popups: Action
    lobby: Action


class OnlineFlow:
    """It holds a socket only while one of its own screens shows, however that screen is left."""

    def __init__(
        self, stage: Stage, network: Network, library: Library, routes: OnlineRoutes
    ) -> None:
        self._stage, self._network, self._library, self._routes = stage, network, library, routes
        self.notice = KnockNotice(stage)
        self._knocks = ChangeDetector()
        self.membership: Membership | None = None
        stand_in = lent_name(stage.account, room_text.stand_in_name(stage.account.clock.now()))
        self._party = OnlineParty(stage.account, stand_in)
        self.finder: Finder | None = None
        self._target: Invite | NearbyRoom | None = None  # the room that was last asked
        self._server: bytes | None = None  # the pin of the last server that let us in
        self._screen: Screen | None = None
        self._discoveries = Discoveries(stage.account)  # of the latest run of Evolve

    @cached_property
    def _computer_key(self) -> bytes:
        return computer_key(self._stage.rounds.folder)

    def ignore_cards(self, ignored: bool) -> None:
        """Someone who has not come through the lobby has not seen who had a card last time."""
        self._party.ignores_cards = ignored

    def host(self, own_levels: dict[str, Level]) -> None:
        party = self._party
        if self.membership:
            return
        party.own_levels = dict(own_levels)
        party.offer_levels(self._library)
        try:
            hosting = self._network.host(party.people()[0].name, party.people())
        except CannotListen as error:
            message = Message("Cannot Host", room_text.CANNOT_LISTEN[error.problem])
            self._say(message, again=partial(self.host, own_levels))
            return
        self.membership = Membership(self._stage, hosting, party)
        self._follow_screen(self._routes.showing())  # The lobby stays until the room answers.

    def join(self, target: Invite | NearbyRoom) -> None:
        self._target, people = target, self._party.people()
        screen = self._screen if isinstance(self._screen, JoinScreen) else self.show_join()
        self._hang_up()
        if isinstance(target, NearbyRoom) and (target.mismatch or target.needs_invite):
            self._say(room_text.GOODBYES[target.mismatch or Goodbye.WRONG_INVITE])
            return
        visit = self._network.join(target, people, screen.watching, self._computer_key)
        self.membership = Membership(self._stage, visit, self._party)
        self._stage.popups.open(
            ConnectingPopup(self._stage, visit.session, people[0], self._hang_up)
        )

    def close(self) -> None:
        """Leaves the room, which tells everyone in it, and closes every socket."""
        if self._screen:
            self._stage.errands.remove(self._tick)
        self._screen = None
        self._stop_looking()
        self._hang_up()

    def refuse_file(self) -> None:
        """Opening a dropped file would leave the room, and close it if it is ours."""
        self._say(room_text.NO_FILES)

    # Each frame

    def _tick(self, seconds: float) -> None:
        if self._routes.showing() is not self._screen:
            self.close()
        elif seconds:  # Showing a screen makes a frame of no length, in the middle of this one.
            if self.finder:
                self.finder.poll()
            if membership := self.membership:
                membership.poll(seconds)
                if isinstance(self._screen, OnlineScreen) and self._screen.has_replay:
                    membership.has_replay = True
                self._show_knock(membership)
                self._follow_room(membership)

    def _follow_room(self, membership: Membership) -> None:
        session = membership.session
        if session.stage is Connection.ENDED:
            self._end(membership)
        elif session.room is None or self._is_in_ending(session):
            return
        elif session.round and session.room.phase is not Phase.LOBBY:
            if not (
                isinstance(self._screen, OnlineScreen) and self._screen.source is session.round
            ):
                self._show_round(membership)
        elif not isinstance(self._screen, RoomScreen | PlayersScreen):
            self._show_room(membership)  # This is also for the results of a round that was missed.

    def _is_in_ending(self, session: Session) -> bool:
        """The ending of a run plays on until the host starts another round."""
        is_playing = session.room and session.room.phase is Phase.PLAYING
        return isinstance(self._screen, EvolvedScreen) and not is_playing

    def _show_knock(self, membership: Membership) -> None:
        knocks = membership.session.knocks if isinstance(self._screen, OnlineScreen) else ()
        if self._knocks.changed(knocks) or knocks:
            self.notice.show_knock(next(iter(knocks), None), is_split=bool(membership.devices))

    # Screens

    def _show(self, screen: Screen) -> None:
        self._routes.showing().save_before_leaving()
        if not isinstance(screen, JoinScreen):
            self._stop_looking()
        self._follow_screen(screen)
        self._routes.close_popups()
        self._routes.show(screen)

    def _follow_screen(self, screen: Screen) -> None:
        if not self._screen:
            self._stage.errands.append(self._tick)
        self._screen = screen

    def show_join(self) -> JoinScreen:
        """The last invite is in the field, so that whoever left by mistake is soon back."""
        self._routes.showing().save_before_leaving()
        self.close()
        self.finder = self._network.look_nearby()
        self._follow_screen(self._routes.showing())  # If the next line fails, the finder closes.
        screen = JoinScreen(self._stage, self._party, self.finder)
        if isinstance(self._target, Invite):
            screen.invite.field.setText(str(self._target))
        screen.chosen.connect(self.join)
        screen.exit_requested.connect(self._routes.lobby)
        self._show(screen)
        return screen

    def _show_room(self, membership: Membership) -> None:
        membership.send_choices()
        screen = RoomScreen(self._stage, membership)
        screen.exit_requested.connect(self._ask_to_leave)
        screen.players_requested.connect(partial(self._show_players, membership))
        screen.remove_requested.connect(partial(self._ask_to_remove, membership))
        self._show(screen)

    def _show_players(self, membership: Membership) -> None:
        self._party.adopt_hues([each.person for each in membership.session.own])
        screen = PlayersScreen(self._stage, self._party, membership.session)
        screen.exit_requested.connect(partial(self._show_room, membership))
        self._show(screen)

    def _show_round(self, membership: Membership, after_ending: bool = False) -> None:
        stage = self._stage
        if not after_ending:
            self._discoveries = Discoveries(stage.account)
        exits = OnlineExits(
            leave=self._ask_to_leave,
            settings=lambda: stage.popups.open(SettingsPopup(stage, in_round=True)),
            room=partial(self._open_room, membership),
            next_level=membership.next_level,
            ending=None if after_ending else partial(self._show_ending, membership),
        )
        self._show(
            OnlineScreen(stage, membership.session, membership.devices, exits, self._discoveries)
        )
        QApplication.alert(stage.window)  # The player may be in a chat, where the invite came.

    def _show_ending(self, membership: Membership) -> None:
        def go_on() -> None:
            if session.round:
                self._show_round(membership, after_ending=True)
            else:
                self._show_room(membership)

        session = membership.session
        journey = next(iter(session.outcomes.values())).journey
        assert journey and session.round
        ending = EvolvedScreen(self._stage, journey, players_in(session.round.frame))
        ending.exit_requested.connect(go_on)
        self._show(ending)

    # Popups

    def _open_room(self, membership: Membership) -> None:
        def remove(member: Member) -> None:
            popup.leave()
            self._ask_to_remove(membership, member)

        self._stage.popups.open(popup := RoomPopup(self._stage, membership, remove))

    def _ask_to_remove(self, membership: Membership, member: Member) -> None:
        others = sum(each.computer == member.computer for each in membership.guests) - 1
        company = f", and {others} more at their computer" if others else ""
        text = (
            f"Remove {member.person.name}{company}? They cannot come back, and the invite changes."
        )
        remove = Choice("remove", "Remove", partial(membership.session.remove, member.computer))
        self._ask("Remove", text, Choice("keep", "Keep", lambda: None), remove)

    def _ask_to_leave(self) -> None:
        membership, stay = self.membership, Choice("stay", "Stay", lambda: None)
        if membership and membership.hosting and (guests := membership.guests):
            whom = guests[0].person.name if len(guests) == 1 else f"your {len(guests)} guests"
            close = Choice("close_room", "Close Room", self._leave)
            self._ask("Leave?", f"If you leave, the room closes for {whom}.", stay, close)
        elif membership and not membership.hosting and isinstance(self._screen, RoomScreen):
            leave = Choice("leave_room", "Leave", self._leave)  # One stray Esc must not do it.
            self._ask("Leave?", "The others will play on without you.", stay, leave)
        else:
            self._leave()

    def _say(self, message: Message, again: Action | None = None) -> None:
        retry = [Choice("try_again", "Try Again", again)] if again else []
        self._ask(*message, *retry, Choice("ok", "Back" if again else "OK", lambda: None))

    def _ask(self, title: str, text: str, *choices: Choice) -> None:
        question = Question(self._stage.context, title, text, choices)
        question.needs_answer = True  # It may open while the player is still clicking in a round.
        self._stage.popups.open(question)

    # The way out

    def _leave(self) -> None:
        self._routes.showing().save_before_leaving()
        self.close()
        self._routes.lobby()

    def _end(self, membership: Membership) -> None:
        goodbye, target = membership.session.goodbye or Goodbye.LEFT, self._target
        message = room_text.parting(goodbye, membership.has_replay)
        if membership.hosting or not target:
            self._routes.close_popups()
            self._leave()
            self._say(message)
            return
        if (room := membership.session.room) and room.is_server:
            self._server = target.fingerprint
        if goodbye in room_text.FINAL:
            self._target = None
        if isinstance(self._screen, JoinScreen):
            is_nearby, was_server = (
                isinstance(target, NearbyRoom),
                target.fingerprint == self._server,
            )
            message = room_text.refusal(goodbye, target.addresses, is_nearby, was_server)
            self._routes.close_popups()
            self._hang_up()
        else:
            self.show_join()
        self._say(message, partial(self.join, target) if self._target else None)

    def _hang_up(self) -> None:
        membership, self.membership = self.membership, None
        self._party.forget_room()
        self.notice.hide()
        if membership:
            membership.connection.close()

    def _stop_looking(self) -> None:
        finder, self.finder = self.finder, None
        if finder:
            finder.close()
