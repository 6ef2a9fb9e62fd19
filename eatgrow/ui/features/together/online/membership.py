"""This computer's stay in a room: it tells the room what is chosen here, and sounds its news."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QApplication

from eatgrow.audio.sounds import Sound
from eatgrow.net.hosting import Hosting
from eatgrow.net.visit import Visit
from eatgrow.profile.online_party import OnlineParty
from eatgrow.protocol.contests import Standings
from eatgrow.protocol.match import MatchContest
from eatgrow.protocol.online.room_state import Member, Phase
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.controls import Action

SEND_SECONDS = 0.1  # Working out the choices in every frame would slow a round down.


class Membership:
    def __init__(self, stage: Stage, connection: Hosting | Visit, party: OnlineParty) -> None:
        self.connection, self.session, self.party = connection, connection.session, party
        self.hosting = connection if isinstance(connection, Hosting) else None
        self._mixer, self._window = stage.mixer, stage.window
        self._people, self._match = ChangeDetector(party.people()), ChangeDetector()
        self._devices = {len(party.devices): party.devices}  # the latest for each number of people
        self._since_sent = SEND_SECONDS
        self.has_replay = False  # whether enough of any round has been seen
        self.copied_invite = ""
        self._news = ChangeDetector()
        self._present: set[int] = set()
        self._knocking: set[int] = set()

    @property
    def guests(self) -> list[Member]:
        room = self.session.room
        return [m for m in room.members if m.computer != self.session.computer] if room else []

    @property
    def devices(self) -> Sequence[str]:
        """Returns a device for each of our people in the room, or none for someone alone.

        It goes by the room's count, as a round may begin before it has heard of a new card.
        """
        seated = len(self.session.own)
        return self._devices.get(seated, ()) if seated > 1 else ()

    def poll(self, seconds: float) -> None:
        self.connection.poll()
        self._since_sent += seconds
        if self.session.room and self._since_sent >= SEND_SECONDS:
            self.send_choices()
        if self._news.changed(self.session.room, self.session.knocks):
            self._sound_news()

    def send_choices(self) -> None:
        session, party = self.session, self.party
        self._since_sent = 0
        in_lobby = session.room is not None and session.room.phase is Phase.LOBBY
        contest = self._send_match() if self.hosting and in_lobby else session.contest
        party.room_in_teams = contest is not None and contest.standings is Standings.TEAMS
        party.room_evolves = contest is not None and contest.standings is Standings.JOURNEY
        party.offers_helping_hand = not (session.room and session.room.is_server)
        if self._people.changed(people := party.people()):
            self._devices[len(people)] = party.devices
            session.set_people(people)

    def next_level(self) -> Action | None:
        """Returns the host's way on to the level after the one just played, if that is open."""
        contest = self.session.contest
        following = self.party.level_after(contest) if self.hosting and contest else None
        return partial(self._start_level, following) if following else None

    def _start_level(self, key: str) -> None:
        self.party.choose("level", key)
        self._send_match()
        self.session.start()

    def _send_match(self) -> MatchContest:
        contest, rounds = self.party.contest(), self.party.rounds()
        if self._match.changed(contest, rounds):
            self.session.choose(contest, rounds)
        return contest

    def _sound_news(self) -> None:
        room = self.session.room
        present = {member.id for member in room.members} if room else set()
        knocking = {knock.computer for knock in self.session.knocks}
        if present - self._present:
            self._mixer.play(Sound.POWER)
        if self._present - present:
            self._mixer.play(Sound.MERGE)
        if knocking - self._knocking:
            self._mixer.play(Sound.LIFE)
            QApplication.alert(self._window)
        self._present, self._knocking = present, knocking
