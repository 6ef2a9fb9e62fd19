"""What each tool of the editor puts on the field."""

from collections.abc import Callable
from typing import NamedTuple

from eatgrow.levels.format.kinds import Values
from eatgrow.rules.geometry import Point
from eatgrow.ui.features.editor.pieces import Piece, pieces_of


class Tool(NamedTuple):
    label: str
    section: str
    make: Callable[[int, int], Values]  # returns the values of a new piece at x and y
    advice: str = "Click on the field to place it"
    dragged: bool = False  # whether dragging on from the press gives it its shape


def _at(**values: object) -> Callable[[int, int], Values]:
    return lambda x, y: {**values, "at": [x, y]}


TOOLS = {
    "rival": Tool("Rival", "rivals", _at(personality="hunter", size=50)),
    "creature": Tool("Creature", "beasts", _at(kind="nettle")),
    "boss": Tool("Boss", "beasts", _at(kind="bear")),
    "mine": Tool("Mine", "items", _at(kind="mine")),
    "food": Tool(
        "Food",
        "patches",
        _at(radius=200, pellets=40),
        "Click or drag on the field to add a patch of food",
        True,
    ),
    "power_up": Tool("Power-up", "items", _at(kind="speed")),
    "current": Tool(
        "Current",
        "currents",
        lambda x, y: {"box": [x, y, x + 700, y + 300], "flow": [120, 0]},
        "Drag across the field to make a current",
        dragged=True,
    ),
    "fence": Tool(
        "Fence",
        "fences",
        lambda x, y: {"from": [x, y], "to": [x + 600, y], "gap": 100},
        "Drag across the field to make a fence",
        dragged=True,
    ),
}


def new_piece(tool: Tool, level: Values, spot: Point) -> Piece:
    """Returns a piece that is the next entry of its section. It may reach beyond the field."""
    entries = [*level.get(tool.section, ()), tool.make(round(spot.x), round(spot.y))]
    place = tool.section, len(entries)
    return next(each for each in pieces_of({**level, tool.section: entries}) if each.place == place)
