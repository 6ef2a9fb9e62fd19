"""Where the people at this computer come and go, and change their cards, while in a room."""

from eatgrow.client.online.session import Session
from eatgrow.profile.online_party import OnlineParty
from eatgrow.ui.features.together.online.knocks import SCREEN_FOOT, KnockBar
from eatgrow.ui.features.together.seats_screen import SeatsScreen
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.stage import Stage

NOTES = (  # by the number of cards
    "The first card is yours. Take it with one of your own keys or buttons",
    "Now each of the others presses one of their own keys or buttons",
    "Everyone who has a card plays online from this computer",
)


class PlayersScreen(SeatsScreen):
    def __init__(self, stage: Stage, party: OnlineParty, session: Session) -> None:
        super().__init__(stage, party, "Who Is Here?", "Done")
        self._online_party, self._session = party, session
        self._members = ChangeDetector([each.id for each in session.own])
        self._teams = ChangeDetector(party.in_teams)
        self._onward.on_click(self.go_back)
        self._rows.append([self._onward])
        self._knocks = KnockBar(self._centre, session, SCREEN_FOOT)
        self.tick(0)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._knocks.refresh(seconds)
        self.note.setVisible(not self._knocks.isVisible())
        if self._teams.changed(self._party.in_teams):  # The host may choose Teams at any time.
            self._show_choices()
        own = self._session.own
        if self._members.changed([each.id for each in own]) and len(own) == len(self.cards):
            self._online_party.adopt_hues([each.person for each in own])
            self._show_choices()

    def _deal_cards(self, devices: list[str]) -> None:
        if len(devices) == len(self._session.own) == 1 and not self.cards:
            self._online_party.give_own_card(devices[0], [self._session.own[0].person])
        super()._deal_cards(devices)

    def _show_choices(self) -> None:
        super()._show_choices()
        self.note.set_text(NOTES[min(len(self.cards), len(NOTES) - 1)])
