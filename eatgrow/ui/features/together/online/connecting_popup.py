"""The wait for a room's answer."""

from eatgrow.client.online.connection import Connection
from eatgrow.client.online.session import Session
from eatgrow.protocol.spec import Person
from eatgrow.ui.features.together.card import portrait_of
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.render import theme
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.popup import SECOND_CHOICE_Y, Popup

FLOOR, HOP, HOPS_A_SECOND = 350, 46, 1.4
CALLING = "Calling the host...", "This takes a few seconds at most"
KNOCKING = "Knock, knock!", "Waiting for the host to let you in"


class ConnectingPopup(Popup):
    needs_answer = True  # Closing it gives up.

    def __init__(self, stage: Stage, session: Session, person: Person, cancel: Action) -> None:
        super().__init__(stage.context, "Joining", on_dismiss=cancel)
        self._session = session
        self._seconds = 0.0
        look = look_of(portrait_of(person), stage.light_palette, named=False)
        self._cell = portrait(self, look, 0, FLOOR, 66)
        self._headline = self.add_text("", theme.POPUP_HEADING, 480)
        self._detail = self.add_text("", theme.POPUP_NOTE, 536)
        self.add_choice("cancel", "Cancel", "blue", SECOND_CHOICE_Y, cancel)

    def refresh(self, seconds: float) -> None:
        headline, detail = KNOCKING if self._session.stage is Connection.KNOCKING else CALLING
        self._headline.set_text(headline)
        self._detail.set_text(detail)
        if not self.context.motion.reduced:
            self._seconds += seconds
            along = self._seconds * HOPS_A_SECOND % 1
            self._cell.setY(FLOOR - 4 * HOP * along * (1 - along))
