"""What the ending of a run calls the form that a player ended in, and says of each habitat."""

from collections.abc import Mapping
from typing import NamedTuple

from eatgrow.rules.evolve.genome import BODIES, FUSIONS


class FormText(NamedTuple):
    name: str  # of a form in which this is the foremost part
    epithet: str  # of one in which it comes second


PLAIN = FormText("Humble Blob", "Perfect as It Was")
FORMS = {
    "dash": FormText("Jet Squid", "Gone in a Flash"),
    "spines": FormText("Great Urchin", "Best Left Untouched"),
    "young": FormText("Brood Mother", "Never Alone"),
    "lure": FormText("Deep Lantern", "Light of the Lost"),
    "gut": FormText("Iron Belly", "Eater of Mines"),
    "shell": FormText("Old Nautilus", "Hard to Crack"),
    "whirl": FormText("Basking Giant", "Drinker of Seas"),
    "jaws": FormText("Snapper", "All Teeth"),
    "fins": FormText("Star Marlin", "Swifter than the Tide"),
    "spit": FormText("Spitting Viper", "Sharp of Tongue"),
    "puff": FormText("Moon Puffer", "Larger than Life"),
    "tail": FormText("Sly Gecko", "Cheater of Death"),
    "ink": FormText("Ink Kraken", "Bringer of Night"),
    "tongue": FormText("Sky Toad", "Long of Reach"),
    "spark": FormText("Storm Eel", "Keeper of Lightning"),
    "frenzy": FormText("Piranha", "Never Full"),
    "cloak": FormText("Phantom", "Seen by None"),
    "blink": FormText("Void Hopper", "Here and Gone"),
    "leaf": FormText("World Tree", "Friend of the Sun"),
    "bombs": FormText("Bombardier", "Short of Fuse"),
    "elastic": FormText("Rubber Titan", "Always Bouncing Back"),
    "ram": FormText("Juggernaut", "Breaker of Walls"),
    "rocket": FormText("Living Comet", "Scorcher of Skies"),
    "pincushion": FormText("Quill Star", "Of a Thousand Needles"),
    "stingers": FormText("Hive Queen", "Ruler of the Swarm"),
    "decoy": FormText("Trickster", "Always Somewhere Else"),
    "maelstrom": FormText("Charybdis", "Eye of the Whirlpool"),
    "ironclad": FormText("Dreadnought", "Forged in Iron"),
    "hypno": FormText("Dream Eater", "Charmer of Hunters"),
    "rampage": FormText("Behemoth", "Hunger Without End"),
    "chameleon": FormText("Ghost Dragon", "Terror from Nowhere"),
    "nest": FormText("Mother of Forests", "Home to Many"),
    "rift": FormText("Rift Walker", "Tearer of Space"),
    "thunderclap": FormText("Stormbringer", "Heard Across the Stars"),
    "darter": FormText("Little Darter", "Born to Run"),
    "colony": FormText("Little Colony", "One and Many"),
    "grazer": FormText("Gentle Grazer", "Sower of Berries"),
    "hunter": FormText("Lone Hunter", "Born to Hunt"),
}
CHAPTERS = {
    "drop": "You began as a speck in a drop of water.",
    "pond": "The drop fell into a pond, and you ate the pond.",
    "garden": "The drop hung on a leaf, and you ate the garden.",
    "sea": "All water runs to the sea, and so did you.",
    "ice": "You slid to the top of the world, still hungry.",
    "sky": "When the ground ran out, you took to the air.",
    "city": "You came to town, and the town was delicious.",
    "space": "Then there was nothing left but the stars.",
}


def name_of(build: Mapping[str, int]) -> str:
    return _forms_of(build)[0].name


def epithet_of(build: Mapping[str, int]) -> str:
    return _forms_of(build)[:2][-1].epithet


def _forms_of(build: Mapping[str, int]) -> list[FormText]:
    """Fusions come first and a starting body last. Between them, a higher rank comes first."""
    keys = sorted(build, key=lambda key: (key not in FUSIONS, key in BODIES, -build[key]))
    return [FORMS[key] for key in keys] or [PLAIN]
