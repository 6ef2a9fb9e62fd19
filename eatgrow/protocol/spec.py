"""What a round is to be. The same spec and the same controls give the same round."""

from dataclasses import dataclass

from eatgrow.protocol.contests import Contest, Standings
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.evolve.genome import BODIES
from eatgrow.rules.levels.level import Level
from eatgrow.rules.modes.party_rules import HANDICAPS
from eatgrow.rules.modes.teams import TEAM_HUES
from eatgrow.rules.ranges import HUES, LONGEST_TEXT, TEAMS
from eatgrow.rules.text import strip_unsafe

MAX_PEOPLE = 64


@dataclass(frozen=True)
class Person:
    name: str = ""
    skin: str = PLAIN
    trail: str = PLAIN
    hue: int | None = None  # None leaves it to chance
    team: int | None = None  # the team and handicap are chosen only in a party
    handicap: int = 0
    body: str = ""  # their wish for a party's run of Evolve, where empty means the plain one

    @property
    def shown_hue(self) -> int:
        """Returns the hue in a party, where a team's colour replaces a person's own."""
        return self.hue or 0 if self.team is None else TEAM_HUES[self.team]

    def cleaned_for(self, contest: Contest) -> "Person":
        """Cuts the text to what can be stored, and drops each choice that the contest lacks."""
        teams = range(TEAMS if contest.standings is Standings.TEAMS else 0)
        evolves = contest.standings is Standings.JOURNEY
        return Person(
            plain_text(self.name),
            plain_text(self.skin),
            plain_text(self.trail),
            self.hue if self.hue in range(HUES) else None,
            self.team if self.team in teams else None,
            self.handicap if self.handicap in range(len(HANDICAPS)) and not evolves else 0,
            self.body if self.body in BODIES and evolves else "",
        )


@dataclass(frozen=True)
class RoundSpec:
    contest: Contest
    seed: int
    people: tuple[Person, ...] = (Person(),)
    is_friendly_race: bool = False  # a race that earns nothing
    party: bool = False
    is_editor_test: bool = False  # the level editor started it

    @property
    def costs_no_life(self) -> bool:
        """Such a round is also never suspended, and leaves a suspended round alone."""
        return self.party or self.is_editor_test

    @property
    def earns_rewards(self) -> bool:
        """Whether it can earn coins and records."""
        return bool(self.contest.prize_key) and not (self.is_friendly_race or self.party)

    @property
    def counts_for_league(self) -> bool:
        """Whether the round moves the player on the league ladder."""
        return self.earns_rewards and self.contest.is_league

    @property
    def level(self) -> Level | None:
        return self.contest.level

    @property
    def setup(self) -> Setup:
        return self.contest.setup(self.people)


def plain_text(text: str) -> str:
    """Returns as much of a text as can be stored and shown."""
    return strip_unsafe(text[:LONGEST_TEXT])
