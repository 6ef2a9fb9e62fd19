"""A series of rounds between the same people, with its points and awards."""

from collections.abc import Sequence

from eatgrow.protocol.contests import Arena, CampaignLevel, OwnLevel
from eatgrow.protocol.outcome import Finish, Outcome
from eatgrow.protocol.spec import Person, RoundSpec

ROUND_COUNTS = (1, 3, 5)
# These are fields of a Tally. A person who leads in several gets the earliest as their award.
AWARDS = (
    "crown_kills", "deaths", "mines_hit", "mines_landed", "passes", "split_kills", "kills",
    "golden_meals", "most_pieces", "meals",
)  # fmt: skip


class Match:
    def __init__(
        self, contest: Arena | CampaignLevel | OwnLevel, people: Sequence[Person], rounds: int
    ):
        self.contest = contest
        self.people = tuple(people)
        self.rounds = rounds
        self.played: dict[int, list[Finish]] = {}  # by the seed of each round

    @property
    def over(self) -> bool:
        return len(self.played) >= self.rounds

    def spec(self, seed: int) -> RoundSpec:
        return RoundSpec(self.contest, seed, self.people, party=True)

    def rematch(self) -> "Match":
        return Match(self.contest, self.people, self.rounds)

    def record(self, outcomes: Sequence[Outcome]) -> None:
        """Takes a round's outcome for each of the people, in order. A round counts only once."""
        self.played[outcomes[0].spec.seed] = [each.finish for each in outcomes if each.finish]

    def totals(self) -> list[int]:
        rounds = [points_of(finishes) for finishes in self.played.values()]
        return [sum(points[number] for points in rounds) for number in range(len(self.people))]

    def winners(self) -> list[Person]:
        totals = self.totals()
        return [who for who, total in zip(self.people, totals, strict=True) if total == max(totals)]

    def awards(self) -> dict[int, tuple[str, int]]:
        """Returns at most one award for each person: a stat in which nobody equalled them."""
        awards: dict[int, tuple[str, int]] = {}
        for stat in AWARDS:
            combine = max if stat == "most_pieces" else sum
            counts: list[int] = [
                combine(getattr(finishes[number].tally, stat) for finishes in self.played.values())
                for number in range(len(self.people))
            ]
            best = max(counts)
            if counts.count(best) == 1 and best > (stat == "most_pieces"):
                awards.setdefault(counts.index(best), (stat, best))
        return awards


def points_of(finishes: Sequence[Finish]) -> list[int]:
    """Gives a point for each person or team that was beaten, and one more for first place."""
    teams = {each.team: each.place for each in finishes if each.team is not None}
    places = [*teams.values(), *(each.place for each in finishes if each.team is None)]
    return [sum(other > each.place for other in places) + (each.place == 1) for each in finishes]
