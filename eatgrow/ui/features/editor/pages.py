"""The label of each key in the editor's panel, and the page that it is on."""

from collections.abc import Callable, Iterator, Mapping

from eatgrow.levels.errors import KeyPath
from eatgrow.levels.format.keys import GOALS, TOP, key_at
from eatgrow.levels.format.kinds import Choice, Flag, KeyContext, Text, Values, as_choice
from eatgrow.rules.beasts.bestiary import CREATURES
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.levels.arrangement import MINE
from eatgrow.ui.features.editor import fields
from eatgrow.ui.features.editor.pieces import Piece
from eatgrow.ui.text import beast_text, creature_text

# A list has a label for each entry. A key whose label is None has no row.
Label = str | tuple[str, ...] | None
Labels = Mapping[str, Label | Callable[[KeyContext], Label]]

GOAL_NAMES = {
    "size": "Reach a size",
    "hunt": "Eat the marked rivals",
    "outlast": "Escape the hunters",
    "clear": "Clear the food",
    "topple": "Shoot the marked rival",
    "score": "Grow and survive",
    "defeat": "Defeat the bosses",
    "bee": "Eat the bumblebee",
}
TARGETS = {"size": "Size to reach", "clear": "Percent to eat", "topple": "Hits needed"}
STAR_TIMES = ("Seconds for two stars", "Seconds for three stars")
STAR_SIZES = ("Size for two stars", "Size for three stars")
WHEN_OFF = {"closes_to": "Stays open", "sight": "Daylight"}


def _hint_labels(context: KeyContext) -> Label:
    """Returns a label for each hint, and for one empty row while there is room for another."""
    count = min(len(context.level.get("hints", ())) + 1, key_at(("hints",)).most)
    return tuple(f"Hint {number}" for number in range(1, count + 1))


TABS = {"level": "Level", "field": "Field", "twists": "Twists", "hints": "Hints"}
PAGES: dict[str, Labels] = {
    "level": {
        "name": "Name",
        "goal": "Goal",
        "target": lambda at: TARGETS.get(at.goal),
        "seconds": "Time limit in seconds",
        "stars": lambda at: STAR_TIMES if GOALS[at.goal].stars_by_time else STAR_SIZES,
        "difficulty": "Difficulty",
        "boss": "Boss level",
    },
    "field": {
        "look": "Scenery",
        "side": "Field size",
        "pellets": "Scattered pellets",
        "mines": "Scattered mines",
        "twists.power_ups": "Scattered {power} power-ups",
    },
    "twists": {
        "twists.mine_drift": "Mine drift speed",
        "twists.food_flees": "Food flees",
        "twists.closes_to": "Border closes to",
        "twists.sight": "How far you can see",
    },
    "hints": {"hints": _hint_labels},
}
PIECE_NAMES = {
    TOP: "Your cell",
    "patches": "Patch of food",
    "currents": "Current",
    "fences": "Fence",
}
_CROWD = {"size": "Size", "count": "How many", "at": "Starts"}
PIECE_PAGES: dict[str, Labels] = {
    TOP: {"player_size": "Size"},
    "rivals": {
        "personality": "Personality",
        "name": "Name",
        "marked": "Marked for the goal",
        **_CROWD,
    },
    "beasts": {
        "kind": "Kind",
        "health": lambda at: "Health" if at.kind in BOSSES else None,
        **_CROWD,
    },
    "items": {"kind": "Kind"},
    "patches": {"pellets": "Pellets", "radius": "Size"},
    "currents": {
        "flow": ("Flow to the right", "Flow downward"),
        "box": ("Left edge", "Top edge", "Right edge", "Bottom edge"),
    },
    "fences": {"gap": "Gap between posts", "from": ("From x", "From y"), "to": ("To x", "To y")},
}


def page_fields(page: str, level: Values) -> list[fields.Field]:
    return list(_fields(PAGES[page], (), KeyContext(level, level)))


def piece_fields(piece: Piece, level: Values) -> list[fields.Field]:
    return list(_fields(PIECE_PAGES[piece.section], piece.place, KeyContext(level, piece.values)))


def piece_name(piece: Piece) -> str:
    """Returns what a player would call the piece, which follows its values as they change."""
    kind = as_choice(piece.values.get("kind", ""))
    match piece.section:
        case "rivals":
            return str(piece.values.get("name", "Rival"))
        case "beasts":
            return _beast_names(kind)[kind]
        case "items":
            return "Mine" if kind == MINE else f"{kind.title()} power-up"
    return PIECE_NAMES[piece.section]


def _fields(labels: Labels, table: KeyPath, context: KeyContext) -> Iterator[fields.Field]:
    for name, rule in labels.items():
        place = (*table, *name.split("."))
        match context.resolve(rule):
            case str(label) if place[-1] == "power_ups":
                for power in key_at(place).entry.choices:
                    yield fields.PowerUpsField(label.format(power=power), place, power=power)
            case str(label):
                yield _field(label, place, context)
            case tuple(entries):
                yield from (_field(each, (*place, n), context) for n, each in enumerate(entries, 1))


def _field(label: str, place: KeyPath, context: KeyContext) -> fields.Field:
    match place, key_at(place):
        case ("goal",), _:
            return fields.GoalField(label, place, GOAL_NAMES)
        case ("side",), _:
            return fields.SideField(label, place)
        case ("hints", _), _:
            return fields.HintField(label, place)
        case (_, _, "at"), _:
            return fields.StartField(label, place)
        case ("beasts", _, "kind"), _:
            return fields.ChoiceField(label, place, _beast_names(context.kind))
        case _, Text():
            return fields.TextField(label, place)
        case _, Flag():
            return fields.ChoiceField(label, place, {None: "No", True: "Yes"})
        case _, Choice(choices):
            return fields.ChoiceField(label, place, {each: each.title() for each in choices})
    return fields.NumberField(label, place, WHEN_OFF.get(str(place[-1]), ""))


def _beast_names(kind: str) -> dict[str, str]:
    """Returns the dial's choices: the bosses for a boss, and the creatures for a creature."""
    if kind in BOSSES:
        return {each: beast_text.beast_name(each) for each in BOSSES}
    return {each: creature_text.CREATURES[each].name for each in CREATURES}
