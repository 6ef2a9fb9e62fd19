"""Cells are mostly copies of pictures, which must be whole, up to date and cheap to keep so."""

import math
from functools import partial
from itertools import product

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRegion

from eatgrow.rules.arena.eating import Threat
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies import faces
from eatgrow.ui.field.bodies.cell_pictures import CellPictures
from eatgrow.ui.field.bodies.cells import CellPainter
from eatgrow.ui.field.bodies.skins import SKINS
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render.items import unseen
from eatgrow.ui.render.kept_picture import SETTLING_COPIES, Art, KeptPicture, ink_box
from eatgrow.ui.render.sprites import sprite_of
from eatgrow.ui.text.mutation_text import MUTATIONS
from tests.ui.field.test_bite import Scene

SQUARE = QRectF(-20, -20, 40, 40)


def is_whole(draw):
    """Whether all that it draws lies in its ink box."""
    ink = QRegion(sprite_of(100, 0.5, draw).mask()).boundingRect().translated(-100, -100)
    return ink.isEmpty() or ink_box(draw).contains(QRectF(2 * ink.topLeft(), 2 * ink.size()))


def test_no_skin_mutation_or_face_is_cut_off_by_its_box(qapp):
    drawings = {}
    for skin, team in product(SKINS, (None, 0)):
        drawings[skin, team] = CellPainter("", colors.HUES[0], Palette(), skin, team).draw_costume
    for key in MUTATIONS:
        look = CellPainter("", colors.HUES[0], Palette())
        look.mutations = (key,)
        drawings[key, "front"], drawings[key, "back"] = look.draw_costume, look.draw_limbs
    for face in product(faces.Expression, (0, 1), (False, True)):
        drawings["eyes", face] = faces.eyes_art(*face).draw
        drawings["mouth", face] = faces.mouth_art(*face).draw
    assert [name for name, draw in drawings.items() if not is_whole(draw)] == []


def test_a_kept_picture_follows_its_art_and_its_size_and_ends_up_sharp(qapp):
    kept, drawn = KeptPicture(), []

    def fill(color, painter):
        drawn.append(color)
        painter.fillRect(SQUARE, QColor(color))

    def shown(color, size):
        picture = QImage(100, 100, QImage.Format.Format_RGB32)
        picture.fill(QColor("white"))
        with QPainter(picture) as painter:
            art = Art(color, SQUARE, partial(fill, color))
            kept.copy(painter, art, (size, 0, 0, size), QPoint(50, 50), partial(fill, "gray"))
        return [picture.pixelColor(x, 50).name() for x in (50, 85)]

    assert shown("red", 1) == shown("red", 1.005) == ["#ff0000", "#ffffff"]
    assert shown("blue", 1) == ["#0000ff", "#ffffff"]
    assert shown("blue", 2) == ["#808080"] * 2
    assert [shown("blue", 2) for _ in range(2 * SETTLING_COPIES)][-1] == ["#0000ff"] * 2
    assert drawn == ["red", "blue", "gray", "blue"]


def test_large_bodies_take_turns_at_being_redrawn_but_a_still_frame_gets_them_all(qapp):
    pictures, drawn = CellPictures(), []

    def frame(seconds, wanted):
        for cell in wanted:
            pictures.redraw_soon(cell, partial(drawn.append, cell), 300**2)
        drawn.clear()
        pictures.redraw(seconds)
        return "".join(drawn)

    assert [frame(1 / 60, "abc") for _ in range(4)] == ["a", "b", "c", "a"]
    pictures.cancel("b")
    assert frame(0, "d") == "cd"


@pytest.mark.parametrize("opengl", [False, True], ids=["copied", "stretched"])
def test_a_resting_rival_soon_shows_a_new_size_and_a_new_threat(game, opengl):
    scene = Scene(game)
    scene.put(scene.rival, 300, 56)
    game.window.uses_opengl = opengl
    game.wait(0.3)
    item = scene.item(scene.rival)
    assert any(scene.film(0.5, lambda: item.resting))

    def color_at(aside):
        spot = game.pixel(scene.view.mapToScene(QPointF(scene.middle + 300 + aside, scene.middle)))
        picture = game.window.viewport().grab(QRectF(spot, spot + QPoint(1, 1)).toRect())
        return picture.toImage().pixelColor(0, 0)

    with unseen([item]):
        ground = color_at(94)
    assert color_at(94) == ground
    scene.put(scene.rival, 300, 90)
    scene.film(0.2, lambda: None)
    assert item.look.threat is Threat.DANGER
    scene.film(0.2, lambda: None)
    glow = color_at(94)
    assert not item.live and glow.red() > 2 * glow.green()
    game.window.uses_opengl = False


def test_a_viewer_who_shrinks_wakes_a_resting_rival(game):
    scene = Scene(game)
    scene.put(scene.rival, 300, 56)
    game.wait(0.3)
    item = scene.item(scene.rival)
    item.resting, item.due_at = True, math.inf
    game.player.largest.set_mass(0.8 * game.player.mass)
    game.wait(0.05)
    assert not item.resting


def test_the_skin_of_a_swallowed_cell_shrinks_with_it(game):
    scene = Scene(game)
    scene.put(scene.rival, 120, 40)
    game.wait(0.2)
    item = scene.item(scene.rival)
    item.look.skin = "cat"
    scene.put(scene.rival, 10, 40)
    scene.film(0.2, lambda: None)
    with unseen([item]):
        without = game.picture()
    picture, middle = game.picture(), game.pixel(item.scenePos())
    shown = [
        x
        for x in range(-50, 50)
        for y in range(-50, 50, 2)
        if picture.pixel(middle + QPoint(x, y)) != without.pixel(middle + QPoint(x, y))
    ]
    assert 0 < max(shown) - min(shown) < 55
