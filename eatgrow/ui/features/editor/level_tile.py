"""One entry of My Levels: a level's file, or unsaved work that belongs to none of them."""

import os
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.characters import fits
from eatgrow.levels.errors import Code, LevelError, Mistake
from eatgrow.levels.files import parse_level, read_level_file
from eatgrow.profile.levels.bests import best_win
from eatgrow.profile.levels.drafts import Draft, Drafts
from eatgrow.rules.levels.level import Level
from eatgrow.rules.text import escape_unsafe
from eatgrow.ui.features.editor.plan import thumbnail
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, draw_text, wrapped
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.popups import ALERT
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import level_text
from eatgrow.ui.text.level_errors import level_error_text
from eatgrow.ui.text.quoting import excerpt
from eatgrow.ui.widgets.buttons import Button, RadioFace
from eatgrow.ui.widgets.rows import ROW_CORNER, draw_tile

REASON = TextStyle(17, ALERT.color, tracking=0)
PICTURE, REASON_LINES, LONGEST_FILE_NAME = 188, 8, 14


class LevelTile(Button):
    corner = ROW_CORNER
    face_kind = RadioFace

    def __init__(
        self, parent: QGraphicsItem, stage: Stage, path: Path, drafts: Drafts, box: QRectF
    ) -> None:
        is_draft = drafts.owns(path)
        draft = drafts.read(path) if is_draft else drafts.of(path)
        label = f"Draft of {draft.level.name}" if draft and is_draft else path.name
        super().__init__(parent, f"file:{path.name}", escape_unsafe(label), box)
        self.path, self.is_draft, self.has_draft = path, is_draft, draft is not None
        self._stamp = _stamp_of(path)
        self.level: Level | None = None
        self.content, self.problem, self.stars = b"", "", 0
        try:
            if is_draft and not draft:
                raise LevelError(Mistake(Code.DAMAGED_DRAFT))
            self.content = draft.text.encode() if draft and is_draft else read_level_file(path)
            self.level = level = parse_level(self.content, fits)
        except LevelError as error:
            self.problem = level_error_text(error)
            title, state = self.text, "Cannot be played"
        else:
            top = self.face_box.top() + 14 + PICTURE / 2
            picture = centred(self.face_box.center().x(), top, PICTURE, PICTURE)
            thumbnail(self, level, stage.account.profile, picture)
            best = None if is_draft else best_win(stage.account.profile, level)
            self.stars = level.goal.stars_for(best) if best else 0
            title, state = (
                level.name,
                level_text.win_text(level, best) if best else "Not beaten yet",
            )
        if draft:
            state = _draft_state(draft) if is_draft else "Has unsaved changes"
        self.lines = title, state
        self.show_value(", ".join(filter(None, (*self.lines, self.problem))))

    @property
    def is_outdated(self) -> bool:
        """Whether its file has gone or changed since the tile was made."""
        return _stamp_of(self.path) != self._stamp

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tile(self, painter)
        if self.backing_widget.isChecked():
            painter.strokePath(self.shape(), QPen(QColor(theme.CHOSEN), 7))
        for row, line in enumerate(wrapped(self.problem, REASON, PICTURE)[:REASON_LINES]):
            place = QRectF(box.left() + 16, box.top() + 14 + 22 * row, PICTURE, 22)
            draw_text(painter, line, REASON, place, LEFT)
        (name, state), left, foot = self.lines, box.left() + 16, box.bottom()
        draw_text(painter, name, theme.CARD_TITLE, QRectF(left, foot - 64, PICTURE, 30), LEFT)
        room = PICTURE - 22 * self.stars
        draw_text(painter, state, theme.CARD_TEXT, QRectF(left, foot - 34, room, 24), LEFT)
        for star in range(self.stars):
            self.draw_art(painter, "star", QRectF(left + room + 22 * star, foot - 34, 22, 22))


def _stamp_of(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _draft_state(draft: Draft) -> str:
    if draft.is_current:
        return f"Unsaved: {excerpt(draft.level.name, longest=LONGEST_FILE_NAME)}"
    return f"Unsaved (file {'changed' if os.path.lexists(draft.level) else 'deleted'})"
