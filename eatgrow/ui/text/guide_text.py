"""What the field guide says of each entry, and what the feats ask."""

from typing import NamedTuple

from eatgrow.rules.evolve.field_guide import RARITIES, Totals, met_in
from eatgrow.rules.evolve.genome import FUSIONS, PLAIN_MUTATIONS
from eatgrow.rules.evolve.scales import HABITATS
from eatgrow.rules.evolve.unlocks import (
    BIG_HUNT,
    FEATS,
    FUSIONS_AT_ONCE,
    bodies_for,
    pool_for,
)
from eatgrow.ui.text import habitat_text
from eatgrow.ui.text.beast_advice import GUARDIAN_NOTES
from eatgrow.ui.text.beast_text import BOSSES
from eatgrow.ui.text.creature_text import CREATURES
from eatgrow.ui.text.mutation_text import MUTATIONS


class EntryText(NamedTuple):
    name: str
    sort: str
    note: str


FEAT_TASKS = {
    "flawless_fights": "Beat a guardian without being wounded.",
    "fused_builds": f"Make {FUSIONS_AT_ONCE} fusions in one run.",
    "meatless_habitats": "Clear a habitat without eating any creature but its guardian.",
    "big_hunts": f"Eat {BIG_HUNT} creatures in one habitat, and beat its guardian.",
}
GUARDIAN_HINTS = {
    "bear": "Grow big in the drop, and something with eight stubby legs will wake.",
    "frog": "Grow big in the pond, and its royalty will take offence.",
    "spider": "Grow big in the garden, and you will feel the threads tremble.",
    "jelly": "Grow big in the sea, and something will trail its hair over you.",
    "walrus": "Grow big on the ice, and watch out for tusks.",
    "thunder": "Grow big in the sky, and the weather will turn on you.",
    "mecha": "Grow big in the city, and it will send out its last defence.",
    "maw": "At the end of every route waits the one thing that is hungrier than you.",
}


def entry_text(key: str) -> EntryText:
    if key in HABITATS:
        habitat = habitat_text.HABITATS[key]
        return EntryText(habitat.name, "Habitat", f"{habitat.rule}.")
    if key in BOSSES:
        boss = BOSSES[key]
        return EntryText(boss.name, boss.title, f"{GUARDIAN_NOTES[key]} {boss.weakness}.")
    if key in CREATURES:
        return EntryText(CREATURES[key].name, sort_of(key), CREATURES[key].note)
    if surprise := habitat_text.SURPRISES.get(key):
        return EntryText(surprise.name, sort_of(key), surprise.note)
    words, sort = MUTATIONS[key], sort_of(key)
    if key in FUSIONS:
        sort = "Fusion of {} and {}".format(*(MUTATIONS[part].name for part in FUSIONS[key]))
    note = " ".join(f"{each}." for each in (words.gift, words.price) if each)
    return EntryText(words.name, sort, note)


def sort_of(key: str) -> str:
    sorts = (
        (HABITATS, "Habitat"),
        (BOSSES, "Guardian"),
        (RARITIES, "Rare visitor"),
        (CREATURES, "Creature"),
        (habitat_text.SURPRISES, "Surprise"),
        (FUSIONS, "Fusion"),
        (FEATS, "Starting body"),
    )
    return next((sort for keys, sort in sorts if key in keys), "Mutation")


def hint_for(key: str, totals: Totals) -> str:
    """Says how to meet something, without giving it away."""
    for table in (habitat_text.HABITATS, habitat_text.SURPRISES, CREATURES):
        if key in table:
            return table[key].hint
    if key in GUARDIAN_HINTS:
        return GUARDIAN_HINTS[key]
    if key in FUSIONS:
        part = max(FUSIONS[key], key=met_in(totals).__contains__)
        return f"{MUTATIONS[key].hint} One of its two parts is {MUTATIONS[part].name}."
    if key in bodies_for(totals):
        return "You have unlocked this body. Start a run with it."
    if key in FEATS:
        return FEAT_TASKS[FEATS[key]]
    if key in pool_for(totals):
        return f"Choose it when it is offered. Its card says: {MUTATIONS[key].gift}."
    return "It is still locked. Each run in which you beat a guardian unlocks a mutation."


def next_unlock(totals: Totals) -> str:
    if len(pool_for(totals)) == len(PLAIN_MUTATIONS):
        return "Every mutation is unlocked"
    return "Beat a guardian to unlock a mutation"
