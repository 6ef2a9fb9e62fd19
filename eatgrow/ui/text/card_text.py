"""What a card says of the change that it would make to a build."""

from enum import Enum, auto
from typing import NamedTuple

from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.evolve import genome
from eatgrow.rules.evolve.genome import Change, Ranks
from eatgrow.rules.evolve.mutations.mutation import Figure
from eatgrow.ui.text.mutation_text import MUTATIONS, mutation_name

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
FIGURES = {  # the label and the format of each kind
    "babies": ("How many", COUNT),
    "balls": ("Most balls", COUNT),
    "bombs": ("Most bombs", COUNT),
    "buds": ("New cell after", SECONDS),
    "catch_worth": ("Catch worth", TIMES),
    "cells": ("Cells", COUNT),
    "gape": ("Biggest prey", SHARE),
    "growth": ("Mass a second", COUNT),
    "lasts": ("Lasts", SECONDS),
    "mine_mass": ("Most mass per mine", COUNT),
    "reach": ("Reach", COUNT),
    "rejoins": ("Rejoin in", SECONDS),
    "ripens": ("Ripe in", SECONDS),
    "shrinks": ("Shrinks foes by", SHARE),
    "speed": ("Speed", MORE),
    "swells": ("Swell up to", MORE),
    "wait": ("Ready in", SECONDS),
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
        unit = EAT_RATIO if figure.kind == "gape" else 1  # Prey is then a share of one's own size.
        return FIGURES[figure.kind][1].format(figure.at(at) / unit) if at else ""

    return [
        FigureText(FIGURES[each.kind][0], shown(each, rank_before), shown(each, rank))
        for each in genome.MUTATIONS[key].figures
    ]


def gifts_of(build: Ranks, key: str) -> list[Line]:
    """Returns what a card gives, which goes above its figures."""
    words, rank = MUTATIONS[key], genome.build_with(build, key)[key]
    lines = [Line(words.gift, Voice.REMINDER if key in build else Voice.GIFT)]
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
    price = "It's now or never"
    if rank < genome.TOP_RANK:
        price = "Now or never, and it can't rank up"
    return [Line(parts_of(key, rank), Voice.FUSING), Line(price, Voice.PRICE)]


def parts_of(fusion: str, rank: int) -> str:
    first, second = (mutation_name(part, rank) for part in genome.FUSIONS[fusion])
    return f"Does all that {first} and {second} do"
