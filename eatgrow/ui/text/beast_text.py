"""What the interface calls the beasts, scales and mutations."""

from typing import NamedTuple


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
    "jelly": BossText("Medusa", "Guardian of the Sea", "Bite her tentacles when they get stuck"),
    "thunder": BossText("Thunderhead", "Guardian of the Sky", "Catch three fireflies, then ram it"),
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
            "Eat whatever looks scared. Run from anything red!",
            "Eat a nettle right after it stings",
        ),
    ),
    "pond": ScaleText("The Pond", ("Chase tadpoles until they tire", "Bite a snail from behind")),
    "sea": ScaleText(
        "The Sea", ("Wait for a puffer to run out of breath", "Golden food may be an angler's bait")
    ),
    "sky": ScaleText(
        "The Sky",
        (
            "Eat a cloud right after its lightning strikes",
            "Catch a magpie to win back what it stole",
        ),
    ),
    "space": ScaleText(
        "Space",
        (
            "Keep clear of planets until you outgrow them",
            "Follow a comet for its trail of food",
        ),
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
        "Blink",
        "Split to jump through anything",
        "You can jump more often",
        "Each jump shrinks you",
    ),
    "cloak": MutationText(
        "Cloak", "Keep still to hide from creatures", "You stay hidden for longer"
    ),
    "fins": MutationText("Fins", "Swim straight to pick up speed", "You swim even faster"),
    "whirl": MutationText("Gills", "Suck in the food around you", "You reach food farther away"),
    "spines": MutationText(
        "Spines",
        "Stun and shrink what attacks you",
        "Your spines grow back faster",
        "You swim a little slower",
    ),
    "tail": MutationText(
        "Lizard Tail",
        "Lose your tail instead of your life",
        "Your tail grows back faster",
        "You lose a third of your mass",
    ),
    "dash": MutationText(
        "Jets",
        "Dash forward instead of splitting",
        "You can dash more often",
        "You can't split any more",
    ),
    "spark": MutationText(
        "Spark", "Zap attackers that come too close", "Your spark recharges faster"
    ),
    "leaf": MutationText("Leaf", "Keep still to grow", "You grow even faster"),
    "lure": MutationText(
        "Lure", "Prey comes to you", "Prey comes from farther away", "Hunters spot you sooner"
    ),
    "shell": MutationText("Shell", "Shrug off a hit", "Your shell grows back faster"),
    "gut": MutationText("Iron Gut", "Eat mines like food", "Mines make you grow even more"),
    "elastic": MutationText(
        "Elastic", "Your pieces snap right back together", "They snap back even faster"
    ),
    "puff": MutationText(
        "Puff",
        "Puff up and eat what hunts you",
        "You can puff up more often",
        "You can't split any more",
    ),
    "frenzy": MutationText(
        "Frenzy",
        "Every catch gives you a burst of speed",
        "The burst lasts longer",
        "You slowly shrink between catches",
    ),
    "jaws": MutationText(
        "Jaws",
        "Swallow creatures your own size",
        "You can swallow even bigger ones",
        "Small food is worth less",
    ),
    "spit": MutationText(
        "Venom", "Eject venom that stuns and shrinks creatures", "Your venom shrinks them more"
    ),
    "ink": MutationText(
        "Ink", "Eject a cloud of ink that stuns creatures", "You make bigger clouds, more often"
    ),
    "bombs": MutationText(
        "Bombs", "Eject bombs that shrink your attackers", "You can lay more bombs at once"
    ),
    "young": MutationText(
        "Babies", "Little ones circle you and eat for you", "More little ones join you"
    ),
    "tongue": MutationText("Tongue", "Snatch prey from a distance", "You can snatch more often"),
}
# The key of a combination is the mutation that names the other as its partner.
COMBOS = {
    "spines": "every dash rams your attackers",
    "spark": "you zap more attackers at once",
    "lure": "you lure more prey and no hunters",
    "whirl": "you suck in mines too",
    "frenzy": "both lose their drawbacks",
    "shell": "resting grows the shell back faster",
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
