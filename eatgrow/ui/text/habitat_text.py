"""What the interface calls the habitats of Evolve."""

from typing import NamedTuple


class HabitatText(NamedTuple):
    name: str
    hints: tuple[str, ...]


HABITATS = {
    "drop": HabitatText(
        "The Drop",
        (
            "Eat whatever looks scared. Run from anything red!",
            "Eat a nettle right after it stings",
        ),
    ),
    "pond": HabitatText("The Pond", ("Chase tadpoles until they tire", "Bite a snail from behind")),
    "sea": HabitatText(
        "The Sea", ("Wait for a puffer to run out of breath", "Golden food may be an angler's bait")
    ),
    "sky": HabitatText(
        "The Sky",
        (
            "Eat a cloud right after its lightning strikes",
            "Catch a magpie to win back what it stole",
        ),
    ),
    "space": HabitatText(
        "Space",
        (
            "Keep clear of planets until you outgrow them",
            "Follow a comet for its trail of food",
        ),
    ),
}
