"""What the interface calls the habitats of Evolve, their rules and their surprises."""

from typing import NamedTuple


class HabitatText(NamedTuple):
    name: str
    hints: tuple[str, ...]  # advice, which is shown while it is played
    rule: str
    hint: str  # The field guide shows this until it has been reached.


class SurpriseText(NamedTuple):
    name: str
    note: str  # for the field guide
    hint: str  # The field guide shows this until it has been met.
    call: str  # what is called out as it begins
    advice: str  # the line under that
    is_dangerous: bool = True


HABITATS = {
    "drop": HabitatText(
        "The Drop",
        (
            "Eat whatever looks scared. Run from anything red!",
            "Food in a ring divides. Leave some, and it grows back",
            "Eat a nettle right after it stings",
        ),
        "Food in a ring divides and grows back",
        "Every run begins here.",
    ),
    "pond": HabitatText(
        "The Pond",
        (
            "Swim away from a raindrop to ride its ripple",
            "Chase tadpoles until they tire",
            "Bite a snail from behind",
        ),
        "Ride the ripples of the raindrops",
        "One way out of the drop is wet.",
    ),
    "garden": HabitatText(
        "The Garden",
        (
            "Follow a trail for speed and for food",
            "Eat a line of ants from the back",
            "Bump a curled pillbug to bowl hunters over",
        ),
        "Scent trails are fast and lined with food",
        "One way out of the drop is dry.",
    ),
    "sea": HabitatText(
        "The Sea",
        (
            "Swim with the current, and turn when it turns",
            "Wait for a puffer to run out of breath",
            "Golden food may be an angler's bait",
        ),
        "The current sweeps you to and fro",
        "Beat two guardians, and follow the water.",
    ),
    "ice": HabitatText(
        "The Ice",
        (
            "Take aim on the snow, and then slide",
            "A shadow under the ice is an orca",
            "Eat a snowball before it outgrows you",
        ),
        "You slide on ice and grip on snow",
        "Beat two guardians, and head for the cold.",
    ),
    "sky": HabitatText(
        "The Sky",
        (
            "Follow the food from one whirl of wind to the next",
            "Eat a cloud right after its lightning strikes",
            "Catch a magpie to win back what it stole",
        ),
        "Whirls of wind fling you the way you steer",
        "Beat three guardians, and look up.",
    ),
    "city": HabitatText(
        "The City",
        (
            "Buildings slow you down. Eat the ones that glow",
            "Follow a bus to its stop for food",
            "Stay out of the searchlight, or the tanks will come",
        ),
        "Keep to the streets until you can eat the buildings",
        "Beat three guardians, and follow the lights.",
    ),
    "space": HabitatText(
        "Space",
        (
            "A wormhole is the way to shake off a hunter",
            "Keep clear of planets until you outgrow them",
            "Follow a comet for its trail of food",
        ),
        "Dive into a wormhole to come out of its twin",
        "Every route ends here.",
    ),
}

SURPRISES = {
    "pipette": SurpriseText(
        "The Pipette",
        "It drips sugar into the drop. Let each drip land, and then lap it up.",
        "Somebody is watching the drop through a microscope.",
        "Sugar!",
        "Let each drip of sugar land, and then eat it",
        is_dangerous=False,
    ),
    "hook": SurpriseText(
        "The Hook",
        "Stay on the worm to nibble it, and let go before the line is yanked.",
        "Somebody sits very still on the bank of the pond.",
        "A worm on a hook!",
        "Nibble the worm until the water turns red",
    ),
    "mower": SurpriseText(
        "The Lawnmower",
        "It cuts down all in its lane, hunters too, and leaves a trail of clippings.",
        "The garden's grass is getting long.",
        "The lawnmower!",
        "Dodge the mower, and eat the clippings",
    ),
    "whale": SurpriseText(
        "The Whale",
        "It herds food into a ring of bubbles, and then gulps the whole ring.",
        "Something very large feeds in the sea.",
        "A whale is rising!",
        "Grab the food, then get out of the bubbles",
    ),
    "blizzard": SurpriseText(
        "The Blizzard",
        "It freezes the creatures around you into snacks, but hail falls and nothing grips.",
        "The wind is getting up over the ice.",
        "A blizzard!",
        "Eat the frozen creatures before they thaw",
    ),
    "tornado": SurpriseText(
        "The Tornado",
        "It follows you and flings out food. Lead it into hunters to shrink them.",
        "The air in the sky is starting to turn.",
        "A tornado!",
        "Outrun the tornado, and eat what it flings",
    ),
    "blackout": SurpriseText(
        "The Blackout",
        "Any building can be eaten, and is worth double. The spotlights call down fire.",
        "The city's lights are flickering.",
        "Blackout!",
        "Eat any building, but keep out of the light",
    ),
    "supernova": SurpriseText(
        "The Supernova",
        "A dying star throws out beams of stardust, and then blows itself apart.",
        "One of the stars in space is very old.",
        "A star is exploding!",
        "Dodge the beams, and eat the stardust",
    ),
}
