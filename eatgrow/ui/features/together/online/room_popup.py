"""The room, seen from the pause of a round: its people, its invite and whoever is knocking."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from eatgrow.protocol.online.room_state import Member
from eatgrow.ui.features.together.online.invite_panel import PANEL_HEIGHT, InvitePanel
from eatgrow.ui.features.together.online.knocks import KnockBar
from eatgrow.ui.features.together.online.membership import Membership
from eatgrow.ui.features.together.online.own_card import OwnCard
from eatgrow.ui.features.together.online.people_grid import PeopleGrid
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import Popup

CARD_AT = -466, 222
PEOPLE = QRectF(-210, 224, 676, 420)
INVITE = QRectF(PEOPLE.left(), PEOPLE.bottom() - PANEL_HEIGHT, PEOPLE.width(), PANEL_HEIGHT)
FOOT = centred(0, 686, 860, 62)
NOTE = "A new name or look shows from the next round, and a team from the next match"


class RoomPopup(Popup):
    wide = True

    def __init__(
        self, stage: Stage, membership: Membership, remove: Callable[[Member], object]
    ) -> None:
        super().__init__(stage.context, "People")
        self._session = session = membership.session
        hosting = membership.hosting
        self._count = Label(self, "", theme.POPUP_SMALL, centred(0, 200, 400, 28))
        self._card = OwnCard(self, stage, session, membership.party, None)
        self._card.setPos(*CARD_AT)
        box = PEOPLE.adjusted(0, 0, 0, -PANEL_HEIGHT - 6) if hosting else PEOPLE
        self.people = PeopleGrid(self, stage, session, box, remove)
        self._invite = InvitePanel(self, stage, membership, INVITE) if hosting else None
        self._note = Label(self, NOTE, theme.POPUP_SMALL, FOOT)
        self._knocks = KnockBar(self, session, FOOT)
        self.default_button = self.close_button

    def refresh(self, seconds: float) -> None:
        if room := self._session.room:
            self._count.set_text(f"{len(room.members)} of {room.capacity}")
        self._card.refresh()
        self.people.refresh()
        self._knocks.refresh(seconds)
        self._note.setVisible(not self._knocks.isVisible())
        if self._invite:
            self._invite.refresh(seconds)
