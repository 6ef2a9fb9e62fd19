"""What a round is to be. The same spec and the same controls give the same round."""

import json
import unicodedata
import zlib
from dataclasses import dataclass, replace
from datetime import date

from eatgrow.protocol.names import CLASSIC, EVOLVE
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.evolve.evolution import Evolution
from eatgrow.rules.evolve.genome import pool_after
from eatgrow.rules.levels.level import Level
from eatgrow.rules.modes.arena_mode import ArenaMode
from eatgrow.rules.modes.biggest import Biggest
from eatgrow.rules.modes.last_one import LastOne
from eatgrow.rules.modes.league import League
from eatgrow.rules.modes.party_rules import PartyRules
from eatgrow.rules.modes.teams import TEAM_HUES, Teams

# By the names that files and flags use.
ARENA_MODES: dict[str, ArenaMode] = {
    "arena": Biggest(),
    "league": League(),
    "teams": Teams(),
    "survival": LastOne(),
}


PARTY_MODES = ("arena", "teams", "survival")
MOST_PLAYERS = 4
MOST_PEOPLE = 64
TRIMMINGS = ("name", "hints", "look", "boss", "stars")  # of a level


@dataclass(frozen=True)
class Classic:
    key = prize = CLASSIC


@dataclass(frozen=True)
class Arena:
    difficulty: str
    size: str = "standard"
    mode: str = "arena"
    grudges: tuple[str, ...] = ()  # the regulars who are behind in their score with the player
    house: PartyRules | None = None  # for people who play together, in place of `size`

    @property
    def key(self) -> str:
        """The name under which its bests are kept."""
        if self.mode == "arena":
            return f"{'huge' if self.size == 'huge' else 'arena'}.{self.difficulty}"
        if self.mode == "league":
            return self.mode
        return f"{self.mode}.{self.size}.{self.difficulty}"

    @property
    def prize(self) -> str:
        return self.difficulty


@dataclass(frozen=True)
class CampaignLevel:
    key: str  # the stem of its file
    level: Level
    prize = "level"


@dataclass(frozen=True)
class Daily:
    """The round belongs to the day on which it began, even if it ends after midnight."""

    day: date
    level: Level
    prize = "daily"

    @property
    def key(self) -> str:
        return f"daily.{self.day}"


@dataclass(frozen=True)
class OwnLevel:
    level: Level
    prize = None  # anyone can write an easy level

    @property
    def key(self) -> str:
        """It changes with whatever changes the play, and with nothing else."""
        values = {k: v for k, v in json.loads(self.level.source).items() if k not in TRIMMINGS}
        return f"own.{zlib.crc32(json.dumps(values, sort_keys=True).encode()):08x}"


@dataclass(frozen=True)
class Evolve:
    tier: int = 0
    seed: str = ""  # as it is shared; with none, the run draws one
    pool: tuple[str, ...] = pool_after(0)

    prize = EVOLVE

    @property
    def key(self) -> str:
        return f"evolve.{self.tier}"

    @property
    def mode(self) -> Evolution:
        return Evolution(self.tier, self.pool)

    @property
    def number(self) -> int:
        """Case and spaces make no difference, as a seed is passed on by hand."""
        return zlib.crc32(
            "".join(unicodedata.normalize("NFKC", self.seed).casefold().split()).encode()
        )


LevelContest = CampaignLevel | Daily | OwnLevel
Contest = Classic | Arena | Evolve | LevelContest


@dataclass(frozen=True)
class Person:
    name: str = ""
    skin: str = PLAIN
    trail: str = PLAIN
    hue: int | None = None  # these three are chosen only in a party
    team: int | None = None
    handicap: int = 0

    @property
    def shown_hue(self) -> int:
        """In a party. A team's colour goes before a person's own."""
        return self.hue or 0 if self.team is None else TEAM_HUES[self.team]


@dataclass(frozen=True)
class RoundSpec:
    contest: Contest
    seed: int
    people: tuple[Person, ...] = (Person(),)
    friendly: bool = False  # played for its own sake
    party: bool = False
    trial: bool = False  # of a level in the editor

    @property
    def free(self) -> bool:
        """Then it costs no life, is never suspended, and leaves a suspended round alone."""
        return self.party or self.trial

    @property
    def counts(self) -> bool:
        """Whether it can earn coins and records."""
        return bool(self.contest.prize) and not (self.friendly or self.party)

    @property
    def level(self) -> Level | None:
        return self.contest.level if isinstance(self.contest, LevelContest) else None

    @property
    def setup(self) -> Setup:
        """Not for Classic."""
        contest = self.contest
        assert not isinstance(contest, Classic)
        if isinstance(contest, Arena) and contest.house:
            teams = [person.team for person in self.people] if contest.mode == "teams" else None
            return contest.house.setup(contest.difficulty, teams)
        if isinstance(contest, Arena):
            setup = ARENA_MODES[contest.mode].setup(contest.difficulty, contest.size)
            rivals = (
                replace(each, grudge=each.regular in contest.grudges) for each in setup.rivals
            )
            return replace(setup, rivals=tuple(rivals))
        return contest.mode.setup if isinstance(contest, Evolve) else contest.level.setup
