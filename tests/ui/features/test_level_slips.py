"""Slips of the hand in My Levels, and in a draft's file."""

import pytest
import tomli
from PySide6.QtCore import Qt

from eatgrow.levels.files import campaign, campaign_file, decode
from eatgrow.levels.format.keys import is_draft
from eatgrow.levels.toml.rewriting import rewritten
from eatgrow.profile.levels.library import STARTER, Library
from eatgrow.profile.levels.open_level import OpenLevel
from eatgrow.ui.features.editor.fields import DialField
from eatgrow.ui.features.editor.pages import PAGES, page_fields, piece_fields
from eatgrow.ui.features.editor.pieces import pieces_of
from tests.editing import tiles
from tests.shortcuts import click_through

WITH_A_MINE = STARTER.decode() + '[[items]]\nkind = "mine"\nat = [100, 100]\n'


@pytest.fixture
def listed(game):
    click_through(game, "levels", "my_levels")
    return game


def test_a_double_click_deletes_one_level(listed):
    listed.click("delete", then_wait=0.12)
    listed.click("delete", then_wait=0.6)
    assert len(tiles(listed)) == 2
    listed.click("delete")
    assert len(tiles(listed)) == 1


@pytest.mark.parametrize("reduced", [False, True])
def test_a_backspace_meant_for_the_name_deletes_nothing(listed, reduced):
    listed.stage.motion.reduced = reduced
    listed.click("rename")
    listed.type("Reef")
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Backspace):
        listed.key(key, then_wait=0.1)
    assert len(tiles(listed)) == 3 and tiles(listed)[0].lines[0] == "Reef"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[100, 100]", "[100]"),
        ("side = 2000", "side = 0"),
        ("side = 2000", 'side = "2000"'),
        ("side = 2000", ""),
        ('name = "My Level"', ""),
        ('"size"', '"sise"'),
        ('"mine"', '"mime"'),
        ("pellets = 300", "pellets = 300\nhints = 3"),
        ("[[items]]", "[[beasts]]"),
    ],
)
def test_a_draft_that_the_editor_cannot_show_counts_as_damaged(qapp, folder, old, new):
    file = OpenLevel((library := Library(folder)).add(STARTER), library.drafts)
    file.keep_draft(WITH_A_MINE)
    assert len(library.listing()) == 1
    file.keep_draft(WITH_A_MINE.replace(old, new))
    assert library.drafts.all() == [] and len(library.listing()) == 2


def test_no_turn_of_a_dial_makes_a_damaged_draft(qapp):
    seen = set()
    for key in campaign():
        values = tomli.loads(text := decode(campaign_file(key)))
        assert is_draft(values)
        pages = [page_fields(page, values) for page in PAGES]
        pages += [piece_fields(piece, values) for piece in pieces_of(values)]
        for field in (each for page in pages for each in page if isinstance(each, DialField)):
            for step in () if field.caption in seen else (-1000, -1, 1, 1000):
                changes = field.changes(values, field.turned(values, step, False))
                assert is_draft(tomli.loads(rewritten(text, changes)))
            seen.add(field.caption)
    assert len(seen) > 30
