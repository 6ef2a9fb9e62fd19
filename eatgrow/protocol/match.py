"""A series of rounds, with its points and awards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from eatgrow.protocol.contests import Arena, CampaignLevel, Evolve, OwnLevel
from eatgrow.protocol.outcome import Finish, Outcome
from eatgrow.protocol.spec import Person, RoundSpec

ROUND_COUNTS = (1, 3, 5)
MAX_DEPARTED = 16  # Of the people who leave a round before its end, only the last are scored.
# These are fields of a Tally. A person who leads in several gets the earliest as their award.
AWARDS = (
    "crown_kills", "deaths", "mines_hit", "mines_landed", "passes", "split_kills", "kills",
    "golden_meals", "most_pieces", "meals",
)  # fmt: skip

MatchContest = Arena | Evolve | CampaignLevel | OwnLevel


class Standing(NamedTuple):
    """Where a person or a team stands in a match. Those with equal points share a place."""

    place: int
    numbers: Sequence[int]  # of its people, of whom the bots' side has none
    points: int


class Match:
    def __init__(self, contest: MatchContest, people: Sequence[Person], rounds: int):
        self.contest = contest
        # This lists everyone who has taken part. The index is a person's number.
        self.people = [each.cleaned_for(contest) for each in people]
        self.present = list(range(len(people)))  # the numbers of those who have not left
        self.rounds = rounds
        self.played: dict[int, dict[int, Finish]] = {}  # by the round's index, and then by number
        # Once it is over: those who left before its end, or never saw a round through.
        self.gone: frozenset[int] = frozenset()
        self._stopped = False

    @property
    def over(self) -> bool:
        return self._stopped or len(self.played) >= self.rounds

    @property
    def latest(self) -> dict[int, Finish]:
        """Returns the finishes of the last round that was played, by number."""
        return self.played[max(self.played)]

    def stop(self) -> None:
        """Ends the match early, on the points that there are."""
        self._stopped = True

    def spec(self, seed: int) -> RoundSpec:
        """Returns the next round's spec. The people who are present get its seats, in order."""
        contest, people = self.contest, [self.people[n] for n in self.present]
        if isinstance(contest, Evolve):
            contest = replace(contest, bodies=tuple(each.body for each in people))
            people = [replace(each, body="") for each in people]
        return RoundSpec(contest, seed, tuple(people), party=True)

    def rematch(self) -> "Match":
        return Match(self.contest, [self.people[n] for n in self.present], self.rounds)

    def record(self, outcomes: Mapping[int, Outcome], index: int) -> None:
        """Takes the outcome of each person who was in a round. Each index counts only once."""
        self.played[index] = {n: each.finish for n, each in outcomes.items() if each.finish}

    @property
    def rounds_won_by_bots(self) -> int:
        return sum(
            not any(each.place == 1 and not each.left_early for each in finishes.values())
            for finishes in self.played.values()
        )

    def totals(self) -> list[int]:
        """Returns each person's points. A round that they missed is worth nothing."""
        gains = self._gains()
        return [sum(each.get(number, 0) for each in gains) for number in range(len(self.people))]

    def standings(self) -> list[Standing]:
        """Returns the sides, best first, without those who have gone.

        A lone side plays the bots, for a point a round. So does one that is left alone with no
        points, as it has beaten nobody.
        """
        gains, sides = self._gains(), dict[tuple[str, int], list[int]]()
        for number, person in enumerate(self.people):
            side = ("person", number) if person.team is None else ("team", person.team)
            sides.setdefault(side, []).append(number)
        scores = [
            (stayed, sum(max(each.get(n, 0) for n in numbers) for each in gains))
            for numbers in sides.values()
            if (stayed := [n for n in numbers if n not in self.gone])
        ]
        bots = self.rounds_won_by_bots
        if len(scores) == 1 and (len(sides) == 1 or (bots and not scores[0][1])):
            scores.append(([], bots))
        return [
            Standing(1 + sum(other > points for _, other in scores), numbers, points)
            for numbers, points in sorted(scores, key=lambda score: -score[1])
        ]

    def awards(self) -> dict[int, tuple[str, int]]:
        """Returns at most one award for each person: a stat in which nobody equalled them."""
        awards: dict[int, tuple[str, int]] = {}
        tallies = [
            []
            if number in self.gone
            else [each[number].tally for each in self.played.values() if number in each]
            for number in range(len(self.people))
        ]
        for stat in AWARDS:
            combine = max if stat == "most_pieces" else sum
            counts: list[int] = [combine([0, *map(attrgetter(stat), own)]) for own in tallies]
            best = max(counts, default=0)
            baseline = 1 if stat == "most_pieces" else 0  # Everyone starts as one piece.
            if counts.count(best) == 1 and best > baseline:
                awards.setdefault(counts.index(best), (stat, best))
        return awards

    def _gains(self) -> list[dict[int, int]]:
        """Returns the points of each round, by number."""
        return [
            dict(zip(finishes, points_of([*finishes.values()]), strict=True))
            for finishes in self.played.values()
        ]


def points_of(finishes: Sequence[Finish]) -> list[int]:
    """Gives a point for each person or team that was beaten, and one more for first place."""
    teams = {each.team: each.place for each in finishes if each.team is not None}
    places = [*teams.values(), *(each.place for each in finishes if each.team is None)]
    return [
        0 if each.left_early else sum(other > each.place for other in places) + (each.place == 1)
        for each in finishes
    ]
