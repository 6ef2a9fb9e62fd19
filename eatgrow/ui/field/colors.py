"""The colours of the things in a world, and how they suit the ground and the player's eyes."""

from dataclasses import dataclass

from PySide6.QtGui import QColor

from eatgrow.rules.economy.shop import PLAIN
from eatgrow.ui.render import theme

BACKGROUNDS = {"white": theme.WHITE, "gray": "#333333", "cream": "#fff0c0"}
DANGER = "#ff1c00"
CIRCLES = {
    "red": "#ff0000",
    "green": "#00c020",
    "yellow": "#ffee00",
    "purple": "#9020d0",
    "black": theme.BLACK,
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
PLAIN_COLOR = HUES[6]  # of a cell that is only for show
THREAT = "#e01010"
PREY = "#12b84a"
SHIELD = "#6640c8ff"
PUPIL = "#1d1430"
MAP_VIEW = "#38ffffff"
MAP_MINE = "#d9b98c"
POST, POST_TOP = "#6b4a33", "#a9825f"
CURRENT, CURRENT_ARROW = "#2620a0ff", "#9020a0ff"
GLOW = "#ff8a00"
GOLD = "#ffc400"
GHOST = "#8fa8d8"
PULL = "#9b4df2"
FLARE, FLARE_CORE = "#ffb52e", "#fffbe0"
LIMBS = {  # the flesh, outline and spots of each boss's tentacles or tongue
    "kraken": ("#c2408f", "#5e1445", "#ffd0e8"),
    "jelly": ("#b48cff", "#46248c", "#f0e4ff"),
    "frog": ("#ff7f9f", "#8c1d3c", "#ff9fb8"),
}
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
    "fang": "#6f8fb0",
    "fuse": "#f2662c",
    "vixen": "#f58a2e",
    "hoot": "#b0824f",
    "dawn": "#ffb52e",
}
TRAILS = {  # a shape from `shapes.py`, and the colours that it takes in turn
    "bubbles": ("ring", ("#35b6f2", "#7fd8ff")),
    "leaves": ("leaf", ("#4cb830", "#8fd321", "#e8a51c")),
    "hearts": ("heart", ("#ff3d6e", "#ff8fb0")),
    "confetti": ("slip", HUES[::2]),
    "sparkles": ("sparkle", ("#ffc400", "#ff9d00", "#ffe066")),
    "flames": ("drop", ("#ff4a12", "#ff9214", "#ffcf1f")),
    "rainbow": ("dot", tuple(hue for hue in HUES for _ in range(2))),
    "laurels": ("leaf", ("#ffc400", "#e09a10", "#ffe066")),
    "gems": ("diamond", ("#35d0ff", "#ee4fc4", "#27e08c", "#b750f0")),
}


@dataclass(frozen=True)
class Scenery:
    """The ground of a scrolling world."""

    ground: str
    border: str
    motif: str  # a shape from `shapes.py`, scattered faintly
    tint: str  # of the motif and the grid
    art: str = ""  # names the pictures that take the place of the grid, the motif and the pellets

    @property
    def dark(self) -> bool:
        return QColor(self.ground).lightness() < 128


SCENERIES = {
    PLAIN: Scenery("#e6f7f1", "#3fae6a", "pad", "#1f9d6b"),
    "reef": Scenery("#0f5f78", "#ff7f66", "star", "#ffd9a8"),
    "meadow": Scenery("#e4f7cf", "#5cb531", "flower", "#3f9c1c"),
    "lagoon": Scenery("#cdf3f5", "#14a9c4", "ring", "#0a8fb0"),
    "canyon": Scenery("#fbe0bd", "#c9561c", "diamond", "#b85a14"),
    "night": Scenery("#232a55", "#7a5cf5", "sparkle", "#aab6ff"),
    "scale drop": Scenery("#d9f6f2", "#3cc3c9", "ring", "#14a9c4", "drop"),
    "scale pond": Scenery("#cfeab0", "#4c9a2a", "pad", "#3f9c1c", "pond"),
    "scale sea": Scenery("#1479a8", "#2fe0b8", "star", "#0a4f78", "sea"),
    "scale sky": Scenery("#bfe3ff", "#ffffff", "sparkle", "#3a8fd6", "sky"),
    "scale space": Scenery("#141a33", "#7a5cf5", "star", "#ffe9a0", "space"),
    "candy": Scenery("#ffe6f2", "#ff6fb0", "heart", "#f0408f"),
    "snow": Scenery("#eaf5ff", "#6db7ee", "flake", "#3a8fd6"),
    "honey": Scenery("#fff0b8", "#e09a10", "hexagon", "#d18400"),
    "blueprint": Scenery("#1c4f9c", "#ffffff", "cross", "#ffffff"),
    "neon": Scenery("#26103a", "#ff3df0", "ring", "#ff5cf0"),
    "space": Scenery("#141a33", "#35d0ff", "star", "#ffe9a0"),
}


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
        """Returns the colour of an outline that sets a circle off from the ground."""
        fill = self.fill(color)
        if not self.dark:
            return fill.darker(150)
        return QColor.fromHsl(fill.hslHue(), fill.hslSaturation(), max(190, fill.lightness()))
