"""The rooms on this network. Each keeps its row, so that nothing moves under a click."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.net.discovery import NearbyRoom
from eatgrow.protocol.online.link import Goodbye
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.illustration import Illustration
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT, draw_text
from eatgrow.ui.render.items import Group, centred, grid_box
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.buttons import Button, page_buttons
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.rows import ROW_CORNER, draw_tile

ROWS, ROW_HEIGHT, GAP = 5, 72, 8
VACANT_SECONDS = 2  # A row stays empty this long, as a click may be on its way to the old room.
SEARCHING = (
    "Looking for rooms on your network...\n\nOne shows up here as soon as a friend near you "
    "presses Host Online."
)
TEXT = TextStyle(22, tracking=0)
MISMATCHES = {Goodbye.HOST_IS_NEWER: "A newer version", Goodbye.HOST_IS_OLDER: "An older version"}


class NearbyList(Group):
    def __init__(
        self,
        parent: QGraphicsItem,
        palette: Palette,
        box: QRectF,
        choose: Callable[[NearbyRoom], object],
    ) -> None:
        super().__init__(parent)
        self._choose = choose
        self._places: dict[int, NearbyRoom] = {}
        self._vacated: dict[int, float] = {}  # the seconds until each place can be used again
        self._page = 0
        self._searching = Group(self)
        lookouts = Illustration(self._searching, palette).cell(-70, 44, 2).cell(56, 56, 9)
        lookouts.setPos(box.center().x(), box.top() + 110)
        Paragraph(self._searching, SEARCHING, TEXT, box.adjusted(40, 190, -40, -90))
        first = QRectF(box.left(), box.top(), box.width(), ROW_HEIGHT)
        self._rows = [RoomRow(self, n + 1, grid_box(first, n, 1, GAP)) for n in range(ROWS)]
        for row in self._rows:
            row.on_click(partial(self._pick, row))
        self._pager = Group(self)
        x, y = box.center().x(), box.bottom() - 28
        back, on = page_buttons(self._pager, x - 110, x + 110, y, self.turn_page)
        back.set_text("Previous rooms")
        on.set_text("More rooms")
        self._page_number = Label(self._pager, "", TEXT, centred(x, y, 140, 30))
        self._show_page()

    def show_rooms(self, rooms: Sequence[NearbyRoom], seconds: float) -> bool:
        """Returns whether a room has appeared."""
        self._vacated = {at: left - seconds for at, left in self._vacated.items() if left > seconds}
        found, before = {room.key: room for room in rooms}, dict(self._places)
        for place, room in before.items():
            if room.key in found:
                self._places[place] = found.pop(room.key)
            else:
                del self._places[place]
                self._vacated[place] = VACANT_SECONDS
        for room in found.values():
            taken = self._places.keys() | self._vacated.keys()
            self._places[min(set(range(len(taken) + 1)) - taken)] = room
        if self._places != before:
            self._show_page()
        return bool(found)

    def turn_page(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        self._show_page()

    @property
    def _pages(self) -> int:
        return max(self._page, max(self._places, default=0) // ROWS) + 1

    def _show_page(self) -> None:
        if not self._places:
            self._page = 0
        for index, row in enumerate(self._rows):
            row.show_room(self._places.get(self._page * ROWS + index))
        self._searching.setVisible(not self._places)
        self._pager.setVisible(self._pages > 1)
        self._page_number.set_text(f"{self._page + 1} of {self._pages}")

    def _pick(self, row: "RoomRow") -> None:
        if row.room:
            self._choose(row.room)


class RoomRow(Button):
    corner = ROW_CORNER

    def __init__(self, parent: QGraphicsItem, number: int, box: QRectF) -> None:
        super().__init__(parent, f"room_{number}", "", box)
        self._number = number
        self.room: NearbyRoom | None = None

    def show_room(self, room: NearbyRoom | None) -> None:
        self.room = room
        self.setVisible(room is not None)
        if room:
            self.set_text(f"Room {self._number}: {room.name}")
            self.show_value(f"{room.people} of {room.capacity}. {_terms(room)}")

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if room := self.room:
            draw_tile(self, painter)
            is_open = not (room.mismatch or room.needs_invite or room.people >= room.capacity)
            icon = centred(box.left() + 40, box.center().y(), 48, 48)
            self.draw_art(painter, "button_play" if is_open else "lock", icon)
            words = box.adjusted(76, 7, -130, -31)
            draw_text(painter, room.name or "A room", theme.SETTING, words, LEFT)
            draw_text(painter, _terms(room), theme.CARD_TEXT, words.adjusted(0, 34, 0, 22), LEFT)
            count = box.adjusted(box.width() - 122, 0, -20, 0)
            people = f"{room.people} of {room.capacity}"
            draw_text(painter, people, theme.SETTING_VALUE, count, RIGHT)


def _terms(room: NearbyRoom) -> str:
    if room.mismatch:
        return MISMATCHES[room.mismatch]
    if room.needs_invite:
        return "Needs its invite"
    return "Full" if room.people >= room.capacity else "Ask to join"
