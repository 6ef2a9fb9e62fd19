"""The replays in the data folder, a page at a time."""

import math
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.replays.files import load_label
from eatgrow.profile.replays.replay_library import ListedReplay
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.replay_format import SUFFIX
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.text import escape_unsafe
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT, draw_text
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import result_text
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.buttons import Button, StarSwitch, page_buttons
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.rows import ROW_CORNER, draw_tile
from eatgrow.ui.widgets.tables import InsetPanel

ROWS = 5
FIRST_ROW = QRectF(-458, 280, 846, 66)
ROW_PITCH = 75
FOOT_Y = 690
LONGEST_PATH = 64
EMPTY = (
    "Finished rounds of Arena, levels and the Daily are kept here.\n"
    f"To watch a friend's, drop their {SUFFIX} file on the window."
)


class ReplayRow(Button):
    corner = ROW_CORNER

    def __init__(self, parent: QGraphicsItem, entry: ListedReplay, box: QRectF) -> None:
        stem = entry.path.stem
        super().__init__(parent, f"watch:{stem}", f"Watch {escape_unsafe(stem)}", box)
        self._best = entry.best
        try:
            spec, label = load_label(entry.path)
        except (Unreadable, OSError):
            self.lines = escape_unsafe(entry.path.name), "", "Cannot be played", ""
        else:
            length = minutes_and_seconds(label.steps / ARENA.rate)
            name, result = result_text.replay_title(spec, label), result_text.summary(spec, label)
            self.lines = name, result_text.byline(spec, label), result, length
        self.show_value(", ".join(filter(None, self.lines)))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tile(self, painter)
        left, top, (name, byline, result, length) = box.left(), box.top(), self.lines
        self.draw_art(painter, "button_play", QRectF(left + 10, top + 10, 46, 46))
        draw_text(painter, name, theme.CARD_TITLE, QRectF(left + 68, top + 6, 380, 30), LEFT)
        draw_text(painter, byline, theme.CARD_TEXT, QRectF(left + 68, top + 36, 380, 24), LEFT)
        if self._best:
            self.draw_art(painter, "trophy", QRectF(left + 456, top + 11, 44, 44))
        draw_text(painter, result, theme.CARD_TITLE, QRectF(left + 506, top, 230, 66), LEFT)
        draw_text(painter, length, theme.POPUP_SMALL, QRectF(left + 744, top, 80, 66), RIGHT)


class ReplayList(Group):
    chosen = Signal(object)  # a Path

    def __init__(self, parent: QGraphicsItem, stage: Stage, showing: Path | None) -> None:
        super().__init__(parent)
        self._replays = stage.rounds.replays
        paths = [entry.path for entry in self._replays.listing()]
        self._pages = math.ceil(len(paths) / ROWS)
        self._page = paths.index(showing) // ROWS if showing in paths else 0
        self._rows = Group(self)
        self._count = Label(self, "", theme.POPUP_NOTE, centred(338, FOOT_Y, 110, 36))
        folder = escape_unsafe(str(self._replays.folder))
        if len(folder) > LONGEST_PATH:
            folder = f"...{folder[-LONGEST_PATH:]}"
        note = "Star a replay to keep it. To share one, send its file from"
        for text, y in ((note, FOOT_Y - 26), (folder, FOOT_Y - 1)) if paths else ():
            Label(self, text, theme.CARD_TEXT, QRectF(-454, y, 660, 25), LEFT)
        if not paths:
            inset = InsetPanel(self, centred(0, 470, 900, 360))
            Paragraph(inset, EMPTY, theme.POPUP_NOTE, centred(0, 470, 860, 200))
        if self._pages > 1:
            page_buttons(self, 246, 430, FOOT_Y, self.turn)
        self._show_page()

    def turn(self, step: int) -> None:
        if self._pages > 1:
            self._page = (self._page + step) % self._pages
            self._show_page()

    def _show_page(self) -> None:
        self._rows.discard()
        self._rows = Group(self)
        self._count.set_text(f"{self._page + 1} of {self._pages}" if self._pages > 1 else "")
        for index, entry in enumerate(self._replays.listing()[self._page * ROWS :][:ROWS]):
            box = FIRST_ROW.translated(0, index * ROW_PITCH)
            ReplayRow(self._rows, entry, box).on_click(partial(self.chosen.emit, entry.path))
            name, text = f"keep:{entry.path.stem}", f"Keep {escape_unsafe(entry.path.stem)}"
            star = StarSwitch(self._rows, name, text, centred(430, box.center().y(), 56, 56))
            star.backing_widget.setChecked(entry.starred)
            star.backing_widget.toggled.connect(partial(self._replays.set_starred, entry.path))
