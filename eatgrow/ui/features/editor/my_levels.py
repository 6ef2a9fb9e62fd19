"""The player's own levels, a page at a time. Only the files of that page are read."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QButtonGroup

from eatgrow.levels.errors import Code, LevelError, Mistake
from eatgrow.levels.files import campaign_file, decode
from eatgrow.levels.sharing import for_sharing
from eatgrow.levels.toml.rewriting import Changes, rewritten
from eatgrow.profile.levels.library import STARTER, Deleted, Library
from eatgrow.profile.levels.open_level import ChangedOnDisk, OpenLevel
from eatgrow.rules.text import escape_unsafe
from eatgrow.ui.features.editor.editor import SHARED
from eatgrow.ui.features.editor.level_tile import LevelTile
from eatgrow.ui.features.editor.popups import CampaignPopup, RenamePopup
from eatgrow.ui.field.scenery.ground import Ground
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.input.stray_presses import BURST_GAP
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group, centred, grid_box
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text.level_errors import level_error_text
from eatgrow.ui.text.notices import bad_level, level_not_saved, word_notice
from eatgrow.ui.widgets.buttons import PillButton, page_buttons
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Banner, Label
from eatgrow.ui.widgets.shortcuts import Shortcuts, Standard

HEADING = TextStyle(44, theme.CAPTION, outline_width=4, drop=4)
COLUMNS, PAGE = 4, 8
FIRST_TILE, TILE_GAP = QRectF(-458, 96, 220, 270), 12
ACTIONS = {  # the label and the colour of each button for the chosen level
    "play": ("Play", "green"),
    "edit": ("Edit", "blue"),
    "together": ("Together", "purple"),
    "share": ("Share", "teal"),
    "duplicate": ("Duplicate", "wood"),
    "rename": ("Rename", "wood"),
    "delete": ("Delete", "orange"),
}
IMPORTED = "Imported as a new level"
SAVE_FIRST = "It has unsaved changes. Press Edit, and save or discard them first"
GONE = "That level's file is no longer there"
ADVICE = "To add a friend's level, paste its text or drop its file on the window"
KEYS = Shortcuts(
    {
        Standard.New: "new",
        Standard.Paste: "paste",
        Standard.Undo: "undo",
        Standard.Copy: "share",
        "Ctrl+D": "duplicate",
        "F2": "rename",
        # Standard.Delete is no use here, because on X11 it includes Ctrl+D.
        **dict.fromkeys(("Del", "Backspace", "Ctrl+Backspace"), "delete"),
    }
)


class MyLevelsScreen(Screen):
    play_requested = Signal(object)  # a Level
    party_requested = Signal(object)  # a Level
    edit_requested = Signal(object)  # a Path

    is_static = True
    shows_lives = False

    def __init__(self, stage: Stage, library: Library, showing: Path | None) -> None:
        super().__init__(stage)
        self._library = library
        self._floor = Ground(self, FieldStyle.of(stage.account.profile).scenery)
        self._centre = centre = Group(self)
        self.add_back_button(centre, centred(-476, 48, 68, 68))
        Label(centre, "My Levels", HEADING, QRectF(-426, 14, 260, 68), LEFT)
        new = PillButton(centre, "new", "New", centred(20, 46, 160, 60), "green")
        self.default_button = new.on_click(self._new)
        copy = PillButton(
            centre, "from_campaign", "From Campaign", centred(226, 46, 232, 60), "blue"
        )
        copy.clicked.connect(self._offer_campaign)
        PillButton(centre, "paste", "Paste", centred(432, 46, 160, 60), "teal").on_click(
            self._paste
        )
        self._tiles = Group(centre)
        self._page_buttons = page_buttons(centre, -496, 496, 372, self.step_wheel)
        self._count = Banner(centre, "", theme.HUD_TEXT, centred(0, 664, 200, 26))
        self._actions: list[PillButton] = []
        for index, (name, (label, color)) in enumerate(ACTIONS.items()):
            box, act = centred(146 * (index - 3), 712, 140, 56), partial(self._act, name)
            self._actions.append(PillButton(centre, name, label, box, color).on_click(act))
        self.note = Banner(centre, ADVICE, theme.HUD_TEXT, centred(0, 772, 700, 36))
        self._undo = PillButton(centre, "undo", "Undo", centred(438, 772, 140, 42), "blue")
        self._undo.clicked.connect(self._undelete)
        self._undo.hide()
        self._deleted: list[Deleted] = []
        self._no_delete_until = -math.inf
        self.chosen: LevelTile | None = None
        self.show_page_of(showing)

    def lay_out(self, width: float) -> None:
        self._centre.setX(width / 2)
        self._floor.view = QRectF(0, 0, width, HEIGHT)
        self._floor.update()

    def claim_key(self, stroke: KeyStroke, repeating: bool) -> bool:
        name = KEYS.find(stroke)
        if name and not repeating:
            others = {"new": self._new, "paste": self._paste, "undo": self._undelete}
            others.get(name, partial(self._act, name))()
        return name is not None

    def step_wheel(self, step: int) -> None:
        if (pages := math.ceil(len(self._paths) / PAGE)) > 1:
            self.show_page_of(self._paths[(self._page + step) % pages * PAGE])

    def show_page_of(self, path: Path | None) -> None:
        """Shows the page that lists a path, or the first page if none does."""
        self._library.rescue_saves()
        self._paths = paths = self._library.listing()
        index = paths.index(path) if path in paths else 0
        self._page, pages = index // PAGE, math.ceil(len(paths) / PAGE)
        self._tiles.discard()
        self._tiles, self.chosen = Group(self._centre), None
        group = QButtonGroup(self._tiles)
        for place, each in enumerate(paths[self._page * PAGE :][:PAGE]):
            box = grid_box(FIRST_TILE, place, COLUMNS, TILE_GAP)
            tile = LevelTile(self._tiles, self.stage, each, self._library.drafts, box)
            group.addButton(tile.backing_widget)
            tile.clicked.connect(partial(self._choose, tile))
            if place == index % PAGE:
                self._choose(tile)
        for button in self._page_buttons:
            button.setVisible(pages > 1)
        for action in self._actions:
            action.setVisible(bool(paths))
        self._count.set_text(f"{self._page + 1} of {pages}" if pages > 1 else "")

    def _choose(self, tile: LevelTile) -> None:
        self.chosen = tile
        tile.backing_widget.setChecked(True)

    def _change(
        self, work: Callable[[], Path | None], news: str, source: str = "The level"
    ) -> Path | None:
        """Runs a change to the folder, and shows the result or the reason why it failed."""
        try:
            path = work()
        except LevelError as error:
            self.stage.tell(bad_level(source, level_error_text(error)))
        except OSError as error:
            self.stage.tell(level_not_saved(self._library.folder, error))
        else:
            self.show_page_of(path)
            self.note.set_text(news)
            return path
        return None

    def _new(self) -> None:
        if path := self._change(partial(self._library.add, STARTER), ADVICE):
            self.edit_requested.emit(path)

    def _offer_campaign(self) -> None:
        def copy(key: str) -> None:
            add = partial(self._library.add, campaign_file(key))
            self._change(add, "Duplicated. Now you can edit it")

        self.stage.popups.open(CampaignPopup(self.stage, copy))

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        self._change(partial(self._library.import_text, text), IMPORTED, "The pasted text")

    def _start_delete_cooldown(self) -> None:
        """Ignores Delete for a moment, since one straight after a deletion or typing is a slip."""
        self._no_delete_until = self.stage.account.clock.monotonic() + BURST_GAP

    def _act(self, name: str) -> None:
        if name == "delete":
            slipped = self.stage.account.clock.monotonic() < self._no_delete_until
            self._start_delete_cooldown()
            if slipped or not self.stage.popups.settled:
                return
        if (tile := self.chosen) and tile.is_outdated:
            self.show_page_of(tile.path)
            if tile.path not in self._paths:
                self.note.set_text(GONE)
                return
        if (tile := self.chosen) is None:
            return
        if name == "delete":
            self._change(partial(self._delete, tile.path), f"Deleted {tile.lines[0]}")
        elif name == "edit" and (tile.level or tile.has_draft):
            self.edit_requested.emit(tile.path)
        elif tile.has_draft and (tile.is_draft or name in ("share", "duplicate")):
            self.note.set_text(SAVE_FIRST)
        elif tile.level is None:
            self.stage.tell(bad_level(escape_unsafe(str(tile.path)), tile.problem))
        elif name == "share":
            QGuiApplication.clipboard().setText(for_sharing(decode(tile.content)))
            self.note.set_text(SHARED)
        elif name == "duplicate":
            self._change(partial(self._library.add, tile.content), "Duplicated")
        elif name == "rename":

            def rename(new: str) -> None:
                if not self._change(partial(self._rename, path, new), "Renamed"):
                    self.show_page_of(path)

            path = tile.path
            popup = RenamePopup(self.stage.context, tile.level.name, rename)
            popup.leaving.connect(self._start_delete_cooldown)
            self.stage.popups.open(popup)
        else:
            (self.play_requested if name == "play" else self.party_requested).emit(tile.level)

    def _rename(self, path: Path, name: str) -> Path:
        """Renames a level, and its draft if it has one."""
        drafts = self._library.drafts
        changes: Changes = {("name",): name}
        file = OpenLevel(path, drafts, draft := drafts.of(path))
        if file.is_new:
            raise LevelError(Mistake(Code.FILE_GONE))
        unsaved = rewritten(draft.text, changes) if draft else None
        try:
            file.save(rewritten(file.saved_text, changes), unsaved=unsaved)
        except ChangedOnDisk:
            raise OSError("another program has just changed the file") from None
        if warning := draft and drafts.warning():
            self.stage.tell(word_notice(warning))
        return path

    def _delete(self, path: Path) -> Path | None:
        index = self._paths.index(path)
        self._deleted.append(self._library.delete(path))
        self._undo.show()
        return next(iter(self._paths[index + 1 :] + self._paths[:index][::-1]), None)

    def _undelete(self) -> None:
        undelete = self._library.undelete
        if self._deleted and self._change(partial(undelete, self._deleted[-1]), "Level restored"):
            self._deleted.pop()
        self._undo.setVisible(bool(self._deleted))
