"""A beast is drawn from kept parts, which must add up to the whole beast as it is now."""

import math
from functools import partial
from itertools import product

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene

from eatgrow.rules.arena.eating import Threat
from eatgrow.ui.field.bodies.beast_glow import FACES, PARTS, Outline, outline_of
from eatgrow.ui.field.bodies.beast_stamp import Stamp
from eatgrow.ui.field.bodies.beasts import BeastItem, leaning
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render.draw_queue import BUDGET_IN_PLAY, DrawQueue
from eatgrow.ui.render.items import Group, rounded
from eatgrow.ui.render.poses import Part, PoseCache
from eatgrow.ui.render.sprites import SpriteCache

BOX = QRectF(-1, -1, 2, 2)


def picture_of(draw, scale=1):
    picture = QImage(400, 400, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(0)
    with QPainter(picture) as painter:
        painter.translate(200, 200)
        painter.scale(scale, scale)
        draw(painter)
    return picture


@pytest.mark.parametrize(("queued", "frames_behind"), [(True, 2), (False, 0)])
def test_a_pose_gets_a_new_part_in_each_frame_while_the_last_stands_in(qapp, queued, frames_behind):
    def shown(*colors):
        queue.work(BUDGET_IN_PLAY)
        parts = [Part(c, BOX, lambda p, c=c: p.fillRect(BOX, QColor(c))) for c in colors]
        picture = picture_of(lambda painter: poses.draw(painter, colors, lambda: parts), 200)
        return picture.pixelColor(200, 200).name()

    queue = DrawQueue(lambda: 0)
    poses = PoseCache(Group(), SpriteCache(), 1, queue if queued else None)
    poses.fit(200)
    assert shown("black", "red") == "#ff0000"  # with nothing to stand in, it is drawn at once
    seen = [shown("black", "white", "blue") for _ in range(5)]
    assert seen == ["#ff0000"] * frames_behind + ["#0000ff"] * (5 - frames_behind)
    assert shown("white", "red") == "#ff0000"  # It has these parts already.
    flurry = [shown("black", "white", color) for color in ("lime", "cyan") * 4]
    assert flurry[-2:] == ["#00ff00", "#00ffff"]


@pytest.mark.parametrize(("threat", "at_once"), [(Threat.NEUTRAL, False), (Threat.DANGER, True)])
def test_a_beast_shows_a_new_cue_at_once_and_asks_for_a_paint_when_a_new_face_is_ready(
    qapp, threat, at_once
):
    queue, scene, changes = DrawQueue(lambda: 0), QGraphicsScene(), []
    scene.addItem(parent := Group())
    scene.changed.connect(changes.append)
    beast, fresh = (BeastItem(parent, "kraken", Palette(), SpriteCache(), queue) for _ in range(2))
    picture_of(beast.draw, 0.3)
    beast.threat, beast.face = fresh.threat, fresh.face = threat, "angry"
    first, wanted = picture_of(beast.draw, 0.3), picture_of(fresh.draw, 0.3)
    qapp.processEvents()
    changes.clear()
    while queue.busy:
        queue.work(BUDGET_IN_PLAY)
    qapp.processEvents()
    assert (first == wanted, bool(changes)) == (at_once, not at_once)
    assert picture_of(beast.draw, 0.3) == wanted


def test_a_boss_draws_no_art_in_a_fight_once_it_has_made_its_entrance(qapp, monkeypatch):
    queue, parent = DrawQueue(lambda: 0), Group()
    boss = BeastItem(parent, "frog", Palette(), SpriteCache(generation=1), queue, boss=True)
    boss.fit(30)
    while queue.busy:
        queue.work(BUDGET_IN_PLAY)
    for method in ("draw_part", "draw_glow"):
        monkeypatch.setattr(Outline, method, lambda *_, **__: pytest.fail("It was drawn late."))
    pictures = set()
    for boss.face, boss.pose, boss.threat in product(FACES, (0, 1), Threat):
        boss.fit(27)  # The camera moves a little.
        qapp.processEvents()  # The shared cache drops all that it can.
        picture = picture_of(boss.draw, 0.3)
        pictures.add(bytes(picture.constBits()))
    assert len(pictures) == len(FACES) * 2 * len(Threat) and not queue.busy


@pytest.mark.parametrize(("kind", "boss"), [("jelly", True), ("crane", False), ("diatom", False)])
def test_neither_the_clip_nor_the_box_of_a_part_cuts_off_any_ink(qapp, kind, boss):
    def ink_outside(shape, draw):
        def cut(painter):
            draw(painter)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillPath(shape, QColor("black"))

        alpha = picture_of(cut).convertToFormat(QImage.Format.Format_Alpha8)
        return max(set(bytes(alpha.constBits())))

    outline = outline_of(kind, "", boss)
    glow = partial(outline.draw_glow, pose=0, threat=Threat.DANGER, palette=Palette())
    assert ink_outside(outline.hull, glow) < 16
    for group in PARTS:
        inside = outline.hull & rounded(outline.box_of(group), 0)
        assert not ink_outside(inside, partial(outline.draw_part, group=group))


def test_a_stamp_is_drawn_again_only_for_a_new_key_or_a_size_that_would_show(qapp):
    def shown(color, scale):
        def draw(painter):
            painter.fillRect(BOX, QColor(color))
            drawn.append(color)
            return True

        picture = picture_of(lambda painter: stamp.draw(painter, color, BOX, draw), scale)
        row = [picture.pixelColor(x, 200) for x in range(200, 400)]
        return row[0].name(), sum(each.alpha() > 0 for each in row)

    stamp, drawn = Stamp(), []
    for step in range(20):
        assert shown("red", 100 + step / 2) == ("#ff0000", pytest.approx(100 + step / 2, abs=2.5))
    assert len(drawn) < 7 and shown("blue", 110)[0] == "#0000ff"


@pytest.mark.parametrize(("stretch", "angle"), [(-0.2, 0), (-0.2, 0.7), (0.16, 4)])
def test_a_level_stretch_is_as_long_and_as_thin_as_a_plain_one(stretch, angle):
    level = leaning(stretch, angle, 0)
    for turn, length in ((angle, 1 + stretch), (angle + math.pi / 2, 1 / (1 + stretch))):
        rim = level.inverted()[0].map(QPointF(math.cos(turn), math.sin(turn)) * length)
        assert math.hypot(rim.x(), rim.y()) == pytest.approx(1)
    assert level.m12() == 0
