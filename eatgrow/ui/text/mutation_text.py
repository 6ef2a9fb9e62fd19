"""What the interface calls the mutations."""

from typing import NamedTuple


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


def mutation_name(key: str, rank: int) -> str:
    return MUTATIONS[key].name + RANKS[rank - 1]
