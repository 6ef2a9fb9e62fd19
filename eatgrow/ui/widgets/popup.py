"""What every popup has: the panel, the ribbon with its title, and a close button.

A popup's x is measured from its centre line, and its y from the top of the window.
"""

from PySide6.QtCore import Property, QRectF, Signal
from PySide6.QtGui import QPainterPath

from eatgrow.ui.render import theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.motion import Tween
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.buttons import ArtButton, Button, PillButton
from eatgrow.ui.widgets.controls import Action, UiContext
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Label, Picture

PANEL = QRectF(-314, 133, 633, 620)
WIDE_PANEL = QRectF(-500, 133, 1000, 620)
RIBBON = QRectF(-323, 31, 648, 153)
RIBBON_ARCH = QRectF(-238, 31, 478, 110)
RIBBON_TAILS = QRectF(-323, 78, 648, 106)
TITLE = centred(0, 76, 380, 84)
CLOSE = QRectF(246, 127, 94, 94)
TEXT_WIDTH = 520
BUTTON_WIDTH, BUTTON_HEIGHT = 354, 97
FIRST_CHOICE_Y, SECOND_CHOICE_Y = 545, 662
# These two share the row of the second choice.
NARROW_CHOICE = centred(-165, SECOND_CHOICE_Y, 200, 84)
BROAD_CHOICE = centred(108, SECOND_CHOICE_Y, 320, 84)
PALE_OPACITY = 0.6
BUILD_STEP = 0.002  # seconds; the least that a step of `build` counts for


class Popup(Group):
    leaving = Signal()
    wide = False
    animated = False  # whether it needs frames at the full rate
    needs_answer = False  # Closing it settles something, so no stray press may do that.
    decides_for_others = False  # whether its default button moves people elsewhere on too
    reopens = False  # whether its screen opens it again once another has taken its place

    def __init__(self, context: UiContext, title: str, on_dismiss: Action | None = None) -> None:
        super().__init__()
        self.context = context
        self._on_dismiss = on_dismiss
        self._ready = True
        self.built = False  # The host sets it once `build` has run.
        self.first_page: Job = iter(())  # Its tabs, if it has any, leave this job here.
        self.slide = Tween(context.motion, self, "shift")
        self.default_button: Button | None = None  # what Enter presses
        self.board = Picture(self, *(("panel_wide", WIDE_PANEL) if self.wide else ("panel", PANEL)))
        self.ribbon = Picture(self, "ribbon", RIBBON)
        self.title = Label(self, title, theme.POPUP_TITLE, TITLE)
        corner = CLOSE.translated(self.board.box.right() - PANEL.right(), 0)
        self.close_button = ArtButton(self, "close", "Close", corner, "close")
        self.close_button.setZValue(1)  # This also makes it the last stop for Tab.
        self.close_button.clicked.connect(self.dismiss)

    def _get_shift(self) -> float:
        return self.x()

    def _set_shift(self, x: float) -> None:
        # It moves by whole pixels, as a fraction can change a cached item's size and redraw it.
        scale = self.scene().views()[0].transform().m11()
        self.setX(round(x * scale) / scale)

    shift = Property(float, _get_shift, _set_shift)

    def outline(self) -> QPainterPath:
        """Return the shape beyond which a click is outside the popup."""
        path = QPainterPath()
        path.addRoundedRect(self.board.box, 56, 56)
        for part in (RIBBON_ARCH, RIBBON_TAILS):
            ribbon = QPainterPath()
            ribbon.addRect(part)
            path = path.united(ribbon)
        return path

    def build(self) -> Job:
        """Add the parts that would make one frame too long. The host runs it before the slide."""
        yield from self.first_page

    def refresh(self, seconds: float) -> None:
        """Show whatever has changed. The host calls this in each frame."""

    def show_ready(self, ready: bool) -> None:
        """Make the buttons pale while the popup ignores the controls of the stopped round."""
        if ready != self._ready:
            self._ready = ready
            for item in self.childItems():
                if isinstance(item, Button):
                    item.setOpacity(1 if ready else PALE_OPACITY)

    def catch_key(self, stroke: KeyStroke) -> bool:
        """Return True to keep a key from its usual work."""
        return False

    def step_wheel(self, step: int) -> None:
        """Turn a page, as the wheel has gone a whole notch on (1) or back (-1)."""

    def dismiss(self) -> None:
        """Respond to the close button, to Esc, or to a click outside unless it `needs_answer`."""
        self.leave(self._on_dismiss)

    def leave(self, action: Action | None = None) -> None:
        self.leaving.emit()
        if action:
            action()

    def add_text(self, text: str, style: TextStyle, y: float) -> Label:
        return Label(self, text, style, centred(0, y, TEXT_WIDTH, style.size * 1.3))

    def add_choice(
        self, name: str, text: str, color: str, at: float | QRectF, action: Action | None = None
    ) -> None:
        """Add a button that closes the popup, `at` a y or in a box. The first is the default."""
        box = at if isinstance(at, QRectF) else centred(0, at, BUTTON_WIDTH, BUTTON_HEIGHT)
        button = PillButton(self, name, text, box, color).on_click(lambda: self.leave(action))
        self.default_button = self.default_button or button
