"""A level that is being edited: its text, its undo history, the selection and the camera."""

from collections.abc import Callable
from typing import Any

import tomli
from PySide6.QtGui import QUndoCommand, QUndoStack

from eatgrow.characters import fits
from eatgrow.levels.errors import KeyPath, LevelError
from eatgrow.levels.files import parse_level
from eatgrow.levels.format.kinds import Values
from eatgrow.levels.format.reader import read_level
from eatgrow.levels.toml.rewriting import Changes, rewritten
from eatgrow.profile.levels.open_level import OpenLevel
from eatgrow.rules.geometry import Point
from eatgrow.rules.levels.level import Level
from eatgrow.ui.features.editor.pieces import Piece, pieces_of
from eatgrow.ui.field.camera import Camera

GRID = 50


class Edit(QUndoCommand):
    """An edit holds the whole text before and after, so undoing it gives back the same file."""

    def __init__(self, session: "EditSession", label: str, after: str, chain: object) -> None:
        super().__init__(label)
        self._show = session.show_text
        self._before, self._after = session.text, after
        self._chain = chain

    def redo(self) -> None:
        self._show(self._after)

    def undo(self) -> None:
        self._show(self._before)

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand, /) -> bool:
        """Joins the letters of one name, or the nudges of one piece, into one undo step."""
        if not (isinstance(other, Edit) and self._chain and other._chain == self._chain):
            return False
        self._after = other._after
        return True


class EditSession:
    """A session outlives the editor's screen, which a trial replaces."""

    def __init__(self, file: OpenLevel, on_write_error: Callable[[], object]) -> None:
        """`on_write_error` is called when the draft first fails to be written."""
        self.file = file
        self.history = QUndoStack()
        self.selected: KeyPath | None = None
        self.snaps = True
        self.page = "level"
        self.camera: Camera | None = None
        self._on_write_error = on_write_error
        self._read(file.saved_text)
        if file.draft:
            self.history.push(Edit(self, "unsaved work", file.draft.text, None))

    @property
    def is_changed(self) -> bool:
        return not self.file.holds(self.text)

    @property
    def piece(self) -> Piece | None:
        return next((each for each in self.pieces if each.place == self.selected), None)

    def show_text(self, text: str) -> None:
        self._read(text)
        self._write_draft(self.file.keep_draft)

    def check_file(self) -> None:
        self._write_draft(self.file.check_file)

    def change(self, label: str, changes: Changes, chained: bool = False, base: str = "") -> None:
        """Applies changes to the current text, or to `base`. Chained changes undo as one."""
        if (text := rewritten(base or self.text, changes)) != self.text:
            self.history.push(Edit(self, label, text, chained and (label, *changes)))

    def reshape(self, label: str, piece: Piece, values: Values, chained: bool = False) -> None:
        self.change(label, {(*piece.place, key): value for key, value in values.items()}, chained)

    def add(self, section: str, values: Values) -> None:
        self.selected = place = (section, len(self.values.get(section, ())) + 1)
        self.change("adding", {place: dict(values)})

    def duplicate(self) -> None:
        if (piece := self.piece) and piece.place:
            step = 2 * GRID * (1 if piece.centre.x < piece.side - 4 * GRID else -1)
            moved = {} if piece.is_docked else piece.moved(step, step)
            self.add(piece.section, {**piece.values, **moved})

    def delete(self) -> None:
        if place := self.selected:
            self.selected = None
            self.change("deleting", {place: None})

    def select_next(self, step: int) -> None:
        places = [each.place for each in self.pieces]
        index = places.index(self.selected) if self.selected in places else -(step > 0)
        self.selected = places[(index + step) % len(places)]

    def snapped(self, spot: Point) -> Point:
        return Point(*(round(each / GRID) * GRID for each in spot)) if self.snaps else spot

    def _write_draft(self, write: Callable[[str], None]) -> None:
        known = self.file.drafts.at_risk
        write(self.text)
        if self.file.drafts.at_risk and not known:
            self._on_write_error()

    def _read(self, text: str) -> None:
        self.text = text
        self.values: dict[str, Any] = tomli.loads(text)
        self.pieces = pieces_of(self.values)
        self.level: Level | None = None
        self.problem: LevelError | None = None
        if self.piece is None:
            self.selected = None
        try:
            read_level(self.values, fits)  # this error quotes no line, which suits the editor
            self.level = parse_level(self.file.encoded(text), fits)
        except LevelError as error:
            self.problem = error
