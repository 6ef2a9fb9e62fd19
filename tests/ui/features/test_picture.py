"""The skin from a picture of the player's own."""

import shutil
from concurrent.futures import wait

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit

from eatgrow.profile.progress.wardrobe import worn
from eatgrow.protocol.spec import Person
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.picture_skin import PICTURE, picture_skin
from eatgrow.ui.features.shop.picture_framing import Framing
from eatgrow.ui.features.shop.picture_reading import make_copy
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import CellPainter
from eatgrow.ui.field.bodies.field_cell import FieldCell
from eatgrow.ui.field.bodies.own_picture import OwnPicture
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.input.pads import PadButton
from eatgrow.ui.render.items import descendants
from eatgrow.ui.render.sprites import sprite_of
from tests.looks import title
from tests.rooms import arena
from tests.saves import full_disk, messages, needs_limits
from tests.shortcuts import click_through, end_round, set_focus
from tools.photos import PRIVATE, UPRIGHT, drop_picture, phone_photo, quarters

Key = Qt.Key


@pytest.fixture
def photo(tmp_path):
    (path := tmp_path / "My dog.JPG").write_bytes(phone_photo())
    return path


@pytest.fixture
def dressed(game, photo):
    game.features.picture_flow.keeper.wear(make_copy(photo), Framing(), has_face=False)
    return game


def skin_of(game):
    return worn(game.account.profile, "skin")


def copies(folder):
    return list(folder.glob("picture-*"))


def drawn(skin):
    look = CellPainter("", colors.PLAIN_COLOR, Palette(), skin)
    return sprite_of(40, 0.4, look.draw).toImage()


def pictured_cells(game):
    cells = [each for each in descendants(game.screen) if isinstance(each, FieldCell)]
    assert cells
    return [each for each in cells if each.look.picture]


def test_a_chosen_photo_is_worn_upright_and_only_a_clean_copy_is_kept(game, launch, photo, folder):
    click_through(game, "shop", "picture", "choose")
    dialog = game.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(photo))
    dialog.accept()
    set_focus(game, True)  # as a desktop does
    wait([game.popup.reading])
    game.wait(1)
    assert not copies(folder) and skin_of(game) == PLAIN
    game.picture()
    game.click("use")
    assert title(game) == "Shop" and game.button("picture").value == "In use"

    photo.unlink()
    assert quarters(drawn(skin_of(launch()))) == UPRIGHT
    for data in (path.read_bytes() for path in folder.rglob("*") if path.is_file()):
        assert PRIVATE not in data and b"My dog" not in data


def test_the_mouse_the_keys_and_a_pad_each_frame_it(game, photo):
    drop_picture(game, photo)
    frame, middle = game.popup.frame, game.place_of("frame")
    game.turn_wheel(4)
    game.click("zoom_in", then_wait=0)
    game.tap(Key.Key_Minus)
    assert frame.framing.zoom == pytest.approx(0.25)
    game.drag(middle, middle + QPointF(900, -400))
    game.tap(Key.Key_Left)
    assert frame.framing.x < 0.4 and frame.framing.y > 0.7 and game.popup.frame is frame

    pad, before = game.plug_pad(), frame.framing
    for button in (PadButton.LEFT, PadButton.LEFT, PadButton.UP):
        game.tap_pad(pad, button, then_wait=0.05)
    assert game.focused() == "frame"
    for button in (PadButton.A, PadButton.RIGHT_SHOULDER, PadButton.DOWN, PadButton.B):
        game.tap_pad(pad, button, then_wait=0.05)
    assert frame.framing.zoom > before.zoom and frame.framing.y < before.y
    game.turn_wheel(10)
    game.drag(middle, middle + QPointF(900, -400))
    game.click("use")
    assert quarters(drawn(skin_of(game))) == ["blue"] * 4


def test_without_a_face_it_has_no_eyes_and_a_mouth_only_for_a_big_bite(qapp):
    look, pictures = CellPainter("", colors.PLAIN_COLOR, Palette()), []
    look.picture = OwnPicture(drawn("melon"), has_face=False)
    for look.gape in (0, 0.55, 1):
        pictures.append(sprite_of(40, 0.4, look.draw).toImage())
    assert pictures[0] == pictures[1] != pictures[2] and not look.has_eyes


def test_cancelling_and_a_bad_file_lose_nothing(dressed, photo, folder):
    before, kept = dressed.account.profile, copies(folder)
    drop_picture(dressed, photo)
    dressed.turn_wheel(5)
    drop_picture(dressed, photo.parent)
    assert "folder" in " ".join(dressed.texts()) and dressed.popup.frame.framing.zoom
    dressed.click("remove")
    dressed.key(Key.Key_Return)
    dressed.key(Key.Key_Escape)
    assert (dressed.account.profile, copies(folder), dressed.popup) == (before, kept, None)


def test_replacing_and_removing_delete_the_copy_but_a_reset_does_not(dressed, photo, folder):
    first = skin_of(dressed)
    dressed.set_profile(party_choices={"wasd.skin": first})
    drop_picture(dressed, photo)
    click_through(dressed, "cartoon_face", "use")
    assert "other" in quarters(drawn(skin_of(dressed)))
    assert dressed.account.profile.party_choices["wasd.skin"] == skin_of(dressed) != first
    assert drawn(first) == drawn(PLAIN)
    dressed.stage.rounds.reset_progress()
    assert len(copies(folder)) == 1 and dressed.account.profile.picture
    click_through(dressed, "shop", "picture", "remove", "remove")
    assert not copies(folder) and skin_of(dressed) == PLAIN and photo.exists()


@needs_limits
def test_a_full_disk_is_told_and_the_old_picture_stays(dressed, photo, folder):
    before, kept = skin_of(dressed), copies(folder)
    drop_picture(dressed, photo)
    dressed.game.wait_for_disk()
    with full_disk(folder):
        dressed.click("use", then_wait=0.1)
    assert "could not be saved" in dressed.popup.problem
    assert (skin_of(dressed), copies(folder)) == (before, kept)


def test_a_copy_that_a_sync_brings_late_is_plain_until_it_is_whole(game, photo, folder):
    (path := folder / f"picture-{'b' * 16}.jpg").write_bytes(photo.read_bytes()[:-99])
    for picture, cause in (("a" * 16, "missing"), ("b" * 16, "damaged")):
        game.set_profile(picture=picture, worn={"skin": PICTURE})
        game.wait(3, fps=3)
        (said,) = messages(game)
        assert cause in said and drawn(skin_of(game)) == drawn(PLAIN)
    shutil.copy(photo, path)
    game.wait(3, fps=3)
    assert quarters(drawn(skin_of(game))) == UPRIGHT


def test_it_shows_in_a_round_and_its_replay_but_not_on_another_computer(dressed, launch, folder):
    game = dressed
    click_through(game, "arena", "start")
    game.player.cells[0].set_mass(90**2)
    game.key(Key.Key_Space, then_wait=0.3)
    assert len(pictured_cells(game)) == 2 and not game.picture().isNull()
    end_round(game)
    replay = game.stage.rounds.replays.listing()[0].path.rename(folder / "best.png")
    game.drop(replay)
    assert pictured_cells(game)
    copies(folder)[0].rename(folder / f"picture-{'b' * 16}.jpg")
    game.set_profile(picture="b" * 16)
    game.wait(0.2)
    game.drop(replay)
    assert quarters(drawn(skin_of(game))) == UPRIGHT and not pictured_cells(game)


@pytest.mark.parametrize("skin", [PICTURE, "picture:", "picture:../x", picture_skin("0" * 16)])
def test_no_other_key_draws_this_computers_picture(qapp, skin, monkeypatch):
    ours = picture_skin("1" * 16)
    monkeypatch.setattr(OwnPicture, "worn", {ours: OwnPicture(drawn("cat"), False)})
    assert drawn(skin) == drawn(PLAIN) != drawn(ours)


def test_online_it_is_on_our_cell_alone_even_if_a_guest_sends_our_key(dressed):
    game, skin = dressed, skin_of(dressed)
    click_through(game, "together", "host")
    guest = game.add_guest(Person("Bea", skin)).session
    game.session.choose(arena(), 1)
    game.session.start()
    game.wait(4, fps=4)
    assert [each.skin for each in game.session.round.frame.cast] == [skin, PLAIN]
    assert guest.round.frame.cast[0].skin == PLAIN and len(pictured_cells(game)) == 1
