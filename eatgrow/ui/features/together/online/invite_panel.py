"""The host's invite and router. The invite holds a secret, so it is copied and never shown."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Sound
from eatgrow.net.router import RouterState
from eatgrow.ui.features.together.online.membership import Membership
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Group, centred, grid_box
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.room_text import reach_text
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.plates import HudPanel

PANEL_HEIGHT = 138
HEADLINE = TextStyle(20, theme.CAPTION, tracking=0)
ADVICE = TextStyle(17, tracking=0)
COPIED = "Send it to your friends. They copy it, and press Join Online, then Paste Invite."
RENEWED = "The invite is new, and older ones no longer work. Copy it to send it."
OPEN_AND_COPIED = "The port is open until you leave, and the invite that you copied still works."
NEWS_SECONDS = 5
PORT_LABELS = {
    RouterState.CLOSED: "Open Port",
    RouterState.ASKING: "Asking...",
    RouterState.OPEN: "Close Port",
}


class InvitePanel(Group):
    def __init__(
        self, parent: QGraphicsItem, stage: Stage, membership: Membership, box: QRectF
    ) -> None:
        super().__init__(parent)
        assert membership.hosting
        self._mixer, self._membership = stage.mixer, membership
        self._hosting = hosting = membership.hosting
        HudPanel(self, box)
        first = QRectF(box.left() + 16, box.top() + 13, (box.width() - 56) / 3, 48)
        boxes = [grid_box(first, index, columns=3, gap=12) for index in range(3)]
        self.copy = PillButton(self, "copy_invite", "Copy Invite", boxes[0], "purple")
        self.copy.on_click(self._copy)
        self._port = PillButton(self, "open_port", "Open Port", boxes[1], "teal")
        self._port.on_click(self._switch_port)
        renew = PillButton(self, "new_invite", "New Invite", boxes[2], "orange")
        renew.on_click(hosting.session.renew_invite)
        x, width = box.center().x(), box.width() - 32
        self._headline = Label(self, "", HEADLINE, centred(x, box.top() + 80, width, 24))
        self._advice_box = QRectF(x - width / 2, box.top() + 92, width, 40)
        self._advice = Paragraph(self, "", ADVICE, self._advice_box)
        self._news, self._news_left = "", 0.0
        self._shown, self._router = ChangeDetector(), ChangeDetector(self._state)
        self._secret = ChangeDetector(hosting.invite.secret)
        self.refresh(0)

    def refresh(self, seconds: float) -> None:
        state, invite = self._state, self._hosting.invite
        self._news_left -= seconds
        if self._router.changed(state):
            self._news_left = 0
            if state is RouterState.OPEN:
                self._mixer.play(Sound.STAR)
        if self._secret.changed(invite.secret):  # Removing someone changes it too.
            self._news, self._news_left = RENEWED, NEWS_SECONDS
        news = self._news if self._news_left > 0 else ""
        ipv6_open = self._hosting.router.is_open_for_ipv6
        if self._shown.changed(state, invite.addresses, ipv6_open, news):
            headline, advice = reach_text(invite.addresses, state, ipv6_open)
            if state is RouterState.OPEN and self._membership.copied_invite == str(invite):
                advice = OPEN_AND_COPIED
            self._headline.set_text(headline)
            self._advice.discard()
            self._advice = Paragraph(self, news or advice, ADVICE, self._advice_box)
            self.copy.set_text("Copied!" if news == COPIED else "Copy Invite")
            self.copy.set_color("green" if news == COPIED else "purple")
            self._port.set_text(PORT_LABELS.get(state, "Ask Again"))
            self._port.set_color("wood" if state is RouterState.ASKING else "teal")

    @property
    def _state(self) -> RouterState:
        return self._hosting.router.state

    def _copy(self) -> None:
        self._membership.copied_invite = str(self._hosting.invite)
        QGuiApplication.clipboard().setText(self._membership.copied_invite)
        self._mixer.play(Sound.COIN)
        self._news, self._news_left = COPIED, NEWS_SECONDS

    def _switch_port(self) -> None:
        self._news_left, router = 0, self._hosting.router
        if router.state is RouterState.OPEN:
            router.close()
        else:
            router.open()
