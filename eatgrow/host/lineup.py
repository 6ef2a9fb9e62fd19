"""Who takes part in a round, under which names and colours."""

from collections.abc import Sequence

from eatgrow.protocol.names import UNNAMED
from eatgrow.protocol.spec import Person
from eatgrow.rules.arena.bodies import HUES, Contestant, Entrant
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.modes.party_rules import HANDICAPS
from eatgrow.rules.random_streams import RandomStreams

RIVAL_NAMES = (
    "Blobert", "Munchkin", "Gulpy", "Nibbles", "Orbit", "Pudding", "Dumpling", "Sprout", "Marble",
    "Wobble", "Pickle", "Biscuit", "Comet", "Mochi", "Bubbles", "Noodle", "Pebble", "Truffle",
    "Gumball", "Waffle", "Ziggy", "Crumpet", "Jelly", "Tofu", "Meatball", "Olive", "Button",
    "Popcorn", "Turnip", "Donut", "Pixel", "Clementine", "Gnocchi", "Bonbon", "Radish", "Muffin",
)  # fmt: skip


def line_up(setup: Setup, people: Sequence[Person], luck: RandomStreams) -> list[Contestant]:
    """The people first, and then the rivals, none of whom has a person's colour."""
    first_hue = luck.stream("colors").randrange(HUES)
    hues = [(first_hue + turn) % HUES for turn in range(HUES)]
    contestants = []
    for person in people:
        hue = hues[0] if person.hue is None else person.hue
        hues = [other for other in hues if other != hue]
        entrant = Entrant(
            size=max(setup.player_size, HANDICAPS[person.handicap].start), team=person.team
        )
        name = person.name or UNNAMED
        contestants.append(Contestant(name, hue, entrant, skin=person.skin, trail=person.trail))
    names = luck.stream("names").sample(RIVAL_NAMES, len(RIVAL_NAMES))
    for index, rival in enumerate(setup.rivals):
        lap, turn = divmod(index, len(names))
        name = rival.name or (f"{names[turn]} {lap + 1}" if lap else names[turn])
        contestants.append(
            Contestant(name, hues[index % len(hues)], rival, skin=rival.regular or PLAIN)
        )
    for number, contestant in enumerate(contestants):
        contestant.id = number
    return contestants
