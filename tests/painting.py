"""A pytest plugin that saves the suite from painting the same pictures hundreds of times.

The window is painted in the body of a test, where a fault in painting fails the test. It is not
painted on the way to a test's starting point, since the tour paints all of those screens.
"""

import gc
from contextlib import contextmanager
from functools import lru_cache
from weakref import WeakSet

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from shiboken6 import isValid

from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.render import art
from eatgrow.ui.shell.still_world import StillWorld
from tools.driver import Driver

# These are about input and saving, and paint only when they take a picture.
NOT_ABOUT_PICTURES = (
    "tests/journeys/outside_changes/",
    "tests/journeys/test_bad_saves.py",
    "tests/journeys/test_checkpoints.py",
    "tests/journeys/test_clock_changes.py",
    "tests/journeys/test_continue.py",
    "tests/journeys/test_midnight.py",
    "tests/journeys/test_two_computers.py",
    "tests/ui/features/test_drafts.py",
    "tests/ui/features/test_editor_keys.py",
    "tests/ui/features/test_evolve_for_two.py",
    "tests/ui/features/test_picture.py",
    "tests/ui/features/test_road.py",
    "tests/ui/input/",
    "tests/ui/features/test_opengl.py",
    "tests/ui/shell/test_grace.py",
)

patches = pytest.MonkeyPatch()
paint, take_picture = GameWindow.paintEvent, Driver.picture
render, render_in_layers = art._render, art.render_in_layers
take_still = StillWorld.take_picture
is_painting = False
stale = WeakSet()  # the windows that have missed a paint


@contextmanager
def painting(wanted):
    before = is_painting
    set_painting(wanted)
    try:
        yield
    finally:
        set_painting(before)


def set_painting(wanted):
    global is_painting
    is_painting = wanted
    while wanted and stale:
        if isValid(window := stale.pop()):
            window.viewport().update()


def paint_if_wanted(window, event):
    if is_painting:
        paint(window, event)
    else:
        stale.add(window)


def painted_picture(game):
    with painting(True):
        return take_picture(game)


def layers_if_wanted(*arguments):
    return render_in_layers(*arguments) if is_painting else iter(())


def still_if_wanted(*arguments):
    if is_painting:
        take_still(*arguments)


@lru_cache(maxsize=1000)
def rendered(name, width, height):
    """The game's own cache of art is small, and each round empties it."""
    return render(name, QSize(width, height))


def pytest_configure():
    patches.setattr(GameWindow, "paintEvent", paint_if_wanted)
    patches.setattr(Driver, "picture", painted_picture)
    patches.setattr(StillWorld, "take_picture", still_if_wanted)
    patches.setattr(art, "render_in_layers", layers_if_wanted)
    patches.setattr(art, "_render", lambda name, size: QPixmap(rendered(name, *size.toTuple())))


def pytest_unconfigure():
    patches.undo()
    rendered.cache_clear()


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_call(item):
    with painting(not item.nodeid.startswith(NOT_ABOUT_PICTURES)):
        return (yield)


@pytest.fixture(autouse=True, scope="module")
def frozen_heap():
    """The game collects garbage often, and need not search all that pytest has kept so far."""
    gc.collect()
    gc.freeze()
