import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsRectItem

from eatgrow.rules.economy.shop import PLAIN, looks
from eatgrow.ui.field.bodies.skins import COVERING_SKINS, MASKS, SKINS
from eatgrow.ui.field.bodies.trail import Trail, puffs_of
from eatgrow.ui.render import art


def keys_of(kind):
    return {item.key for item in looks(kind)} - {PLAIN}


def test_every_skin_and_trail_on_offer_has_its_art(qapp):
    assert keys_of("skin") == set(SKINS) > {*COVERING_SKINS, *MASKS}
    assert all(art.vector(f"skin_{key}").isValid() for key in SKINS)
    assert all(map(puffs_of, keys_of("trail")))


@pytest.mark.parametrize("name", [PLAIN, "unknown", "x/../trail_paws", ""])
def test_a_trail_that_a_replay_makes_up_has_no_puffs(qapp, name):
    assert puffs_of(name) == []


def test_paws_point_the_way_and_fall_left_and_right_in_turn(qapp):
    ground = QGraphicsRectItem()
    trail = Trail(ground, "paws", QRectF())
    for x in range(0, 200, 5):
        trail.follow(QPointF(x, 0), 30)
    assert {puff.look[1] for puff in trail.puffs} == {90}
    assert [puff.y > 0 for puff in trail.puffs][:4] == [True, False, True, False]
