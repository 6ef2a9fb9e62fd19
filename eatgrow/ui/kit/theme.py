"""Every colour and font of the game."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from PySide6.QtCore import QDir
from PySide6.QtGui import QColor, QFont, QFontDatabase

import eatgrow.assets.resources_rc  # noqa: F401  (registers the ":/" files)
from eatgrow.rules.levels.level import LOOKS

WHITE = "#ffffff"
BLACK = "#000000"
BACKGROUNDS = {"white": WHITE, "gray": "#333333", "cream": "#fff0c0"}
BUTTON = "#ff0000"
BUTTON_HOVER = "#9e0606"
BUTTON_RIM = "#7a0000"
TITLE = "#f7ff00"
INK = "#3f0202"
SOFT_INK = "#8a4300"
SHADOW = "#532b01"
CAPTION = "#ffe26f"
DANGER = "#ff1c00"
NEUTRAL = "#909090"
WELL = "#38c96a00"  # a translucent hollow in the wood, behind a table
PILL_SHADOWS = {"green": "#036203", "blue": "#0a2390", "orange": "#9c3300", "wood": SHADOW}
HOVER_TINT = "#30ffffff"
PRESSED_TINT = "#38000000"
GLOSS = "#80ffffff"

CIRCLES = {
    "red": "#ff0000",
    "green": "#00c020",
    "yellow": "#ffee00",
    "purple": "#9020d0",
    "black": BLACK,
    "blue": "#1050ff",
    "brown": "#8b4a1c",
    "azure": "#1487f0",
    "violet": "#9b4df2",
    "pink": "#ee3fa8",
    "indigo": "#5262f5",
    "teal": "#089fb5",
}

HUES = (
    "#f5483b", "#ff8a1f", "#f5c211", "#8fd321", "#27bf5c", "#14c4b0",
    "#1fb0f5", "#3d78f5", "#7a5cf5", "#b750f0", "#ee4fc4", "#ff6f91",
)  # fmt: skip
THREAT = "#e01010"
PREY = "#12b84a"
SHIELD = "#6640c8ff"
PUPIL = "#1d1430"
BORDER = "#fb8c0e"
SLATE = "#c8402005"
SLATE_EDGE = "#ffb909"
MAP_VIEW = "#38ffffff"
MAP_MINE = "#d9b98c"
CHART = "#d21418"
CHART_FILL = "#50fa2e04"
TILE = "#fff3c9"
TILE_RIM = "#d98a12"
CHOSEN = "#0e38d8"
PLAYED = "#12a030"
PATH = "#d8ffffff"
POST, POST_TOP = "#6b4a33", "#a9825f"
CURRENT, CURRENT_ARROW = "#2620a0ff", "#9020a0ff"
FOCUS, FOCUS_EDGE = WHITE, "#101050"
SWITCH_OFF = "#a87a3c"
DARKNESS = "#05030f"

SKINS = {
    "melon": "#4cc24a",
    "ladybird": "#ef3b30",
    "bee": "#ffc91f",
    "cat": "#ff9d3c",
    "panda": "#f7f4ee",
    "donut": "#e8a85c",
    "pirate": "#3aa0e8",
    "robot": "#a9b8c9",
    "planet": "#8f6bf0",
    "dragon": "#1fbf9a",
    "monarch": "#ffd23e",
}
TRAILS = {  # a shape from `shapes.py`, and the colours that it takes in turn
    "bubbles": ("ring", ("#35b6f2", "#7fd8ff")),
    "leaves": ("leaf", ("#4cb830", "#8fd321", "#e8a51c")),
    "hearts": ("heart", ("#ff3d6e", "#ff8fb0")),
    "confetti": ("slip", HUES[::2]),
    "sparkles": ("sparkle", ("#ffc400", "#ff9d00", "#ffe066")),
    "flames": ("drop", ("#ff4a12", "#ff9214", "#ffcf1f")),
    "rainbow": ("dot", tuple(hue for hue in HUES for _ in range(2))),
}


@dataclass(frozen=True)
class Scenery:
    """The ground of a scrolling world."""

    ground: str
    border: str = BORDER
    motif: str | None = None  # a shape from `shapes.py`, scattered faintly
    tint: str = BLACK  # of the motif and the grid

    @property
    def dark(self) -> bool:
        return QColor(self.ground).lightness() < 128


SCENERIES = {
    "meadow": Scenery("#e4f7cf", "#5cb531", "flower", "#3f9c1c"),
    "lagoon": Scenery("#cdf3f5", "#14a9c4", "ring", "#0a8fb0"),
    "canyon": Scenery("#fbe0bd", "#c9561c", "diamond", "#b85a14"),
    "night": Scenery("#232a55", "#7a5cf5", "sparkle", "#aab6ff"),
    "candy": Scenery("#ffe6f2", "#ff6fb0", "heart", "#f0408f"),
    "snow": Scenery("#eaf5ff", "#6db7ee", "flake", "#3a8fd6"),
    "honey": Scenery("#fff0b8", "#e09a10", "hexagon", "#d18400"),
    "blueprint": Scenery("#1c4f9c", "#ffffff", "cross", "#ffffff"),
    "neon": Scenery("#26103a", "#ff3df0", "ring", "#ff5cf0"),
    "space": Scenery("#141a33", "#35d0ff", "star", "#ffe9a0"),
}


def scenery(name: str, background: str) -> Scenery:
    """A named scenery, or else the plain background. On gray, a chapter's is dimmed."""
    if name not in SCENERIES:
        return Scenery(BACKGROUNDS[background], tint=WHITE if is_dark(background) else BLACK)
    found = SCENERIES[name]
    if is_dark(background) and name in LOOKS and not found.dark:
        dimmed = QColor.fromHsl(QColor(found.tint).hslHue(), 70, 48)
        return replace(found, ground=dimmed.name(), tint=found.ground)
    return found


def is_dark(background: str) -> bool:
    return QColor(BACKGROUNDS[background]).lightness() < 128


# Okabe and Ito's colours, which stay apart in the common kinds of colour blindness.
_ORANGE, _SKY, _GREEN, _YELLOW = "#e69f00", "#56b4e9", "#009e73", "#f0e442"
_BLUE, _VERMILION, _PURPLE = "#0072b2", "#d55e00", "#cc79a7"
SAFE_COLORS = {
    THREAT: _VERMILION,
    PREY: "#1e90e0",
    CIRCLES["red"]: _VERMILION,
    CIRCLES["green"]: _SKY,
    CIRCLES["yellow"]: _YELLOW,
    **dict.fromkeys((CIRCLES[name] for name in ("azure", "indigo", "teal", "blue")), _BLUE),
    **dict.fromkeys((CIRCLES[name] for name in ("violet", "pink", "purple")), _PURPLE),
    **dict(zip(HUES, (_ORANGE, _SKY, _GREEN, _YELLOW, _BLUE, _PURPLE) * 2, strict=True)),
}


@dataclass(frozen=True)
class Palette:
    """How the things of a world are coloured, for the ground they lie on and the player's eyes."""

    dark: bool = False
    color_blind: bool = False

    def fill(self, color: str) -> QColor:
        return QColor(SAFE_COLORS.get(color, color) if self.color_blind else color)

    def rim(self, color: str) -> QColor:
        """An outline that sets a circle off from the ground."""
        fill = self.fill(color)
        if not self.dark:
            return fill.darker(150)
        return QColor.fromHsl(fill.hslHue(), fill.hslSaturation(), max(190, fill.lightness()))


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


GAME_TITLE = TextStyle(130, TITLE, "Jokerman", True, INK, outline_width=4, drop=5, tracking=0)
MENU_BUTTON = TextStyle(25, face="Verdana", bold=True, tracking=0)
COLOR_BUTTON = TextStyle(17, face="Verdana", bold=True, tracking=0)
PLAYER_NAME = TextStyle(15, face="Verdana", bold=True, tracking=0)
MINE_PERCENT = TextStyle(13, face="Verdana", tracking=0)
CLASSIC_CAPTION = TextStyle(14, CAPTION, "Verdana", True, outline_width=1.5, tracking=0)
CLASSIC_VALUE = TextStyle(25, WHITE, "Verdana", True, outline_width=2, drop=2, tracking=0)
CLASSIC_HINT = TextStyle(21, WHITE, "Verdana", True, tracking=0)
CLASSIC_LOSS = TextStyle(44, DANGER, "Verdana", True, WHITE, outline_width=4, tracking=0)

WIDGET_TIME = TextStyle(68, outline_width=2.5, drop=5, tracking=-0.05)
WALLET = TextStyle(44, outline_width=2, drop=4)
CELL_NAME = TextStyle(32, outline=PUPIL, outline_width=3, tracking=0)
ARENA_MINE = TextStyle(19)
ARENA_LOSS = TextStyle(52, DANGER, outline=WHITE, outline_width=4)
CLOCK = TextStyle(38, outline_width=2, drop=3)
HINT = TextStyle(26, tracking=0)
POWER_NAME = TextStyle(34, outline_width=3.5, drop=3, tracking=0)
RANKING = TextStyle(20, tracking=0)
RANKING_SELF = TextStyle(20, TITLE, tracking=0)
POPUP_TITLE = TextStyle(51, tracking=-0.04, arch=850)
POPUP_NUMBER = TextStyle(75, INK, tracking=-0.07)
POPUP_AMOUNT = TextStyle(75, INK)
POPUP_HEADING = TextStyle(40, INK)
POPUP_TEXT = TextStyle(30, INK, tracking=0)
POPUP_NOTE = TextStyle(27, SOFT_INK, tracking=0)
POPUP_SMALL = TextStyle(21, SOFT_INK, tracking=0)
CARD_TITLE = TextStyle(23, INK, tracking=0)
AFFORDABLE = TextStyle(23, "#067a1c", tracking=0)
CARD_CAPTION = TextStyle(21, INK, tracking=0)
CARD_TEXT = TextStyle(17, SOFT_INK, tracking=0)
CALENDAR_DAY = TextStyle(15, SOFT_INK, tracking=0)
CALENDAR_PLAYED_DAY = TextStyle(12, tracking=0)
CALENDAR_SCORE = TextStyle(19)
CHAPTER_TITLE = TextStyle(32, outline_width=3, drop=3)
LEVEL_NUMBER = TextStyle(36, outline_width=2, drop=2)
SETTING = TextStyle(25, INK, tracking=0)
SETTING_VALUE = TextStyle(25, CHOSEN, tracking=0)
PROBLEM = TextStyle(23, "#a50d10", tracking=0)
FRAME_RATE = TextStyle(18, outline_width=2.5, tracking=0)
GOAL = TextStyle(22, tracking=0)
TOAST_TITLE = TextStyle(27, CAPTION, tracking=0)


@cache
def load_fonts() -> None:
    for file in QDir(":/fonts").entryInfoList(["*.ttf"]):
        if QFontDatabase.addApplicationFont(file.filePath()) < 0:
            raise OSError(f"the bundled font {file.fileName()} does not load")


@cache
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
    result.setFeature(QFont.Tag("tnum"), 1)  # digits of one width, so that timers do not wobble
    return result
