"""What the interface calls the beasts."""

from typing import NamedTuple

from eatgrow.ui.text.creature_text import CREATURES


class BossText(NamedTuple):
    name: str
    title: str
    weakness: str


BOSSES = {
    "dumpling": BossText("Dumpling", "Glutton of the Meadow", "Shoot mines at it"),
    "kraken": BossText(
        "Kraken", "Terror of the Lagoon", "Bite tentacles that get stuck in a current"
    ),
    "boulder": BossText("Boulder", "Heart of the Canyon", "Make it crash into a fence, then bite"),
    "eclipse": BossText("Eclipse", "Eater of the Sun", "Catch three fireflies, then ram it"),
    "bear": BossText("Water Bear", "Guardian of the Drop", "Dodge its charge, then bite"),
    "frog": BossText("Frog Queen", "Guardian of the Pond", "Eat her tadpoles, then bite"),
    "jelly": BossText("Medusa", "Guardian of the Sea", "Slip through the gap in her ring"),
    "thunder": BossText("Thunderhead", "Guardian of the Sky", "Stay under the kite to charge it"),
    "maw": BossText("The Maw", "Guardian of the Stars", "Push a big star into its mouth"),
    "spider": BossText(
        "Lady Lace", "Guardian of the Garden", "Circle all the way round her, then bite"
    ),
    "walrus": BossText("Old Tusk", "Guardian of the Ice", "Wait at the hole where he comes up"),
    "mecha": BossText("Gigabite", "Guardian of the City", "Lead its missile back into it"),
}


def beast_name(kind: str) -> str:
    """Returns the name as it is written at the start of a sentence."""
    if kind in BOSSES:
        return BOSSES[kind].name
    return CREATURES[kind].one if kind in CREATURES else "A creature"  # A replay may name any.
