"""What the colours of a player's cell are called."""

NAMES = (
    "Red", "Orange", "Yellow", "Lime", "Green", "Teal",
    "Sky Blue", "Blue", "Violet", "Purple", "Magenta", "Pink",
)  # fmt: skip
COLOR_BLIND_NAMES = ("Orange", "Yellow", "Green", "Sky Blue", "Blue", "Pink")


def color_name(hue: int, color_blind: bool) -> str:
    names = COLOR_BLIND_NAMES if color_blind else NAMES
    return names[hue * len(names) // len(NAMES)]
