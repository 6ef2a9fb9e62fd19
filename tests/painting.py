"""A pytest plugin that saves the suite from painting the same pictures hundreds of times.

The window is painted in the body of a test, where a fault in painting fails the test. It is not
painted on the way to a test's starting point, since the tour paints all of those screens.
"""

import gc
from contextlib import contextmanager
from functools import lru_cache

import pytest
from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication

from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.render import art
from tools.driver import Driver

# These are about input and saving, and are never painted.
NOT_ABOUT_PICTURES = (
    "tests/journeys/outside_changes/",
    "tests/journeys/test_bad_saves.py",
    "tests/journeys/test_checkpoints.py",
    "tests/journeys/test_clock_changes.py",
    "tests/journeys/test_continue.py",
    "tests/journeys/test_midnight.py",
    "tests/journeys/test_two_computers.py",
    "tests/ui/features/test_drafts.py",
    "tests/ui/input/",
)

patches = pytest.MonkeyPatch()
paint, take_picture = GameWindow.paintEvent, Driver.picture
render, render_in_layers = art._render, art.render_in_layers
is_painting = True


@contextmanager
def unpainted():
    global is_painting
    was_painting, is_painting = is_painting, False
    try:
        yield
    finally:
        is_painting = was_painting
        for window in QApplication.topLevelWidgets() if is_painting else ():
            if isinstance(window, GameWindow):
                window.viewport().update()


def paint_if_wanted(window, event):
    if is_painting:
        paint(window, event)


def picture_if_painted(game):
    assert is_painting, "the picture would be blank here; see tests/painting.py"
    return take_picture(game)


def layers_if_wanted(*arguments):
    return render_in_layers(*arguments) if is_painting else iter(())


@lru_cache(maxsize=1000)
def rendered(name, width, height):
    """The game's own cache of art is small, and each round empties it."""
    return render(name, QSize(width, height))


def pytest_configure():
    patches.setattr(GameWindow, "paintEvent", paint_if_wanted)
    patches.setattr(Driver, "picture", picture_if_painted)
    patches.setattr(art, "render_in_layers", layers_if_wanted)
    patches.setattr(art, "_render", lambda name, size: QPixmap(rendered(name, *size.toTuple())))


def pytest_unconfigure():
    patches.undo()
    rendered.cache_clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    with unpainted():
        return (yield)


pytest_runtest_teardown = pytest_runtest_setup


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtest_call(item):
    if item.nodeid.startswith(NOT_ABOUT_PICTURES):
        with unpainted():
            return (yield)
    if "launch" in item.fixturenames:
        QCoreApplication.processEvents()  # This paints the starting point.
    return (yield)


@pytest.fixture(autouse=True, scope="module")
def frozen_heap():
    """The game collects garbage often, and need not search all that pytest has kept so far."""
    gc.collect()
    gc.freeze()
