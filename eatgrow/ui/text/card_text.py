"""What a card says of the change that it would make to a build."""

from enum import Enum, auto
from typing import NamedTuple

from eatgrow.rules.evolve import genome
from eatgrow.rules.evolve.genome import Change, Ranks
from eatgrow.rules.evolve.mutations.mutation import Figure
from eatgrow.ui.text.mutation_text import MUTATIONS, ButtonNames, gift_of, mutation_name

TAGS = {
    Change.NEW: "New",
    Change.RANK: "Rank II",
    Change.TRICK: "Rank III",
    Change.FUSION: "Fusion",
    Change.SWAP: "Swap",
}
SECONDS, COUNT, SHARE, MORE, TIMES = (
    "{:g} s",
    "{:g}",
    "{:.0%}",
    "+{:.0%}",
    "\N{MULTIPLICATION SIGN}{:g}",
)
FIGURES: dict[str, tuple[str, str | tuple[str, ...]]] = {  # a label, and a format or ranks' words
    "babies": ("How many", COUNT),
    "balls": ("Bodyguards", "Up to {:g}"),
    "bombs": ("Bombs at once", COUNT),
    "buds": ("Time to regrow", SECONDS),
    "catch_worth": ("Growth per catch", TIMES),
    "cells": ("Cells", COUNT),
    "gape": ("Prey size", MORE),
    "growth": ("Growth", ("Slow", "Steady", "Fast")),
    "lasts": ("Lasts", SECONDS),
    "mine_mass": ("Each mine", ("Snack", "Meal", "Feast")),
    "reach": ("Range", ("Short", "Medium", "Long")),
    "rejoins": ("Time apart", SECONDS),
    "ripens": ("Time to ripen", SECONDS),
    "shrinks": ("Shrinks foes by", SHARE),
    "speed": ("Speed", MORE),
    "swells": ("Swell up to", MORE),
    "wait": ("Recharge time", SECONDS),
}


class Voice(Enum):
    GIFT = auto()
    REMINDER = auto()  # of what the player has already
    NEWS = auto()
    AHEAD = auto()  # what the next rank would bring
    FUSING = auto()
    PRICE = auto()


class Line(NamedTuple):
    text: str
    voice: Voice


class FigureText(NamedTuple):
    label: str
    before: str  # It is empty for something new.
    after: str

    def __str__(self) -> str:
        if self.before:
            return f"{self.label}: from {self.before} to {self.after}"
        return f"{self.label}: {self.after}"


def figures_of(key: str, rank: int, rank_before: int | None = None) -> list[FigureText]:
    def shown(figure: Figure, at: int | None) -> str:
        form = FIGURES[figure.kind][1]
        if not at:
            return ""
        if isinstance(form, tuple):
            return form[at - 1]
        return form.format(figure.at(at) - (figure.kind == "gape"))  # That one is a factor.

    return [
        FigureText(FIGURES[each.kind][0], shown(each, rank_before), shown(each, rank))
        for each in genome.MUTATIONS[key].figures
        # Words only compare ranks, so they say nothing of a figure that never changes.
        if isinstance(FIGURES[each.kind][1], str) or len(each.by_rank) > 1
    ]


def gifts_of(build: Ranks, key: str, buttons: ButtonNames) -> list[Line]:
    """Returns what a card gives, which goes above its figures."""
    words, rank = MUTATIONS[key], genome.build_with(build, key)[key]
    lines = [Line(gift_of(key, buttons), Voice.REMINDER if key in build else Voice.GIFT)]
    if rank == genome.TOP_RANK and words.trick:
        lines.append(Line(words.trick, Voice.NEWS))
    return lines


def terms_of(build: Ranks, key: str) -> list[Line]:
    """Returns what a card costs and leads to, which goes below its figures."""
    after, gone = genome.build_with(build, key), genome.displaced_by(build, key)
    if key in genome.FUSIONS:
        return _terms_of_fusion(key, after[key])
    lines = []
    if key in build and after[key] < genome.TOP_RANK:
        lines.append(Line(f"At rank III: {MUTATIONS[key].trick}", Voice.AHEAD))
    if (price := MUTATIONS[key].price) and key not in build:
        lines.append(Line(price, Voice.PRICE))
    lines += (Line(f"You lose {mutation_name(each, build[each])}", Voice.PRICE) for each in gone)
    for partner, fusion in genome.partners_of(key).items():
        if partner in after and key not in build:
            text = f"Fuses with {MUTATIONS[partner].name} into {MUTATIONS[fusion].name}"
            lines.append(Line(text, Voice.FUSING))
    return lines


def _terms_of_fusion(key: str, rank: int) -> list[Line]:
    price = "Offered only once"
    if rank < genome.TOP_RANK:
        price = "Offered only once, and it can't rank up"
    return [Line(parts_of(key, rank), Voice.FUSING), Line(price, Voice.PRICE)]


def parts_of(fusion: str, rank: int) -> str:
    first, second = (mutation_name(part, rank) for part in genome.FUSIONS[fusion])
    return f"Includes {first} and {second}"
