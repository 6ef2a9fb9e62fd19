import re
from itertools import combinations

import pytest

from eatgrow.protocol.modes import MODES
from eatgrow.ui.render.items import descendants
from eatgrow.ui.widgets.controls import Control
from eatgrow.ui.widgets.labels import Label
from tests.looks import ink, scene_box
from tools.tour import RICHEST_DAY, tour

SMALLEST_TEXT = 10  # units, after any shrinking to fit
# A control that stands for a file has the file's name after a colon.
CONTROL_NAME = re.compile(r"[a-z][a-z0-9_]*(\.[a-z0-9_]+)*(:.+)?")


def faults(game):
    lives = [game.stage.lives_widget] * game.screen.shows_lives
    toast = [game.features.toast] * game.features.toast.isVisible()
    roots = [game.popup] if game.popup else [game.screen, *lives, *toast]
    items = [item for root in roots for item in (root, *descendants(root))]
    room = game.window.sceneRect()
    if game.popup:
        room = scene_box(game.popup.board) | scene_box(game.popup.ribbon)
    found = [item for item in items if isinstance(item, Control)]
    controls = {item.objectName(): item.mapToScene(item.shape()) for item in found}
    labels = [item for item in items if isinstance(item, Label) and item.text and item.opacity()]
    inks = {label: ink(label) for label in labels}
    if len({item.widget().accessibleName() for item in found} - {""}) != len(found):
        yield "a control has no accessible name of its own"
    if len(controls) != len(found):
        yield "two controls share a name"
    for name, shape in controls.items():
        if not CONTROL_NAME.fullmatch(name):
            yield f"{name!r} is not a well-formed name"
        if not game.window.sceneRect().contains(shape.boundingRect()):
            yield f"{name} leaves the window"
        yield from (f"{name} covers {each.text}" for each in labels if shape.intersects(inks[each]))
    for a, b in combinations(controls, 2):
        if controls[a].intersects(controls[b]):
            yield f"{a} overlaps {b}"
    for label in labels:
        if not (scene_box(label) & room).adjusted(-0.1, -0.1, 0.1, 0.1).contains(inks[label]):
            yield f"{label.text} leaves its box"
        if label.style.size * label.fitted_text().scale < SMALLEST_TEXT:
            yield f"{label.text} is too small to read"
    for a, b in combinations(labels, 2):
        if inks[a].intersects(inks[b]):
            yield f"{a.text} overlaps {b.text}"


@pytest.mark.parametrize("size", [(1024, 768), (1520, 800), (1920, 1080)], ids=str)
def test_nothing_is_clipped_overlapping_or_nameless_anywhere(launch, clock, size):
    clock.jump((RICHEST_DAY - clock.today()).total_seconds())
    game = launch(size)
    found = {stop: list(faults(game)) for stop in tour(game)}
    assert len(found) == 139 + sum(5 if mode.elimination else 3 for mode in MODES.values())
    assert {stop: each for stop, each in found.items() if each} == {}


def test_a_misplaced_button_is_found(game):
    game.screen.exit_button.set_box(game.screen.play_button.box)
    assert list(faults(game)) == ["play overlaps exit"]


@pytest.mark.parametrize(
    ("name", "fault"),
    [("play", "two controls share a name"), ("Exit", "'Exit' is not a well-formed name")],
)
def test_a_badly_named_button_is_found(game, name, fault):
    game.screen.exit_button.setObjectName(name)
    assert list(faults(game)) == [fault]


def test_a_miss_lists_the_names_that_there_are(game):
    game.click("lives")
    with pytest.raises(LookupError, match=r"no 'Close' here, only: (?=.*use_life).*close"):
        game.click("Close")
