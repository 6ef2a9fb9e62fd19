"""What the interface calls the mutations, the fusions and the starting bodies."""

from typing import NamedTuple


class MutationText(NamedTuple):
    name: str
    gift: str
    price: str = ""
    trick: str = ""  # what a mutation's top rank adds
    hint: str = ""  # what the field guide says of a fusion that has not been made
    use: str = ""  # the gift in words that name the button, if it has one


class ButtonNames(NamedTuple):
    split: str
    eject: str


NO_SPLIT = "You can't split any more"

# They are listed in the order in which they are drawn, from the back of the body to the front.
MUTATIONS = {
    "darter": MutationText(
        "Darter",
        "You move far faster than anything else",
        "You turn wide, and wounds cost you more",
    ),
    "colony": MutationText(
        "Colony",
        "You live as three cells, and survive losing one",
        "A lost cell takes a third of you with it",
    ),
    "grazer": MutationText(
        "Grazer", "You sow berries wherever you go", "You can't swallow creatures"
    ),
    "hunter": MutationText(
        "Hunter",
        "You sprint after prey, and catches fill you up",
        "Small food does nothing for you",
    ),
    "blink": MutationText(
        "Blink",
        "Jump through anything instead of splitting",
        "Each jump shrinks you",
        "Your landing stuns attackers",
        use="Press {split} to jump through anything",
    ),
    "rift": MutationText(
        "Rift",
        "Each jump leaves a hole that sucks creatures in and bursts",
        hint="What if a jump left a bang behind?",
        use="Press {split} to jump and leave a black hole",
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
        "Mines drift to you, and each one you eat sucks in food",
        hint="Suck in what only iron can stomach.",
    ),
    "fins": MutationText(
        "Fins", "Go straight to pick up speed", trick="At full speed, your wake stuns attackers"
    ),
    "rocket": MutationText(
        "Rocket",
        "Each dash leaves a trail of fire that scorches hunters",
        hint="Two ways to go fast make a third.",
        use="Press {split} to dash with a trail of fire",
    ),
    "whirl": MutationText(
        "Gills", "Suck in the food around you", trick="You suck in small prey too"
    ),
    "pincushion": MutationText(
        "Pincushion",
        "Puffing up fires quills in every direction",
        hint="Blow up something prickly.",
        use="Press {split} to puff up and fire quills",
    ),
    "spines": MutationText(
        "Spines",
        "Stun and shrink what attacks you",
        "You move a little slower",
        "You eat what your spines tear off",
    ),
    "tail": MutationText(
        "Lizard Tail",
        "Lose your tail instead of your life",
        "Each escape shrinks you",
        "Your lost tail explodes",
    ),
    "decoy": MutationText(
        "Decoy",
        "Your ink holds a double that hunters chase instead of you",
        hint="Two ways to get away leave a twin behind.",
        use="Press {eject} to leave a twin for hunters",
    ),
    "dash": MutationText(
        "Jets",
        "Dash forward instead of splitting",
        NO_SPLIT,
        "A catch refills your jets at once",
        use="Press {split} to dash forward",
    ),
    "spark": MutationText(
        "Spark", "Zap attackers that come too close", trick="Your spark forks to three attackers"
    ),
    "thunderclap": MutationText(
        "Thunderclap",
        "When your pieces snap together, thunder strikes all around",
        hint="Stretch something that is charged, and let go.",
        use="Press {split} to split, and rejoin in thunder",
    ),
    "leaf": MutationText(
        "Leaf", "Keep still to grow", trick="Keeping still recharges your other powers faster"
    ),
    "lure": MutationText(
        "Lure", "Prey comes to you", "Hunters spot you sooner", "Prey that comes close is dazzled"
    ),
    "shell": MutationText(
        "Shell", "Block one hit, then grow a new shell", trick="A hit on your shell stuns attackers"
    ),
    "gut": MutationText(
        "Iron Gut", "Eat mines like food", trick="Each mine shields you for a while"
    ),
    "ironclad": MutationText(
        "Ironclad",
        "Mines and blocked hits become iron bodyguards",
        hint="Be hard on the inside and the outside.",
    ),
    "ram": MutationText(
        "Battering Ram",
        "Nothing can hurt your dash, and it bowls hunters over",
        hint="Go fast with something sharp in front.",
        use="Press {split} to bowl hunters over, unhurt",
    ),
    "elastic": MutationText(
        "Elastic",
        "Your pieces snap right back together",
        trick="Splitting shields you for a moment",
        use="Press {split} to split and snap right back",
    ),
    "puff": MutationText(
        "Puff",
        "Puff up and eat what hunts you",
        NO_SPLIT,
        "Each catch keeps you puffed up",
        use="Press {split} to puff up and eat hunters",
    ),
    "frenzy": MutationText(
        "Frenzy",
        "Catch a creature for a burst of speed",
        "You slowly shrink between catches",
        "A wound sets off your frenzy too",
    ),
    "jaws": MutationText(
        "Jaws",
        "Swallow creatures your own size",
        "Small food is worth less",
        "A big catch scares attackers stiff",
    ),
    "hypno": MutationText(
        "Hypno Lamp",
        "Hypnotise a hunter twice your size, and swallow it",
        hint="Hang a light over a very big mouth.",
    ),
    "rampage": MutationText(
        "Rampage",
        "Quick catches in a row make you swell",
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
        use="Press {eject} to spit venom that stuns",
    ),
    "ink": MutationText(
        "Ink",
        "Eject a cloud of ink that stuns creatures",
        trick="As it clears, the cloud shrinks all inside",
        use="Press {eject} to squirt ink that stuns",
    ),
    "bombs": MutationText(
        "Bombs",
        "Eject bombs that shrink your attackers",
        trick="Your bombs roll after attackers",
        use="Press {eject} to drop a shrinking bomb",
    ),
    "young": MutationText(
        "Babies", "Little ones circle you and eat for you", trick="Your babies trip up attackers"
    ),
    "stingers": MutationText(
        "Stingers",
        "Eject to send a homing stinger from every baby",
        hint="Give the little ones something poisonous.",
        use="Press {eject} to fire homing stingers",
    ),
    "tongue": MutationText(
        "Tongue", "Snatch prey from a distance", trick="Your tongue forks, and snatches two at once"
    ),
}
RANKS = ("", " II", " III")


def gift_of(key: str, buttons: ButtonNames | None) -> str:
    """Another computer's player has no `buttons` that could be named."""
    words = MUTATIONS[key]
    return words.use.format(**buttons._asdict()) if words.use and buttons else words.gift


def mutation_name(key: str, rank: int) -> str:
    return MUTATIONS[key].name + RANKS[rank - 1]
