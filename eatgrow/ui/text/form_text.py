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
# What the foremost part makes of each starting body, in the order of these columns.
BODY_COLUMNS = ("darter", "colony", "grazer", "hunter")
BODY_FORMS = {
    "dash": ("Quicksilver", "Jet Squadron", "Bolting Hare", "Harpoon Squid"),
    "spines": ("Flying Burr", "Bramble Patch", "Old Porcupine", "Thorny Devil"),
    "young": ("Mother Swift", "Teeming Shoal", "Mother Goose", "Pack Leader"),
    "lure": ("Will o' the Wisp", "Firefly Cloud", "Honey Trap", "Grim Angler"),
    "gut": ("Cannonball", "Scrap Gang", "Iron Goat", "Mine Cruncher"),
    "shell": ("Racing Snail", "Coral Fortress", "Ancient Tortoise", "Armoured Stalker"),
    "whirl": ("Dust Devil", "Sponge Reef", "Gentle Whale", "Undertow"),
    "jaws": ("Barracuda", "Army of Teeth", "Hungry Hippo", "Sabretooth"),
    "fins": ("Flying Fish", "Silver School", "Sea Cow", "Great White"),
    "spit": ("Archerfish", "Nettle Bed", "Cross Llama", "King Cobra"),
    "puff": ("Runaway Balloon", "Bubble Raft", "Giant Puffball", "Bristling Lynx"),
    "tail": ("Slippery Skink", "Hydra", "Lazy Iguana", "Komodo King"),
    "ink": ("Smoke Streak", "Ink Cloud", "Black Sheep", "Night Prowler"),
    "tongue": ("Hummingbird", "Frog Chorus", "Great Anteater", "Bog Snatcher"),
    "spark": ("Ball Lightning", "Living Circuit", "Thunder Bison", "Volt Wolf"),
    "frenzy": ("Wild Shrew", "Locust Swarm", "Stampede", "Wolverine"),
    "cloak": ("Fleeting Shadow", "Ghost Fleet", "Hidden Fawn", "Shadow Panther"),
    "blink": ("Flicker", "Scattered Stars", "Moon Rabbit", "Void Stalker"),
    "leaf": ("Winged Seed", "Wandering Wood", "Walking Meadow", "Giant Flytrap"),
    "bombs": ("Firecracker", "Minefield", "Popping Pod", "Powder Fiend"),
    "elastic": ("Pinball", "Jelly Chain", "Bouncing Bull", "Coiled Python"),
    "ram": ("Thunderbolt", "Phalanx", "Mighty Bighorn", "Charging Rhino"),
    "rocket": ("Shooting Star", "Meteor Shower", "Moon Jumper", "Fire Hawk"),
    "pincushion": ("Needle Storm", "Cactus Grove", "Hedgehog King", "Manticore"),
    "stingers": ("Hornet Ace", "Endless Hive", "Bumble Baron", "Wasp Warlord"),
    "decoy": ("Mirage", "Hall of Mirrors", "Scarecrow", "Cunning Fox"),
    "maelstrom": ("Waterspout", "Living Tide", "Ocean Drinker", "Leviathan"),
    "ironclad": ("Steel Torpedo", "Iron Armada", "Iron Ox", "Black Knight"),
    "hypno": ("Dazzler", "Siren Choir", "Sandman", "Basilisk"),
    "rampage": ("Wildfire", "Ravening Horde", "Raging Mammoth", "Tyrant King"),
    "chameleon": ("Trick of the Light", "Unseen Legion", "Forest Spirit", "Unseen Fang"),
    "nest": ("Swallow Queen", "Great Rookery", "Orchard Keeper", "Eagle Mother"),
    "rift": ("Warp Runner", "Constellation", "Star Shepherd", "World Ripper"),
    "thunderclap": ("Sonic Boom", "Rolling Thunder", "Cloud Herder", "Thunderbird"),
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
    if not (parts := _foremost_first(build)):
        return PLAIN.name
    first, last = parts[0], parts[-1]
    if last in BODIES and first not in BODIES:
        return BODY_FORMS[first][BODY_COLUMNS.index(last)]
    return FORMS[first].name


def epithet_of(build: Mapping[str, int]) -> str:
    parts = _foremost_first(build)
    return (FORMS[parts[:2][-1]] if parts else PLAIN).epithet


def _foremost_first(build: Mapping[str, int]) -> list[str]:
    """The last fusion chosen leads, as in the picture. High ranks follow, and then the body."""
    fusions = [key for key in build if key in FUSIONS]
    others = (key for key in build if key not in FUSIONS)
    return fusions[::-1] + sorted(others, key=lambda key: (key in BODIES, -build[key]))
