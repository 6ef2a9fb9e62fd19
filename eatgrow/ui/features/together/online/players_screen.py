"""Where the people at this computer come and go, and change their cards, while in a room."""

from eatgrow.client.online.session import Session
from eatgrow.profile.online_party import OnlineParty
from eatgrow.ui.features.together.online.knocks import SCREEN_FOOT, KnockBar
from eatgrow.ui.features.together.seats_screen import SeatsScreen
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.stage import Stage

ALONE = "Each person, you too, presses one of their own keys. Alone, you need no card"
TOGETHER = "Everyone who has a card plays online from this computer"


class PlayersScreen(SeatsScreen):
    def __init__(self, stage: Stage, party: OnlineParty, session: Session) -> None:
        super().__init__(stage, party, "Who Is Here?", "Done")
        self._online_party = party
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

    def _show_choices(self) -> None:
        super()._show_choices()
        self.note.set_text(ALONE if self._online_party.is_alone else TOGETHER)
