"""What the interface calls the mutations, the fusions and the starting bodies."""

from typing import NamedTuple


class MutationText(NamedTuple):
    name: str
    gift: str
    price: str = ""
    trick: str = ""  # what a mutation's top rank adds
    hint: str = ""  # what the field guide says of a fusion that has not been made


NO_SPLIT = "You can't split any more"

# They are listed in the order in which they are drawn, from the back of the body to the front.
MUTATIONS = {
    "darter": MutationText(
        "Darter",
        "You swim far faster than anything else",
        "You turn wide, and wounds cost you more",
    ),
    "colony": MutationText(
        "Colony",
        "You live as three cells, and survive losing one",
        "A lost cell takes a third of you with it",
    ),
    "grazer": MutationText(
        "Grazer", "You sow berries wherever you swim", "You can't swallow creatures"
    ),
    "hunter": MutationText(
        "Hunter",
        "You sprint after prey, and catches fill you up",
        "Small food does nothing for you",
    ),
    "blink": MutationText(
        "Blink",
        "Split to jump through anything",
        "Each jump shrinks you",
        "Your landing stuns attackers",
    ),
    "rift": MutationText(
        "Rift",
        "Each jump leaves a hole that sucks creatures in and bursts",
        hint="What if a jump left a bang behind?",
    ),
    "cloak": MutationText(
        "Cloak", "Keep still to hide from creatures", trick="A catch from hiding keeps you hidden"
    ),
    "chameleon": MutationText(
        "Chameleon",
        "From hiding, your tongue tears bites out of hunters",
        hint="Something hides, and something reaches far.",
    ),
    "maelstrom": MutationText(
        "Maelstrom",
        "Mines drift to you, and each starts a whirlpool of meals",
        hint="Suck in what only iron can stomach.",
    ),
    "fins": MutationText(
        "Fins", "Swim straight to pick up speed", trick="At full speed, your wake stuns attackers"
    ),
    "rocket": MutationText(
        "Rocket",
        "Each dash leaves a trail of fire that scorches hunters",
        hint="Two ways to go fast make a third.",
    ),
    "whirl": MutationText(
        "Gills", "Suck in the food around you", trick="You suck in small prey too"
    ),
    "pincushion": MutationText(
        "Pincushion",
        "Puffing up fires quills in every direction",
        hint="Blow up something prickly.",
    ),
    "spines": MutationText(
        "Spines",
        "Stun and shrink what attacks you",
        "You swim a little slower",
        "You eat what your spines tear off",
    ),
    "tail": MutationText(
        "Lizard Tail",
        "Lose your tail instead of your life",
        "You lose a third of your mass",
        "Your lost tail explodes",
    ),
    "decoy": MutationText(
        "Decoy",
        "Your ink holds a double that hunters chase instead of you",
        hint="Two ways to get away leave a twin behind.",
    ),
    "dash": MutationText(
        "Jets", "Dash forward instead of splitting", NO_SPLIT, "A catch refills your jets at once"
    ),
    "spark": MutationText(
        "Spark", "Zap attackers that come too close", trick="Your spark forks to three attackers"
    ),
    "thunderclap": MutationText(
        "Thunderclap",
        "When your pieces snap together, thunder strikes all around",
        hint="Stretch something that is charged, and let go.",
    ),
    "leaf": MutationText(
        "Leaf", "Keep still to grow", trick="Resting makes your other parts grow back faster"
    ),
    "lure": MutationText(
        "Lure", "Prey comes to you", "Hunters spot you sooner", "Prey that comes close is dazzled"
    ),
    "shell": MutationText("Shell", "Shrug off a hit", trick="A hit on your shell stuns attackers"),
    "gut": MutationText(
        "Iron Gut", "Eat mines like food", trick="Each mine shields you for a while"
    ),
    "ironclad": MutationText(
        "Ironclad",
        "Mines and blocked hits become iron balls that guard you",
        hint="Be hard on the inside and the outside.",
    ),
    "ram": MutationText(
        "Battering Ram",
        "Nothing can hurt your dash, and it bowls hunters over",
        hint="Go fast with something sharp in front.",
    ),
    "elastic": MutationText(
        "Elastic",
        "Your pieces snap right back together",
        trick="Splitting shields you for a moment",
    ),
    "puff": MutationText(
        "Puff", "Puff up and eat what hunts you", NO_SPLIT, "Each catch keeps you puffed up"
    ),
    "frenzy": MutationText(
        "Frenzy",
        "Every catch gives you a burst of speed",
        "You slowly shrink between catches",
        "A wound sets off your frenzy too",
    ),
    "jaws": MutationText(
        "Jaws",
        "Swallow creatures your own size",
        "Small food is worth less",
        "A big catch stuns attackers with fright",
    ),
    "hypno": MutationText(
        "Hypno Lamp",
        "Entrance a hunter twice your size, and swallow it whole",
        hint="Hang a light over a very big mouth.",
    ),
    "rampage": MutationText(
        "Rampage",
        "Each catch in a frenzy makes you swell",
        hint="A big mouth that can't stop eating.",
    ),
    "nest": MutationText(
        "Nest",
        "Keep still to build a nest that throws attackers out",
        hint="Little ones need somewhere green to rest.",
    ),
    "spit": MutationText(
        "Venom",
        "Eject venom that stuns and shrinks creatures",
        trick="Your venom splashes all around its target",
    ),
    "ink": MutationText(
        "Ink",
        "Eject a cloud of ink that stuns creatures",
        trick="As it clears, the cloud shrinks all inside",
    ),
    "bombs": MutationText(
        "Bombs", "Eject bombs that shrink your attackers", trick="Your bombs roll after attackers"
    ),
    "young": MutationText(
        "Babies", "Little ones circle you and eat for you", trick="Your babies trip up attackers"
    ),
    "stingers": MutationText(
        "Stingers",
        "Eject to send a homing stinger from every baby",
        hint="Give the little ones something poisonous.",
    ),
    "tongue": MutationText(
        "Tongue", "Snatch prey from a distance", trick="Your tongue forks, and snatches two at once"
    ),
}
RANKS = ("", " II", " III")


def mutation_name(key: str, rank: int) -> str:
    return MUTATIONS[key].name + RANKS[rank - 1]
