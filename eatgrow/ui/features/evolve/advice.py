"""What a run has unlocked, and what to try in the next."""

from collections.abc import Iterator
from itertools import islice

from eatgrow.profile.progress.contests import tiers_open_at
from eatgrow.rules.evolve.field_guide import RARITIES, Totals, found_in, met_in
from eatgrow.rules.evolve.genome import FUSIONS
from eatgrow.rules.evolve.nature import SURPRISES
from eatgrow.rules.evolve.scales import HABITATS, SCALES
from eatgrow.rules.evolve.unlocks import FEATS, bodies_for, is_learning, pool_for
from eatgrow.ui.text import guide_text, habitat_text, mode_text
from eatgrow.ui.text.mutation_text import MUTATIONS

SEARCHES = {  # for each sort of entry that a visit to its habitat is sure to bring
    "Creature": "Explore {} for a creature that you have not met.",
    "Guardian": "Grow big in {}, and face its guardian.",
}


def unlocked_between(before: Totals, after: Totals) -> list[str]:
    """Returns the names of the bodies, mutations and tiers that have opened."""
    had = {*bodies_for(before), *pool_for(before)}
    keys = (key for key in (*bodies_for(after), *pool_for(after)) if key not in had)
    tiers = mode_text.TIERS[tiers_open_at(before) : tiers_open_at(after)]
    return [*(MUTATIONS[key].name for key in keys), *(f"{tier} difficulty" for tier in tiers)]


def untried_body(totals: Totals) -> str | None:
    met = met_in(totals)
    return next((body for body in reversed(bodies_for(totals)) if body not in met), None)


def next_to_try(totals: Totals) -> str:
    met, bodies = met_in(totals), bodies_for(totals)
    if is_learning(totals):
        return "Grow until the guardian comes, and beat it to see what lies beyond."
    if body := untried_body(totals):
        return f"Start your next run with the {MUTATIONS[body].name} body."
    ideas = [
        f"At the crossroads, choose {habitat_text.HABITATS[habitat.key].name}."
        for scale in SCALES
        for habitat in scale
        if habitat.key not in met and any(other.key in met for other in scale)
    ][:1]
    if locked := [feat for body, feat in FEATS.items() if body not in bodies]:
        ideas.append(f"{guide_text.FEAT_TASKS[locked[0]]} That unlocks a body.")
    ideas += islice(_ways_to_discover(totals), 1)
    # The advice takes turns, so that one idea that is too hard does not hide the others.
    return ideas[totals.get("rounds", 0) % len(ideas)] if ideas else "Beat your best score."


def _ways_to_discover(totals: Totals) -> Iterator[str]:
    met, pool = met_in(totals), pool_for(totals)
    for habitat in HABITATS.values():
        place = habitat_text.HABITATS[habitat.key].name
        for key in found_in(habitat) if habitat.key in met else ():
            if key not in met and (search := SEARCHES.get(guide_text.sort_of(key))):
                yield search.format(place)
    for key in pool:
        if key not in met:
            yield f"Choose {MUTATIONS[key].name} when it is offered."
    for key, parts in FUSIONS.items():
        if key not in met and set(parts) <= set(pool):
            yield f"Choose {MUTATIONS[parts[0]].name}, and find out what it fuses with."
    if not met.issuperset(RARITIES):
        yield "Watch for golden rays. Every run has a rare visitor somewhere."
    if not met.issuperset(SURPRISES.values()):
        yield "Try another route. Each habitat has a surprise that it springs now and then."
