"""Gives the view an OpenGL viewport while a scrolling world shows, if the player has chosen that.

Other screens change in small parts, which the raster viewport repaints more cheaply.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from eatgrow.profile.opengl_choice import OpenGLChoice
from eatgrow.ui.features.settings.pages import GeneralPage
from eatgrow.ui.features.settings.popup import SettingsPopup
from eatgrow.ui.render.opengl_faults import OpenGLFault
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text import opengl_text
from eatgrow.ui.text.notices import Message

if TYPE_CHECKING:
    from PySide6.QtOpenGLWidgets import QOpenGLWidget

    from eatgrow.ui.render.opengl_viewport import Driver

TRIAL_SECONDS = 2.0  # of good frames, after which a crash is no longer blamed on the start


class ViewportSwitch(QObject):
    """It acts only in `tick`, since a click that deleted its own viewport would crash."""

    stalled = Signal()  # The driver has taken time, which a round must not make up for.
    noted = Signal(str)  # Settings has begun to show these words.

    def __init__(self, stage: Stage, screen: Callable[[], Screen]) -> None:
        super().__init__(stage.window)
        self._stage, self._window, self._screen = stage, stage.window, screen
        self._choice = stage.opengl = OpenGLChoice(stage.account, stage.rounds.folder)
        self._driver: Driver | None = None  # It is known once it has passed its trial.
        self._viewport: QOpenGLWidget | None = None
        self._trial_left = TRIAL_SECONDS
        if self._choice.take_unreported_failure():
            self._give_up(OpenGLFault.LAST_START_FAILED)

    def tick(self, seconds: float) -> None:
        if self._choice.on:
            if fault := self._follow_screen(seconds):
                self._give_up(fault)
        elif self._driver:
            self._use_raster()
            self._driver, self._choice.warning = None, ""

    def close(self) -> None:
        self._use_raster()

    def _follow_screen(self, seconds: float) -> OpenGLFault | None:
        if not self._driver:  # This comes at once, so that a bad driver shows before a round.
            self._trial_left = TRIAL_SECONDS
            return self._attempt(self._try_driver)
        # A new viewport would hear nothing of the mouse until its buttons were let go.
        can_swap = not self._window.held_buttons
        wanted = self._screen().repaints_fully
        if not self._viewport:
            return self._attempt(self._use_opengl) if wanted and can_swap else None
        if not (self._viewport.isValid() and self._viewport.context().isValid()):
            return OpenGLFault.CONTEXT_LOST
        if can_swap and not wanted:
            self._use_raster()
        self._trial_left -= seconds
        if self._trial_left <= 0:
            self._choice.end_attempt()
        return self._driver.fault(self._longest_side())

    def _attempt(self, start: Callable[[], OpenGLFault | None]) -> OpenGLFault | None:
        if self._choice.last_attempt_failed:
            return OpenGLFault.LAST_START_FAILED
        try:
            if self._trial_left > 0:  # Once it has proved itself, later rounds need no marker.
                self._choice.begin_attempt()
        except OSError:
            return OpenGLFault.MARKER_NOT_WRITTEN
        fault = start()
        self.stalled.emit()
        return fault

    def _try_driver(self) -> OpenGLFault | None:
        try:
            from eatgrow.ui.render.opengl_viewport import try_driver
        except ImportError:
            return OpenGLFault.NOT_INSTALLED
        driver = self._driver = try_driver()
        self._choice.end_attempt()
        if not driver:
            return OpenGLFault.NO_CONTEXT
        if fault := driver.fault(self._longest_side()):
            return fault
        self._choice.warning = ""
        if driver.is_software:
            self._warn(opengl_text.SOFTWARE_WARNING, opengl_text.SOFTWARE)
        return None

    def _use_opengl(self) -> OpenGLFault | None:
        from eatgrow.ui.render.opengl_viewport import make_viewport

        self._viewport = make_viewport()
        self._window.use_viewport(self._viewport)
        if not self._viewport.isValid():
            return OpenGLFault.NO_CONTEXT
        self._window.draw_unseen(self._viewport.rect())  # It compiles shaders and fills caches.
        return None

    def _use_raster(self) -> None:
        if self._viewport:
            self._viewport = None
            self._window.use_viewport(QWidget())
            self.stalled.emit()
        self._choice.end_attempt()

    def _give_up(self, fault: OpenGLFault) -> None:
        self._use_raster()
        self._driver = None
        self._choice.switch(False)
        self._warn(opengl_text.FAULTS[fault], opengl_text.switched_off(fault))

    def _warn(self, sentence: str, message: Message) -> None:
        """A player who is looking at the switch reads it there, and needs no popup afterwards."""
        self._choice.warning = sentence
        popup = self._stage.popups.current
        if isinstance(popup, SettingsPopup) and isinstance(popup.page, GeneralPage):
            self.noted.emit(sentence)
        else:
            self._stage.tell(message)

    def _longest_side(self) -> float:
        window = self._window
        return max(window.width(), window.height()) * window.devicePixelRatioF()
