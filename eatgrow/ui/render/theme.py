"""The colours and fonts that the whole interface shares."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from PySide6.QtCore import QDir, QResource
from PySide6.QtGui import QFont, QFontDatabase

from eatgrow.assets import ASSETS

# These bytes are the ":/" files. Qt keeps no copy of them, so the reference must stay.
_RESOURCES = (ASSETS / "resources.rcc").read_bytes()
if not QResource.registerResourceData(_RESOURCES):
    raise OSError("the bundled resources.rcc is damaged")

WHITE = "#ffffff"
BLACK = "#000000"
BUTTON = "#ff0000"
BUTTON_HOVER = "#9e0606"
BUTTON_RIM = "#7a0000"
HIGHLIGHT = "#f7ff00"
INK = "#3f0202"
SOFT_INK = "#8a4300"
SHADOW = "#532b01"
CAPTION = "#ffe26f"
PERSON = "#8ff0ff"  # the name of another person, among those of bots
NEUTRAL = "#909090"
INSET_PANEL = "#38c96a00"  # It is translucent, so the popup's wood shows through.
PILL_SHADOWS = {
    "green": "#036203",
    "blue": "#0a2390",
    "orange": "#9c3300",
    "purple": "#4a0a90",
    "teal": "#045c60",
    "wood": SHADOW,
}
HOVER_TINT = "#30ffffff"
PRESSED_TINT = "#38000000"
GLOSS = "#80ffffff"

HUD_PANEL = "#c8402005"
HUD_EDGE = "#ffb909"
TILE = "#fff3c9"
TILE_RIM = "#d98a12"
CHOSEN = "#0e38d8"
PLAYED = "#12a030"
FOCUS, FOCUS_EDGE = WHITE, "#101050"
SWITCH_OFF = "#a87a3c"

Face = Literal["interface", "Verdana", "Jokerman"]

# Verdana and Jokerman may not be bundled, so they have stand-ins.
BUNDLED_FAMILIES = {"interface": "Paytone One", "Verdana": "DejaVu Sans", "Jokerman": "Spicy Rice"}


@dataclass(frozen=True)
class TextStyle:
    size: int
    color: str = WHITE
    face: Face = "interface"
    bold: bool = False
    outline: str = SHADOW
    outline_width: float = 0  # how far it reaches beyond the letters
    drop: float = 0  # how far the outline is repeated downwards, as a shadow
    tracking: float = -0.02  # extra space between letters, as a share of the size
    arch: float = 0  # the radius of the curve that the line follows, or 0 for straight


PLATE_FIGURE = TextStyle(44, outline_width=2, drop=4)
HUD_TEXT = TextStyle(20, tracking=0)
POPUP_TITLE = TextStyle(51, tracking=-0.04, arch=850)
POPUP_AMOUNT = TextStyle(75, INK)
POPUP_HEADING = TextStyle(40, INK)
POPUP_TEXT = TextStyle(30, INK, tracking=0)
POPUP_NOTE = TextStyle(27, SOFT_INK, tracking=0)
POPUP_SMALL = TextStyle(21, SOFT_INK, tracking=0)
CARD_TITLE = TextStyle(23, INK, tracking=0)
CARD_TEXT = TextStyle(17, SOFT_INK, tracking=0)
SETTING = TextStyle(25, INK, tracking=0)
SETTING_VALUE = TextStyle(25, CHOSEN, tracking=0)


@cache
def load_fonts() -> None:
    for file in QDir(":/fonts").entryInfoList(["*.ttf"]):
        if QFontDatabase.addApplicationFont(file.filePath()) < 0:
            raise OSError(f"the bundled font {file.fileName()} does not load")


@lru_cache(maxsize=256)
def font(style: TextStyle) -> QFont:
    installed = style.face != "interface" and QFontDatabase.hasFamily(style.face)
    result = QFont(style.face if installed else BUNDLED_FAMILIES[style.face])
    result.setPixelSize(style.size)
    # Verdana's stand-in is bundled in bold alone.
    result.setBold(style.bold or (style.face == "Verdana" and not installed))
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, style.tracking * style.size)
    result.setWordSpacing(-2 * style.tracking * style.size)
    result.setFeature(QFont.Tag("tnum"), 1)  # Digits of one width keep timers from wobbling.
    return result
