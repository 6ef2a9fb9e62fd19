"""Lets an autopilot play the real window, through mouse and key events."""

from PySide6.QtCore import QPointF, Qt

from eatgrow.rules.controls import Controls
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.classic.screen import ClassicScreen
from eatgrow.ui.rounds.arena_screen import ArenaScreen
from tools.autopilots.arena import ArenaPilot
from tools.autopilots.classic import ClassicPilot
from tools.driver import Driver


def work_controls(driver: Driver, controls: Controls) -> None:
    screen, way = driver.screen, QPointF(*controls.aim)
    assert isinstance(screen, ArenaScreen)
    cell = screen.view.field_view.viewer_in_scene()
    window = driver.window.sceneRect().adjusted(1, 1, -1, -1)
    while not window.contains(cell + way) and way.manhattanLength() > 1:
        way *= 0.8  # Beside a wall the window may end before the pointer's usual place.
    driver.move(cell + way)
    for wanted, key in ((controls.split, Qt.Key.Key_Space), (controls.eject, Qt.Key.Key_W)):
        if wanted:
            driver.tap(key)


def play_world(driver: Driver, pilot: ArenaPilot, seconds: float) -> None:
    """Until the time is up or the round stops."""
    screen = driver.screen
    assert isinstance(screen, ArenaScreen)
    for _ in range(ARENA.steps(seconds)):
        if not screen.in_play:
            break
        work_controls(driver, pilot.hand())
        driver.frame(ARENA.step_seconds)


def play_classic(driver: Driver, seconds: float) -> None:
    screen = driver.screen
    assert isinstance(screen, ClassicScreen)
    pilot = ClassicPilot(screen.world)
    for _ in range(round(seconds * 10)):
        driver.move(screen.field.mapToScene(QPointF(*pilot.pointer())))
        driver.frame(0.1)
