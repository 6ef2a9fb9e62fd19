"""What the interface calls the beasts, scales and mutations."""

from typing import NamedTuple


class BossText(NamedTuple):
    name: str
    title: str
    weakness: str


BOSSES = {
    "dumpling": BossText("Dumpling", "Glutton of the Meadow", "Eject at a mine to shoot it in"),
    "kraken": BossText("Kraken", "Terror of the Lagoon", "Bite a tentacle caught in a current"),
    "boulder": BossText("Boulder", "Heart of the Canyon", "Let it roll into a fence, then bite"),
    "eclipse": BossText("Eclipse", "Eater of the Sun", "Ram it with three fireflies"),
    "bear": BossText("Water Bear", "Guardian of the Drop", "Dodge its charge, then bite"),
    "frog": BossText("Frog Queen", "Guardian of the Pond", "Eat her tadpoles, then bite"),
    "jelly": BossText("Medusa", "Guardian of the Sea", "Bite a tentacle while it lies stuck"),
    "thunder": BossText("Thunderhead", "Guardian of the Sky", "Ram it with three fireflies"),
    "maw": BossText("The Maw", "Guardian of the Stars", "Swallow its planets, then bite"),
}
CREATURE_NAMES = {"cloud": "storm cloud", "slipper": "slipper cell"}  # others use their kind


class ScaleText(NamedTuple):
    name: str
    hints: tuple[str, ...]


SCALES = {
    "drop": ScaleText(
        "The Drop",
        (
            "Eat what has beads. Flee spikes, and get off red ground!",
            "A nettle can be eaten just after it stings",
        ),
    ),
    "pond": ScaleText(
        "The Pond", ("Tadpoles scatter, and then need a breather", "A snail is soft from behind")
    ),
    "sea": ScaleText(
        "The Sea", ("Let a puffer run out of breath", "Golden food may be an angler's bait")
    ),
    "sky": ScaleText(
        "The Sky", ("Eat a cloud after its lightning", "Catch a magpie to win back what it stole")
    ),
    "space": ScaleText(
        "Space", ("Swim against a planet's pull, until you outgrow it", "A comet sheds food")
    ),
}


class MutationText(NamedTuple):
    name: str
    gift: str
    next_rank: str
    price: str = ""


# They are listed in the order in which they are drawn, from the back of the body to the front.
MUTATIONS = {
    "blink": MutationText(
        "Blink", "Split becomes a jump through anything", "Ready sooner", "A jump costs mass"
    ),
    "cloak": MutationText(
        "Cloak", "Keep still to vanish from creatures for 3 s", "Unseen for longer"
    ),
    "fins": MutationText("Fins", "Gather speed on a straight course", "Faster still"),
    "whirl": MutationText("Gills", "Suck in the food around you", "From further away"),
    "spines": MutationText(
        "Spines",
        "Stun and shrink a threat that touches you",
        "They regrow sooner",
        "You are a little slower",
    ),
    "tail": MutationText(
        "Lizard Tail",
        "Leave it behind in place of your life",
        "It regrows sooner",
        "It takes a third of you",
    ),
    "dash": MutationText(
        "Jets", "Split becomes a dash, in one piece", "Ready sooner", "No more splitting"
    ),
    "spark": MutationText("Spark", "Stun the nearest threat by itself", "It charges sooner"),
    "leaf": MutationText("Leaf", "Grow while you keep still", "Grow faster"),
    "lure": MutationText(
        "Lure", "Prey swims towards you", "From further away", "Hunters see it too"
    ),
    "shell": MutationText("Shell", "Shrug off a wound", "It regrows sooner"),
    "gut": MutationText("Iron Gut", "Mines are food", "And richer food"),
    "elastic": MutationText("Elastic", "Your pieces snap back together at once", "Even sooner"),
    "puff": MutationText(
        "Puff", "Split swells you up, to eat what hunts you", "Ready sooner", "No more splitting"
    ),
    "frenzy": MutationText(
        "Frenzy", "Each catch brings a burst of speed", "A longer burst", "You waste away without"
    ),
    "jaws": MutationText(
        "Jaws", "Swallow creatures of your own size", "And bigger ones", "Small food feeds less"
    ),
    "spit": MutationText(
        "Venom", "What you eject stuns and shrinks creatures", "It shrinks them more"
    ),
    "ink": MutationText(
        "Ink", "Eject leaves a cloud that stuns creatures", "A bigger cloud, sooner"
    ),
    "bombs": MutationText(
        "Bombs", "Eject lays a bomb that shrinks your pursuers", "Lay more at once"
    ),
    "young": MutationText("Young", "Two little ones circle you, and eat for you", "More of them"),
    "tongue": MutationText("Tongue", "Snatch prey from afar", "Ready sooner"),
}
# The key of a combination is the mutation that names the other as its partner.
COMBOS = {
    "spines": "a dash rams, and wears out nothing",
    "spark": "it arcs to more threats",
    "lure": "further, and unseen",
    "whirl": "mines come to you",
    "frenzy": "neither has its price",
    "shell": "rest to regrow it",
}
RANKS = ("", " II", " III")


def beast_name(kind: str) -> str:
    """Returns the name as it is written at the start of a sentence."""
    if kind in BOSSES:
        return BOSSES[kind].name
    name = CREATURE_NAMES.get(kind, kind)
    return f"{'An' if name[:1] in 'aeiou' else 'A'} {name}"


def mutation_name(key: str, rank: int) -> str:
    return MUTATIONS[key].name + RANKS[rank - 1]
