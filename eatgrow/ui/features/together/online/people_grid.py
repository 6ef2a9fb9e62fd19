"""Everyone in a room, each as their cell on a tile."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.online.session import Session
from eatgrow.protocol.online.room_state import Member, RoomState
from eatgrow.ui.features.together.card import HANDICAP_NAMES, portrait_of
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.field.scenery.ground import blend
from eatgrow.ui.hud.pins import person_color
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Group, PaintedItem, PaintedObject, centred, grid_box, rounded
from eatgrow.ui.render.motion import Curve, Tween
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.buttons import ArtButton
from eatgrow.ui.widgets.labels import Banner, Label, Picture

GRIDS = ((4, 2), (4, 3), (6, 3), (7, 4), (8, 5), (8, 8))  # columns and rows; the first that fits
GAP = 8
FLAT = 76  # A tile that is lower than this has its status beside the cell.
DELAY_COLORS = ((80, "#0a6e20"), (180, theme.SOFT_INK))  # up to so many milliseconds
SMALLEST_NAME = TextStyle(12)
TROUBLE = "#a50d10"
ABSENT_OPACITY = 0.4


class PeopleGrid(Group):
    def __init__(
        self,
        parent: QGraphicsItem,
        stage: Stage,
        session: Session,
        box: QRectF,
        remove: Callable[[Member], object],
    ) -> None:
        super().__init__(parent)
        self._stage, self._session, self._box, self._remove = stage, session, box, remove
        self.tiles: dict[int, MemberTile] = {}  # by the member's id
        self._free_seats = Group(self)
        self._shown = ChangeDetector()
        self.refresh()

    def refresh(self) -> None:
        session = self._session
        if session.room and self._shown.changed(session.room):
            self._deal(session.room)
        for tile in self.tiles.values():
            tile.show_delay(session.delays.get(tile.member.computer))

    def _deal(self, room: RoomState) -> None:
        """Keeps each tile that has not changed, as a new one costs a drawing of its cell."""
        boxes, before, self.tiles = self._boxes(len(room.members)), self.tiles, {}
        for number, (member, box) in enumerate(zip(room.members, boxes, strict=False), 1):
            tile = before.get(member.id)
            if not (tile and tile.member == member and tile.box == box):
                is_own = member.computer == self._session.computer
                tile = MemberTile(self, self._stage, member, box, is_own)
                if self._session.is_host and not is_own:
                    tile.add_remove_button(number).on_click(partial(self._remove, member))
                if before and member.id not in before:
                    tile.pop_in()
            self.tiles[member.id] = tile
        for tile in set(before.values()) - set(self.tiles.values()):
            tile.discard()
        self._free_seats.discard()
        self._free_seats = Group(self)
        for box in boxes[len(room.members) : room.capacity]:
            FreeSeat(self._free_seats, box)

    def _boxes(self, people: int) -> list[QRectF]:
        columns, rows = next(grid for grid in GRIDS if grid[0] * grid[1] >= people)
        if (columns, rows) == GRIDS[-1]:
            rows = ceil(people / columns)
        gap, box = GAP if rows < 5 else GAP / 2, self._box
        width, height = (box.width() + gap) / columns - gap, (box.height() + gap) / rows - gap
        first = QRectF(box.left(), box.top(), width, height)
        return [grid_box(first, index, columns, gap) for index in range(columns * rows)]


class MemberTile(PaintedObject):
    def __init__(
        self, parent: QGraphicsItem, stage: Stage, member: Member, box: QRectF, is_own: bool
    ) -> None:
        super().__init__(parent, box)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.member, self._is_own, self._motion = member, is_own, stage.motion
        self._color = person_color(member.person, stage.light_palette)
        line = min(max(box.height() / 5.4, 15), 26)  # the height of the name's line
        words = QRectF(box.left() + 6, box.bottom() - 1.8 * line - 6, box.width() - 12, line)
        radius = (words.top() - box.top()) * 0.35
        centre = QPointF(box.center().x(), words.top() - radius * 1.12)
        status = QRectF(words.left(), words.bottom(), words.width(), 0.8 * line)
        if flat := box.height() < FLAT:
            # The name keeps the whole width, and the cell shares a line with the status.
            words.moveBottom(box.bottom() - 3)
            radius = (words.top() - box.top()) * 0.4
            centre = QPointF(box.left() + radius + 9, words.top() - radius)
            left = centre.x() + radius + 2
            status = QRectF(left, centre.y() - 0.4 * line, box.right() - left - 4, 0.8 * line)
        look = look_of(portrait_of(member.person), stage.light_palette, named=False)
        cell = portrait(self, look, centre.x(), centre.y(), radius)
        cell.setOpacity(ABSENT_OPACITY if member.watching or member.cut_off else 1)
        if member.is_host and not flat:
            side = 1.2 * line
            Picture(self, "crown", QRectF(box.left() + 8, box.top() + 7, side * 1.2, side))
        if member.person.handicap:
            strip = QRectF(box.left() + 4, words.top() - 0.8 * line, box.width() - 8, 0.85 * line)
            helped = f"Helped {HANDICAP_NAMES[member.person.handicap].lower()}"
            HelpTag(self, helped, TextStyle(round(0.62 * line), tracking=0), strip)
        name = _shortened(member.person.name, words.width())
        Label(self, name, TextStyle(round(0.86 * line), theme.INK), words)
        if is_own and not flat:
            tag = QRectF(box.right() - 1.7 * line - 8, box.top() + 7, 1.7 * line, line)
            Label(self, "You", TextStyle(round(0.72 * line), theme.CHOSEN), tag)
        self._size = round(0.72 * line)
        self.status = Label(self, "", theme.CARD_TEXT, status)
        self._delay = ChangeDetector()

    def add_remove_button(self, number: int) -> ArtButton:
        label = f"Remove player {number}, {self.member.person.name}"
        box = centred(self.box.right() - 19, self.box.top() + 19, 32, 32)
        return ArtButton(self, f"remove_{number}", label, box, "close")

    def pop_in(self) -> None:
        if not self._motion.reduced:
            self.setScale(0.5)
            Tween(self._motion, self, "scale").run(1, 0.35, Curve.OutBack)

    def show_delay(self, milliseconds: int | None) -> None:
        if self._delay.changed(milliseconds):
            text, color = _status(self.member, milliseconds)
            self.status.set_text(text)
            self.status.set_style(TextStyle(self._size, color, tracking=0))

    def draw(self, painter: QPainter) -> None:
        rim = min(5 if self._is_own else 3, self.box.height() / 22)
        inside = self.box.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2)
        tile = rounded(inside, _corner(self.box))
        color = QColor(theme.NEUTRAL) if self.member.cut_off else self._color
        painter.fillPath(tile, blend(theme.WHITE, color, 0.36 if self._is_own else 0.2))
        painter.strokePath(tile, QPen(color.darker(115), rim))


class HelpTag(Banner):
    """Shows everyone who has taken a helping hand."""

    PADDING = 7


class FreeSeat(PaintedItem):
    """Looks like the lobby's empty card, with the shadow of a cell on it."""

    SHADE = "#24ffe26f"

    def draw(self, painter: QPainter) -> None:
        box = self.box
        seat = rounded(box.adjusted(2, 2, -2, -2), _corner(box))
        painter.fillPath(seat, QColor(theme.HUD_PANEL))
        painter.strokePath(seat, QPen(QColor(theme.HUD_EDGE), 2.5, Qt.PenStyle.DashLine))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.SHADE))
        radius = min(box.width(), box.height()) / 4
        painter.drawEllipse(box.center(), radius, radius)
        painter.setBrush(QColor(theme.HUD_PANEL))
        for side in (-1, 1):
            eye = box.center() + QPointF(side * 0.32, -0.12) * radius
            painter.drawEllipse(eye, 0.12 * radius, 0.2 * radius)


def _shortened(name: str, width: float) -> str:
    """Cuts the middle out of a name that could not be read. Its end may be the room's number."""
    metrics = QFontMetricsF(theme.font(SMALLEST_NAME))
    return metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, width)


def _corner(box: QRectF) -> float:
    return min(22, box.height() / 6)


def _status(member: Member, milliseconds: int | None) -> tuple[str, str]:
    """Returns the line below a name, and its colour."""
    if member.cut_off:
        return "Cut off", TROUBLE
    if member.is_host:
        return "Host, watching" if member.watching else "Host", theme.SOFT_INK
    if member.watching:
        return "Watching", theme.CHOSEN
    if milliseconds is None:
        return "", theme.SOFT_INK
    color = next((color for most, color in DELAY_COLORS if milliseconds <= most), TROUBLE)
    return f"{milliseconds} ms", color
