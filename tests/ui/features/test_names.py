import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from eatgrow.ui.field.bodies.cells import name_tag
from tests.looks import name_field

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
FLAG = "\U0001f1fa\U0001f1e6"


def paste(game, text):
    QApplication.clipboard().setText(text)
    QTest.keyClick(game.window.windowHandle(), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


@pytest.fixture
def typing(game):
    game.click("settings")
    game.click(name_field(game).scene_box().center())
    return game


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        ("Jo\u00a0Bo", None),
        ("山田\u3000太郎", None),
        ("می\u200cشود", None),
        ("\U0001fae8", None),  # newer than Python 3.11's tables
        ("\U0001f600" * 13, "\U0001f600" * 12),
        (FAMILY * 13, FAMILY * 12),
        (FLAG * 13, FLAG * 12),
        ("e\u0301" * 13, "e\u0301" * 12),
        ("a\x1b[0m\nb", "a[0mb"),
        ("x" * 30_000, "x" * 12),
    ],
    ids=lambda text: ascii(text)[:30],
)
def test_a_name_holds_twelve_characters_as_a_reader_counts_them(typing, launch, pasted, kept):
    paste(typing, pasted)
    assert name_field(typing).field.text() == (kept or pasted)
    assert launch().account.profile.name == (kept or pasted)


def test_typing_into_a_full_name_pushes_nothing_off_its_end(typing):
    paste(typing, FLAG + "abcdefghij")
    typing.tap(Qt.Key.Key_Left)
    paste(typing, "XYZ")
    assert typing.account.profile.name == FLAG + "abcdefghiXj"


@pytest.mark.parametrize("name", ["\U0001f438", FAMILY], ids=ascii)
def test_an_emoji_name_is_drawn_on_the_cell(game, name):
    if not any("Emoji" in family for family in QFontDatabase.families()):
        pytest.skip("no emoji font is installed")
    tag = name_tag(name, 392).toImage()
    inked = [
        (x, y) for x in range(392) for y in range(tag.height()) if tag.pixelColor(x, y).alpha()
    ]
    assert len(inked) > 1000
    assert min(y for _, y in inked) > 0 and max(y for _, y in inked) < tag.height() - 1
