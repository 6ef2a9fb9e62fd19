"""The instruments keep pictures of themselves, which are never stale and seldom drawn."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene

from eatgrow.client.local import LocalSource
from eatgrow.host.host import Host
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import RoundSpec
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.hud.pop import IN_SECONDS
from eatgrow.ui.hud.ranking import Ranking, TeamRanking
from eatgrow.ui.hud.strip import Strip
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group

VIEW = QRectF(-250, -30, 300, 270)
PANELS = {
    "arena": lambda root: Ranking(root, Palette(), counts_survivors=True, shares_places=False),
    "teams": lambda root: TeamRanking(root, Palette()),
}


class Shown:
    def __init__(self, make):
        self.scene, self.root = QGraphicsScene(), Group()
        self.scene.addItem(self.root)
        self.item = make(self.root)

    def picture(self, scale):
        image = QImage((VIEW.size() * scale).toSize(), QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            self.scene.render(painter, QRectF(image.rect()), VIEW)
        return image


def difference(one, other):
    pairs = zip(bytes(one.constBits()), bytes(other.constBits()), strict=True)
    return 0 if one == other else max(abs(a - b) for a, b in pairs)


@pytest.mark.parametrize(("mode", "scale"), [("arena", 0.7), ("arena", 1.3), ("teams", 0.9)])
def test_standings_that_were_mended_look_like_new_ones(qapp, mode, scale):
    source = LocalSource(Host.start(RoundSpec(Arena("easy", mode=mode), 1)))
    old, roster = Shown(PANELS[mode]), source.host.world.roster
    for who, size in ((3, 60), (3, 61), (7, 70), (0, 200), (5, 69), (0, 30), (5, 72)):
        before = old.picture(scale)
        roster[who].largest.set_mass(size**2)
        source.step()
        old.item.show_standings(source.frame, [0])
    new = Shown(PANELS[mode])
    new.item.show_standings(source.frame, [0])
    assert old.picture(scale) != before
    assert difference(old.picture(scale), new.picture(scale)) <= 2


def test_a_strip_is_drawn_once_for_its_pop_and_again_for_new_words(qapp, monkeypatch):
    drawn, draw = [], Strip.draw
    monkeypatch.setattr(Strip, "draw", lambda *args: drawn.append(args[0].text) or draw(*args))
    shown = Shown(lambda root: Strip(root, theme.HUD_TEXT, 40))
    for text in ["12"] * 3 + ["21"] * 5:
        shown.item.set_text(text)
        shown.item.pop(IN_SECONDS / 6, reduced_motion=False)
        shown.picture(1)
    assert drawn == ["12", "21"] and shown.item.scale() == 1
