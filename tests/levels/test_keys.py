"""The table of keys, and what follows from it."""

import subprocess
import sys
from pathlib import Path

from eatgrow.levels.errors import Code
from eatgrow.levels.format.keys import HEADERS, SECTIONS, TOP
from eatgrow.ui.features.editor.pages import PAGES, PIECE_PAGES
from eatgrow.ui.text.level_errors import MESSAGES
from tests.processes import PIPES

ROOT = Path(__file__).parents[2]
KEYS = {(section, name) for section, keys in SECTIONS.items() for name in keys.keys() - HEADERS}
WITHOUT_QT = """
import sys
sys.modules["PySide6"] = None
from eatgrow.levels.errors import LevelError
from eatgrow.levels.files import parse_level
from eatgrow.levels.format.reader import fits_by_code_points
from eatgrow.ui.text.level_errors import level_error_text
try:
    parse_level(f"name = '{chr(233) * 25}'".encode(), fits_by_code_points)
except LevelError as error:
    print(ascii(level_error_text(error)))
"""


def test_every_key_has_a_row_in_the_panel_or_is_set_by_dragging():
    rows = {tuple(name.rpartition(".")[::2]) for page in PAGES.values() for name in page}
    rows |= {(section, name) for section, page in PIECE_PAGES.items() for name in page}
    assert KEYS ^ rows == {(TOP, "start"), ("items", "at"), ("patches", "at")}


def test_every_key_is_in_the_manual():
    manual = (ROOT / "docs" / "levels.md").read_text(encoding="utf-8")
    assert [name for _, name in KEYS if f"`{name}`" not in manual] == []


def test_every_mistake_has_words():
    assert set(MESSAGES) == set(Code)


def test_a_level_is_read_and_its_mistake_worded_without_qt():
    done = subprocess.run([sys.executable, "-c", WITHOUT_QT], text=True, timeout=60, **PIPES)
    assert "name must be 1 to 24 characters" in done.stdout, done.stderr
