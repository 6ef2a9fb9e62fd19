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
POST_TOP = "#a9825f"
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
DUSK = "#68082058"  # lies over the border of a dimmed world
MOONLIT = {  # The habitats that would lose their character in the usual dimming have this ground.
    "scale drop": "#244a54",
    "scale pond": "#185c5c",
    "scale garden": "#25362a",
    "scale ice": "#5a7498",
    "scale sky": "#2c4878",
}
DARKNESS = "#05030f"


@dataclass(frozen=True)
class Scenery:
    """The ground of a scrolling world. Its border is in `scenery/worlds`, under its name."""

    name: str
    ground: str
    border: str  # stands for the whole border where there is room for only a line
    tint: str  # of the patches on the ground
    pattern: str = "pools"  # the shape of those patches: pools or drifts; or a texture or grid
    art: str = ""  # names the pictures that take the place of the pellets
    dusk: bool = False  # A light world is dimmed on the gray background.

    @property
    def dark(self) -> bool:
        return QColor(self.ground).lightness() < 128


SCENERIES = {
    scenery.name: scenery
    for scenery in (
        Scenery(PLAIN, "#dcf5f3", "#3fae6a", "#18b0b0"),
        Scenery("meadow", "#e4f7cf", "#5cb531", "#5aa81c"),
        Scenery("lagoon", "#cdf3f5", "#14a9c4", "#0aa0c8", "drifts"),
        Scenery("canyon", "#fbe3c2", "#c9561c", "#d0701c", "drifts"),
        Scenery("night", "#232a55", "#7a5cf5", "#8fa6ff"),
        Scenery("scale drop", "#d9f6f2", "#3cc3c9", "#14a9c4", art="drop"),
        Scenery("scale pond", "#94dcd0", "#2c9a78", "#14988c", "caustics", art="pond"),
        Scenery("scale garden", "#e4cc9e", "#5cb531", "#9a6428", "soil", art="garden"),
        Scenery("scale sea", "#1479a8", "#2fe0b8", "#5fe0ff", "drifts", art="sea"),
        Scenery("scale ice", "#e6f1fb", "#1c6fa8", "#2a9fd0", "snow", art="ice"),
        Scenery("scale sky", "#bfe3ff", "#ffffff", "#3a8fd6", "drifts", art="sky"),
        Scenery("scale city", "#d9d5e6", "#5a5488", "#6a5aa8", art="city"),
        Scenery("scale space", "#141a33", "#7a5cf5", "#9a70ff", art="space"),
        Scenery("reef", "#0f5f78", "#ff7f66", "#5fe8d8", "drifts"),
        Scenery("candy", "#ffe6f2", "#ff6fb0", "#f0408f"),
        Scenery("snow", "#eaf5ff", "#6db7ee", "#3a7fd6", "drifts"),
        Scenery("honey", "#fff0b8", "#e09a10", "#f09c00"),
        Scenery("blueprint", "#1c4f9c", "#ffffff", "#ffffff", "grid"),
        Scenery("neon", "#26103a", "#ff3df0", "#ff5cf0", "grid"),
        Scenery("space", "#141a33", "#35d0ff", "#4f9cff", "drifts"),
    )
}


def is_dark(background: str) -> bool:
    return QColor(BACKGROUNDS[background]).lightness() < 128


# Okabe and Ito's colours, which stay apart in the common kinds of colour blindness.
_ORANGE, _SKY, _GREEN, _YELLOW = "#e69f00", "#56b4e9", "#009e73", "#f0e442"
_BLUE, _VERMILION, _PURPLE = "#0072b2", "#d55e00", "#cc79a7"
# Each stands in for the two neighbouring hues that are most like it.
_SAFE_HUES = (_ORANGE, _YELLOW, _GREEN, _SKY, _BLUE, _PURPLE)
SAFE_COLORS = {
    THREAT: _VERMILION,
    PREY: "#1e90e0",
    CIRCLES["red"]: _VERMILION,
    CIRCLES["green"]: _SKY,
    CIRCLES["yellow"]: _YELLOW,
    **dict.fromkeys((CIRCLES[name] for name in ("azure", "indigo", "teal", "blue")), _BLUE),
    **dict.fromkeys((CIRCLES[name] for name in ("violet", "pink", "purple")), _PURPLE),
    **{color: _SAFE_HUES[hue // 2] for hue, color in enumerate(HUES)},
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
