"""The scoreboard that shows over a round while its key is held."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.online.session import Session
from eatgrow.protocol.frame import Frame
from eatgrow.ui.features.together.online_round.score_rows import live_rows
from eatgrow.ui.features.together.online_round.score_table import (
    HEADINGS_HEIGHT,
    PER_COLUMN,
    ScoreTable,
    pages_of,
)
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import HudPanel

TITLE = TextStyle(24, tracking=0)
TOP, TITLE_HEIGHT, MARGIN, PITCH = 96, 50, 16, 44
ONE_COLUMN, TWO_COLUMNS = 700, 960
REFRESH_SECONDS = 0.5
GLANCE_SECONDS = 4
ROWS_IN_A_FRAME = 2
OPACITY = 0.94


class LiveScores(Group):
    """Its position is the top of the window's centre line."""

    def __init__(self, parent: QGraphicsItem, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._panel = HudPanel(self, QRectF())
        self._title = Label(self, "", TITLE, centred(0, TOP + 32, ONE_COLUMN, 34))
        self.table: ScoreTable | None = None
        self._filling: Iterator[None] = iter(())
        self._since_read = self._shown_for = 0.0
        self.setZValue(2)
        self.setOpacity(OPACITY)
        self.hide()

    def toggle(self) -> None:
        """Shows it for a moment, or puts it away, for someone who has no key to hold."""
        self._shown_for = 0 if self._shown_for > 0 else GLANCE_SECONDS

    def tick(self, seconds: float, is_held: bool, frame: Frame, palette: Palette) -> None:
        self._shown_for -= seconds
        wanted = is_held or self._shown_for > 0
        if not (wanted or self.table):
            return
        self._since_read += seconds
        if wanted and (not self.isVisible() or self._since_read >= REFRESH_SECONDS):
            self._since_read = 0
            self._read(frame, palette)
        elif not wanted and self.table:
            self.table.discard()
            self.table = None
        if wanted:
            next(islice(self._filling, ROWS_IN_A_FRAME - 1, None), None)
        self.setVisible(self.table is not None)

    def hush(self) -> None:
        self._shown_for = 0
        self.hide()

    def _read(self, frame: Frame, palette: Palette) -> None:
        if not (match := self._session.match):
            return
        everyone = live_rows(self._session, frame)
        rows = pages_of(everyone)[0]
        if not self.table or len(self.table.items) != len(rows):
            self._make_table(len(rows), palette)
        assert self.table
        self._filling = self.table.fill(rows)
        parts = ["Scoreboard"]
        if match.rounds > 1:
            parts.append(f"round {min(len(match.played) + 1, match.rounds)} of {match.rounds}")
        if len(everyone) > len(rows):
            parts.append(f"{len(rows)} of {len(everyone)} people")
        self._title.set_text(", ".join(parts))

    def _make_table(self, count: int, palette: Palette) -> None:
        width, lines = (ONE_COLUMN, count) if count <= PER_COLUMN else (TWO_COLUMNS, -(-count // 2))
        box = QRectF(-width / 2, TOP + TITLE_HEIGHT, width, HEADINGS_HEIGHT + PITCH * lines)
        self._panel.set_box(box.adjusted(-MARGIN, -TITLE_HEIGHT, MARGIN, MARGIN))
        if self.table:
            self.table.discard()
        self.table = ScoreTable(self, box, palette, theme.CAPTION)
