"""One step of the road, with the look that it gives."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.account import Account
from eatgrow.profile.progress.wardrobe import owns, worn
from eatgrow.rules.economy.shop import ShopItem
from eatgrow.ui.field.look_picture import draw_look
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import centred, rounded, square
from eatgrow.ui.render.shapes import spikes
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text.look_text import item_name
from eatgrow.ui.widgets.buttons import Button, RadioFace
from eatgrow.ui.widgets.controls import Control

RADIUS, LANDMARK_RADIUS = 52, 58
PLAQUE_HEIGHT = 26
NAME = TextStyle(17, tracking=0)
NEW = TextStyle(14, tracking=0)
# The face, the rim and the plaque, for a look that is owned and for one that is not.
OWNED = theme.TILE, theme.HUD_EDGE, theme.PILL_SHADOWS["purple"]
LOCKED = "#e9e6f2", "#9a94b0", "#57526b"
SHADE, NEW_TAG = "#38000000", "#e01b24"


class RoadStop(Button):
    face_kind = RadioFace

    def __init__(
        self,
        parent: QGraphicsItem,
        item: ShopItem,
        centre: QPointF,
        landmark: bool,
        account: Account,
        move: Callable[[int], Control],
    ) -> None:
        """`move` picks a step, which may be on another page, and returns its stop."""
        box = square(centre, LANDMARK_RADIUS if landmark else RADIUS)
        super().__init__(parent, item.key, item_name(item), box)
        self.item, self.is_new = item, False
        self._landmark, self._account, self._move = landmark, account, move

    def nudge(self, step: int) -> bool:
        if step:
            self._moved_to = self._move(self.item.step + step)
        return bool(step)

    def focus_after_nudge(self) -> Control:
        return self._moved_to

    def show_state(self) -> None:
        profile, item = self._account.profile, self.item
        owned = "In use" if worn(profile, item.kind) == item.key else "Owned"
        self.show_value(owned if owns(profile, item) else f"Step {item.step} of the road")

    def draw(self, painter: QPainter, box: QRectF) -> None:
        profile, item, centre = self._account.profile, self.item, box.center()
        owned, chosen = owns(profile, item), self.backing_widget.isChecked()
        face, rim, plaque = OWNED if owned else LOCKED
        radius = box.width() / 2 - 3
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(SHADE))
        painter.drawEllipse(centre + QPointF(0, 6), radius + 2, radius + 2)
        if self._landmark:
            painter.setPen(QPen(QColor(theme.TILE_RIM), 2, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(QColor(theme.CAPTION))
            painter.drawPolygon(spikes(18, radius + 3, radius + 12).translated(centre))
        painter.setPen(QPen(QColor(theme.CHOSEN if chosen else rim), 7 if chosen else 5))
        painter.setBrush(QColor(theme.WHITE if chosen or self.hovered else face))
        painter.drawEllipse(centre, radius, radius)
        draw_look(
            painter,
            item,
            profile,
            centre - QPointF(0, 3),
            radius / (70 if item.kind == "world" else 56),
        )
        foot = centred(centre.x(), box.bottom() - 3, 112, PLAQUE_HEIGHT)
        painter.fillPath(rounded(foot, PLAQUE_HEIGHT / 2), QColor(plaque))
        draw_text(painter, self.text, NAME, foot.adjusted(8, 0, -8, 0))
        self._draw_badge(painter, box.topRight() + QPointF(-12, 10), owned)

    def _draw_badge(self, painter: QPainter, place: QPointF, owned: bool) -> None:
        if not owned:
            self.draw_art(painter, "lock", square(place, 15))
        elif worn(self._account.profile, self.item.kind) == self.item.key:
            self.draw_art(painter, "tick", square(place, 19))
        elif self.is_new:
            tag = centred(place.x(), place.y(), 46, 22)
            painter.fillPath(rounded(tag, 11), QColor(NEW_TAG))
            draw_text(painter, "New", NEW, tag.adjusted(4, 0, -4, 0))
