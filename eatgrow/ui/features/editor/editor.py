"""The editor's screen: its buttons and keys, and what it says about the level."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication
from shiboken6 import delete

from eatgrow.levels.sharing import for_sharing
from eatgrow.profile.levels.bests import best_win
from eatgrow.rules.geometry import Point
from eatgrow.rules.levels.flaws import flaws_of
from eatgrow.ui.features.editor import panel
from eatgrow.ui.features.editor.canvas import Canvas
from eatgrow.ui.features.editor.panel import Panel, PanelBackground
from eatgrow.ui.features.editor.pieces import CirclePiece
from eatgrow.ui.features.editor.problem_bubble import ProblemBubble, problem_text
from eatgrow.ui.features.editor.session import GRID, EditSession
from eatgrow.ui.features.editor.toolbox import ToolButton
from eatgrow.ui.features.editor.tools import TOOLS
from eatgrow.ui.field.scenery.ground import rect_of
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.input.pads import PAD_KEYS, Pad, PadButton
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text import level_text
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.focus import ARROWS, ENTER, RING_KEYS, TABS
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Banner, Label
from eatgrow.ui.widgets.shortcuts import PLUS_AND_MINUS, Shortcut, Shortcuts, Standard

Key = Qt.Key
NAME = TextStyle(24, tracking=0)
STATE = TextStyle(17, theme.CAPTION, tracking=0)
ADVICE = "Pick a tool, or drag things around. Scroll to zoom, and drag the ground to pan"
KEY_ADVICE = "Move it with the arrows, or hold Shift to resize. Press [ or ] to pick another"
SHARED = "Level copied! Send it to a friend, and they can paste it into My Levels"
CHECK_SECONDS = 1  # how often the file is checked, since it may go or change at any time
FIX_FIRST = "Fix the problem shown in red first"
PAN, FINE_STEP = 60, 10
Command = str | Qt.Key  # a name, or one of the keys that work every menu
COMMANDS: dict[Shortcut, Command] = {
    Standard.Undo: "undo",
    Standard.Redo: "redo",
    "Ctrl+Y": "redo",
    Standard.Save: "save",
    Standard.Copy: "share",
    "G": "snap",
    "F5": "try",
    "Ctrl+D": "duplicate",
    # Standard.Delete is no use here, because on X11 it includes Ctrl+D.
    **dict.fromkeys(("Del", "Backspace", "Ctrl+Backspace"), "delete"),
    **dict.fromkeys(("]", "PgDown"), "next"),
    **dict.fromkeys(("[", "PgUp"), "previous"),
    **{key: "zoom_in" if way > 0 else "zoom_out" for key, way in PLUS_AND_MINUS.items()},
    "Home": "see_all",
    **{key: key for key in RING_KEYS},
    Standard.Cancel: Key.Key_Escape,
}
KEYS = Shortcuts(COMMANDS)
PAD_COMMANDS = {
    PadButton.X: "next",
    PadButton.Y: "delete",
    PadButton.LEFT_TRIGGER: "zoom_out",
    PadButton.RIGHT_TRIGGER: "zoom_in",
    PadButton.START: "try",
}


class EditorScreen(Screen):
    save_requested = Signal()
    trial_requested = Signal()

    shows_lives = False

    def __init__(self, stage: Stage, session: EditSession) -> None:
        super().__init__(stage)
        self.session = session
        self.canvas = Canvas(self, session, stage)
        self.canvas.touched.connect(self._focus_field)
        self._bar = PanelBackground(self, QRectF())
        self.add_back_button(self, QRectF(18, 13, 58, 58))
        self.name = Label(self, "", NAME, QRectF(90, 14, 250, 32), LEFT)
        self.state = Label(self, "", STATE, QRectF(90, 44, 250, 24), LEFT)
        self._right = Group(self)
        self._buttons = self._add_buttons()
        self.default_button = self._buttons["try"]
        PanelBackground(self, QRectF(8, panel.TOP, 104, HEIGHT - panel.TOP - 8))
        self._tools = {
            name: ToolButton(self, stage, name, index).on_click(partial(self._pick_tool, name))
            for index, name in enumerate(TOOLS)
        }
        self.side_panel = Panel(self, session, stage)
        self.note = Banner(self, "", theme.HUD_TEXT, QRectF())
        self.problem_bubble: ProblemBubble | None = None
        restored = session.history.index() == 1 and session.file.draft
        self.news = "Your unsaved work is back" if restored else ""
        self._keys_on_field = False  # whether arrows work on the field or on the focus ring
        self._warning = ""
        self._since_check = 0.0
        self._text, self._cause = ChangeDetector(session.text), ChangeDetector()
        self._update_warning()

    @property
    def needs_full_rate(self) -> bool:
        return bool(self.stage.window.held_buttons)

    def lay_out(self, width: float) -> None:
        self.canvas.set_box(QRectF(0, 0, width, HEIGHT))
        room = QRectF(116, panel.TOP, width - 124 - panel.WIDTH, HEIGHT - panel.TOP - 44)
        self.canvas.room = room
        self._bar.set_box(QRectF(8, 4, width - 16, 76))
        self.note.set_box(centred(room.center().x(), HEIGHT - 28, room.width(), 36))
        for group in (self._right, self.side_panel):
            group.setX(width)

    def tick(self, seconds: float) -> None:
        session, history = self.session, self.session.history
        self._since_check += seconds
        if self._since_check >= CHECK_SECONDS:
            self._since_check = 0
            session.check_file()
        if self._text.changed(session.text):
            self.news = ""
            self._update_warning()
        self.canvas.refresh()
        self.side_panel.refresh()
        self._show_problem()
        self.name.set_text(session.values["name"])
        proven = session.level and best_win(self.stage.account.profile, session.level)
        saved = "Not saved" if session.is_changed else "Saved"
        self.state.set_text(f"{saved}  \N{MIDDLE DOT}  {'Beaten' if proven else 'Not beaten yet'}")
        lit = {
            "undo": history.canUndo(),
            "redo": history.canRedo(),
            "snap": session.snaps,
            "save": session.is_changed,
        }
        for name, on in lit.items():
            self._buttons[name].set_color("blue" if on else "wood")
        for name, button in self._tools.items():
            button.backing_widget.setChecked(TOOLS[name] is self.canvas.tool)
        by_keys = self._keys_on_field and session.piece and self.stage.window.pointer is None
        advice = self.canvas.tool.advice if self.canvas.tool else KEY_ADVICE if by_keys else ""
        self.note.set_text(advice or self.news or self._warning or ADVICE)

    def turn_wheel(self, notches: float) -> None:
        self.canvas.zoom_by(notches, self.stage.window.pointer)

    def claim_key(self, stroke: KeyStroke, repeating: bool) -> bool:
        command = KEYS.find(stroke)
        if isinstance(typing_in := self.scene().focusItem(), NameField) and command != "save":
            if done := command in (Key.Key_Escape, *ENTER):
                typing_in.clearFocus()
            return done
        return self._run_command(command, stroke.shifted)

    def claim_pad(self, pad: Pad, button: PadButton, repeating: bool) -> bool:
        field = self.scene().focusItem()
        if isinstance(field, NameField) and field.spelling:
            return False
        return self._run_command(PAD_COMMANDS.get(button) or PAD_KEYS.get(button), False)

    def _run_command(self, command: Command | None, shift: bool) -> bool:
        session, canvas = self.session, self.canvas
        if command in self._buttons:
            self._buttons[str(command)].press()
            return True
        if isinstance(command, Key) and command in ARROWS and self._keys_on_field:
            self._nudge(*ARROWS[command], resizing=shift)
        elif command in ("next", "previous"):
            session.select_next(1 if command == "next" else -1)
            self._focus_field()
            self.stage.window.pointer = None
        elif command in ("zoom_in", "zoom_out"):
            canvas.zoom_by(1 if command == "zoom_in" else -1, None)
        elif command == "duplicate":
            session.duplicate()
        elif command == "delete":
            session.delete()
        elif command == "see_all":
            session.camera = None
        elif command == Key.Key_Escape and (canvas.tool or session.piece):
            canvas.tool, session.selected = None, session.selected if canvas.tool else None
        else:
            self._keys_on_field &= command not in (*TABS, *ENTER)
            return False
        if piece := session.piece:
            canvas.reveal(piece)
        return True

    def _nudge(self, dx: int, dy: int, resizing: bool) -> None:
        piece, step = self.session.piece, GRID if self.session.snaps else FINE_STEP
        if piece is None:
            self.canvas.pan(QPointF(dx, dy) * PAN)
        elif not resizing:
            self.session.reshape("moving", piece, piece.moved(dx * step, dy * step), chained=True)
        elif piece.handles:
            (x, y), last = piece.handles[-1], len(piece.handles) - 1
            to = Point(x + dx * step, y + dy * step)
            if isinstance(piece, CirclePiece):
                to = Point(x + FINE_STEP / 2 * (dx - dy), y)
            self.session.reshape("resizing", piece, piece.reshaped(last, to), chained=True)

    def _add_buttons(self) -> dict[str, PillButton]:
        history, buttons = self.session.history, {}
        actions: dict[str, tuple[str, Action]] = {
            "undo": ("Undo", history.undo),
            "redo": ("Redo", history.redo),
            "snap": ("Snap", lambda: setattr(self.session, "snaps", not self.session.snaps)),
            "share": ("Share", self._share),
            "save": ("Save", self.save_requested.emit),
            "try": ("Try", self.trial_requested.emit),
        }
        for index, (name, (label, action)) in enumerate(actions.items()):
            box = QRectF(116 * (index - len(actions)) - 14, 15, 110, 50)
            color = "green" if name == "try" else "blue"
            buttons[name] = PillButton(self._right, name, label, box, color).on_click(action)
        return buttons

    def _pick_tool(self, name: str) -> None:
        tool, canvas = TOOLS[name], self.canvas
        if self.stage.window.pointer is None:  # the tool was picked by keys or a pad
            canvas.place(tool)
            self._focus_field()
        else:
            canvas.tool = None if canvas.tool is tool else tool

    def _focus_field(self) -> None:
        self._keys_on_field = True
        if typing_in := self.scene().focusItem():
            typing_in.clearFocus()

    def _share(self) -> None:
        if self.session.level:
            QGuiApplication.clipboard().setText(for_sharing(self.session.text))
        self.news = SHARED if self.session.level else FIX_FIRST

    def _update_warning(self) -> None:
        flaws = flaws_of(self.session.level) if self.session.level else []
        self._warning = level_text.WARNINGS[flaws[0].fault].format(flaws[0].figure) if flaws else ""

    def _show_problem(self) -> None:
        problem, overlay, room = self.session.problem, self.canvas.overlay, self.canvas.room
        cause = None
        if problem and (control := self.side_panel.cause_of(problem.place)):
            cause = control.scene_box()
        elif problem:
            piece = overlay.faulty or self.session.piece or self.session.pieces[-1]
            cause = overlay.to_scene.mapRect(rect_of(piece.box))
        if self._cause.changed(problem, cause):
            if self.problem_bubble:
                delete(self.problem_bubble)
            self.problem_bubble = None
            if problem and cause:
                text = problem_text(problem, self.session.values)
                self.problem_bubble = ProblemBubble(self, text, cause, room)
