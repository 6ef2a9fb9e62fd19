"""The end of a run that was won: each world in turn shrinks into the next, up to the final form."""

import math
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Sound, Tune
from eatgrow.rules.evolve.journey import Journey, route_of
from eatgrow.ui.field.bodies.cells import look_of
from eatgrow.ui.field.style import scenery_named
from eatgrow.ui.hud.route_map import stops_in
from eatgrow.ui.input.pads import Pad, PadButton
from eatgrow.ui.render.confetti import Confetti
from eatgrow.ui.render.items import Group, PaintedItem, centred
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.sprites import picture_of
from eatgrow.ui.rounds.evolve.captions import Caption
from eatgrow.ui.rounds.evolve.finale import ROUTE, Finale, draw_sky
from eatgrow.ui.rounds.evolve.story import Players, story_of
from eatgrow.ui.rounds.evolve.tableau import (
    BEAD_PIXELS,
    BEAD_PLACE,
    BEAD_RADIUS,
    MIDDLE,
    Bead,
    Mutant,
    Tableau,
)
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.focus import ENTER, MENU_KEYS
from eatgrow.ui.widgets.key_stroke import KeyStroke

PAGE_SECONDS, SHRINK_SECONDS = 5.4, 1.4
SHRINK = QEasingCurve(QEasingCurve.Type.InOutSine)
QUIET_SECONDS = 1.2  # without a press, before a press counts


class Canvas(PaintedItem):
    """Paints the whole window: a habitat or the final sky, and the last world shrinking over it."""

    def __init__(self, parent: "Ending") -> None:
        super().__init__(parent, QRectF(), cached=False)
        self._ending = parent

    def draw(self, painter: QPainter) -> None:
        self._ending.draw_page(painter)


class Ending(Group):
    """Its position is the top of the window's centre line. With reduced motion it shows stills."""

    finished = Signal()

    def __init__(
        self, parent: QGraphicsItem, stage: Stage, journey: Journey, players: Players
    ) -> None:
        super().__init__(parent)
        self._stage, self._journey, self._still = stage, journey, stage.motion.reduced
        looks = [look_of(who, stage.light_palette, named=False) for who, _ in players]
        self._story = story_of(journey, {who.id: build for who, build in players})
        self._tableaux = [
            Tableau(
                page.habitat,
                scenery_named(f"scale {page.habitat.key}", stage.account.profile.background),
                [Mutant(look, *builds) for look, builds in zip(looks, page.builds, strict=True)],
            )
            for page in self._story
        ]
        self._beads: dict[str, Bead] = {}
        self._canvas, self._words = Canvas(self), Group(self)
        self._sky = QPixmap()
        self.default_button = PillButton(self, "skip", "Skip", QRectF(0, 0, 10, 10), "wood")
        self.default_button.setZValue(1)
        self.default_button.on_click(self.skip)
        self.page, self._time, self._quiet, self._gains = 0, 0.0, 0.0, 0
        self._width = stage.window.units_wide
        self._turn_to(0)

    @property
    def is_listening(self) -> bool:
        """Whether the players have let go of the controls, so that a press is meant for this."""
        return self._quiet >= QUIET_SECONDS

    @property
    def at_finale(self) -> bool:
        return self.page == len(self._story)

    def note_press(self, is_game_control: bool) -> bool:
        """Returns whether the press is stray. Mashing a control keeps every press from counting."""
        if (stray := not self.is_listening) and is_game_control:
            self._quiet = 0
        return stray

    def skip(self) -> None:
        """Goes to the final form, or on from it."""
        if self.at_finale:
            self.finished.emit()
            return
        self._quiet = 0
        self._turn_to(len(self._story))
        self._time = SHRINK_SECONDS

    def lay_out(self, width: float) -> None:
        self._width = width
        self.setX(width / 2)
        self._canvas.set_box(centred(0, HEIGHT / 2, width + 4, HEIGHT))
        box = centred(width / 2 - 86, HEIGHT - 42, 140, 54)
        self.default_button.set_box(centred(0, 762, 220, 58) if self.at_finale else box)

    def tick(self, seconds: float) -> None:
        self._time, self._quiet = self._time + seconds, self._quiet + seconds
        if self._time >= PAGE_SECONDS and not self.at_finale:
            self._turn_to(self.page + 1)
        self.default_button.setVisible(self.is_listening)
        self._words.setVisible(not self._is_shrinking)
        if isinstance(self._words, Caption):
            self._show_gains(self._words)
        elif isinstance(self._words, Finale) and not self._still:
            self._words.show_at(self._time)
            self._confetti.show_at(self._time - SHRINK_SECONDS)
        self._canvas.update()

    def draw_page(self, painter: QPainter) -> None:
        last = self._bead_before(self.page)
        if self.at_finale:
            self._draw_sky(painter)
        else:
            inner = None if self._is_shrinking else last
            self._prepared(self.page).draw(painter, self._moment, inner)
        if last and self._is_shrinking:
            last.draw(painter, *self._shrinking_circle())

    @property
    def _moment(self) -> float:
        return PAGE_SECONDS if self._still else self._time

    @property
    def _is_shrinking(self) -> bool:
        return self.page > 0 and self._moment < SHRINK_SECONDS

    def _turn_to(self, page: int) -> None:
        self._keep_as_beads(page)
        self.page, self._time, self._gains = page, 0, 0
        self._words.discard()
        if self.at_finale:
            self._show_finale()
        else:
            self._words = Caption(self, self._story[page], self._tableaux[page].mutants)
        if page + 1 < len(self._story):
            scale = self._stage.window.pixels_per_unit
            self._stage.queue.add(self, self._tableaux[page + 1].prepare(self._width, scale))
        if page:
            self._stage.mixer.play(Sound.VICTORY if self.at_finale else Sound.CROSS)
        self.lay_out(self._width)

    def _keep_as_beads(self, until: int) -> None:
        """Turns each world before a page into a bead, and frees its large pictures."""
        self._stage.queue.cancel(self)
        for page in range(self.page, until):
            if inner := self._bead_before(page):
                inner.let_go()
            # A world that is skipped is only ever seen small, and so is quicker to paint.
            tableau = self._prepared(page, None if page == self.page else BEAD_PIXELS / HEIGHT)
            self._beads[tableau.habitat.key] = tableau.as_bead(PAGE_SECONDS, inner)
            tableau.let_go()

    def _show_finale(self) -> None:
        self._words = Finale(self, self._journey, self._tableaux[-1].mutants, self._beads)
        if not self._still:
            self._confetti = Confetti(self._words, self._canvas.box, still=False)
            self._confetti.setZValue(-1)
        self.default_button.set_text("Continue")
        self.default_button.set_color("green")

    def _show_gains(self, caption: Caption) -> None:
        tableau = self._tableaux[self.page]
        shown = [tableau.gained_by(self._moment, mutant) for mutant in tableau.mutants]
        caption.show_gains(shown)
        if sum(shown) > self._gains and not self._still:
            self._stage.mixer.play(Sound.STAR, min(self._gains, Sound.STAR.top_step))
        self._gains = sum(shown)

    def _bead_before(self, page: int) -> Bead | None:
        return self._beads[self._story[page - 1].habitat.key] if page else None

    def _prepared(self, page: int, scale: float | None = None) -> Tableau:
        """Finishes at once whatever the draw queue has not, as after a resize."""
        scale = scale or self._stage.window.pixels_per_unit
        for _ in self._tableaux[page].prepare(self._width, scale):
            pass
        return self._tableaux[page]

    def _shrinking_circle(self) -> tuple[QPointF, float]:
        """The last world ends on the route, and each of the others in the next world."""
        place, radius = BEAD_PLACE, float(BEAD_RADIUS)
        if self.at_finale:
            (stop,) = stops_in(ROUTE, route_of(self._journey))[-1]
            place, radius = stop.centre, stop.radius
        share = SHRINK.valueForProgress(self._time / SHRINK_SECONDS)
        widest = math.hypot(self._width, HEIGHT) / 2
        now = widest * (radius / widest) ** share
        # It stays in the middle until the whole of it is inside the window.
        moved = max(0, (HEIGHT / 2 - now) / (HEIGHT / 2 - radius))
        return MIDDLE + (place - MIDDLE) * moved, now

    def _draw_sky(self, painter: QPainter) -> None:
        box, scale = self._canvas.box, self._stage.window.pixels_per_unit
        if self._sky.size() != (size := (box.size() * scale).toSize()):
            self._sky = picture_of(box, size, (scale, scale), partial(draw_sky, box=box))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.drawPixmap(box, self._sky, QRectF(self._sky.rect()))


class EvolvedScreen(Screen):
    shows_lives = False
    repaints_fully = True

    def __init__(self, stage: Stage, journey: Journey, players: Players) -> None:
        super().__init__(stage)
        self.ending = Ending(self, stage, journey, players)
        self.ending.finished.connect(self.exit_requested)
        self.default_button = self.ending.default_button

    @property
    def tune(self) -> Tune:
        return Tune.ENDING

    @property
    def keeps_display_on(self) -> bool:
        return not self.ending.at_finale

    def lay_out(self, width: float) -> None:
        self.ending.lay_out(width)

    def tick(self, seconds: float) -> None:
        self.ending.tick(seconds)

    def claim_key(self, stroke: KeyStroke, repeating: bool) -> bool:
        key = MENU_KEYS.find(stroke)
        return key is not None and self.ending.note_press(key not in (Qt.Key.Key_Escape, *ENTER))

    def claim_pad(self, pad: Pad, button: PadButton, repeating: bool) -> bool:
        return button is not PadButton.BACK and self.ending.note_press(
            button is not PadButton.START
        )

    def go_back(self) -> None:
        self.ending.skip()
