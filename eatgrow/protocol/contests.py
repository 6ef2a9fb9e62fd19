"""The kinds of contest that can be played, each with its rules and its key for bests."""

import json
import unicodedata
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Self

from msgspec import structs

from eatgrow.protocol.modes import CLASSIC, EVOLVE, MODES, ModeEntry
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.evolve.evolution import Evolution
from eatgrow.rules.evolve.genome import Genome, pool_of
from eatgrow.rules.evolve.nature.system import Nature
from eatgrow.rules.evolve.opening import GENTLE, USUAL, SecondChances
from eatgrow.rules.evolve.population import Population
from eatgrow.rules.evolve.scales import TIERS
from eatgrow.rules.levels.level import Level
from eatgrow.rules.levels.reachable_food import ReachableFood
from eatgrow.rules.modes.arena_mode import ArenaMode
from eatgrow.rules.modes.goal import Goal
from eatgrow.rules.modes.level_goals import Clear
from eatgrow.rules.modes.mode import Mode
from eatgrow.rules.modes.party_rules import PartyRules

if TYPE_CHECKING:
    from eatgrow.protocol.spec import Person

COSMETIC_KEYS = ("name", "hints", "look", "boss", "stars")  # of a level


class Standings(Enum):
    """What shows how a round is going."""

    GOAL = auto()
    JOURNEY = auto()
    RANKING = auto()
    SURVIVORS = auto()
    TEAMS = auto()


class BaseContest:
    """What the game may ask of any kind of contest, with the usual answers.

    Each kind also has a `kind`, which names it in files, a `key`, under which its bests are kept,
    and a `prize_key`, which is None if it earns nothing.
    """

    uses_arena_rules = True  # Every contest but Classic runs on an arena's World.
    has_places = False  # its contestants play against each other for places
    for_score = False  # its result is a score, and not a place or a number of stars

    @property
    def is_league(self) -> bool:
        return False

    @property
    def elimination(self) -> bool:
        return False

    @property
    def standings(self) -> Standings:
        return Standings.GOAL

    @property
    def fixed_seed(self) -> int | None:
        """The seed that gives every player the same world, if there is one."""
        return None

    @property
    def rules(self) -> Mode:
        raise TypeError("Only a contest in an arena has a mode")

    @property
    def systems(self) -> list[GameSystem]:
        """The rules and their twists, in the order in which they act on the world."""
        return [self.rules]

    def setup(self, people: Sequence["Person"]) -> Setup:
        raise TypeError("Only a contest in an arena has a setup")

    def is_open_on(self, today: date) -> bool:
        return True

    def again(self) -> Self:
        """Returns the contest that Play Again starts."""
        return self


@dataclass(frozen=True)
class Classic(BaseContest):
    kind = key = prize_key = CLASSIC
    uses_arena_rules = False
    level = None


@dataclass(frozen=True)
class Arena(BaseContest):
    """A round of any mode in the table of `modes.py`."""

    difficulty: str
    size: str = "standard"
    mode: str = "arena"
    grudges: tuple[
        str, ...
    ] = ()  # League regulars who trail the player head to head, and hunt them
    party_rules: PartyRules | None = None  # a party's choices; its world is a share of `size`

    kind = "arena"
    has_places = True
    level = None

    @property
    def entry(self) -> ModeEntry:
        return MODES[self.mode]

    @property
    def key(self) -> str:
        if make_key := self.entry.bests_key:
            return make_key(self.size, self.difficulty)
        return f"{self.mode}.{self.size}.{self.difficulty}"

    @property
    def prize_key(self) -> str:
        return self.difficulty

    @property
    def is_league(self) -> bool:
        return self.entry.is_league

    @property
    def elimination(self) -> bool:
        return self.entry.elimination

    @property
    def standings(self) -> Standings:
        if self.entry.in_teams:
            return Standings.TEAMS
        return Standings.SURVIVORS if self.elimination else Standings.RANKING

    @property
    def rules(self) -> ArenaMode:
        return self.entry.rules

    @property
    def systems(self) -> list[GameSystem]:
        return [*self.rules.twists, self.rules]

    def setup(self, people: Sequence["Person"]) -> Setup:
        if self.party_rules:
            teams = [person.team for person in people] if self.entry.in_teams else None
            return self.party_rules.setup(self.difficulty, self.size, teams)
        setup = self.rules.setup(self.difficulty, self.size)
        rivals = (
            structs.replace(each, grudge=each.regular in self.grudges) for each in setup.rivals
        )
        return replace(setup, rivals=tuple(rivals))


class LevelContest(BaseContest):
    level: Level

    @property
    def rules(self) -> Goal:
        return self.level.goal

    @property
    def systems(self) -> list[GameSystem]:
        reachable_food = [ReachableFood(self.level)] if isinstance(self.rules, Clear) else []
        return [*self.level.twists, self.rules, *reachable_food]

    def setup(self, people: Sequence["Person"]) -> Setup:
        return self.level.setup


@dataclass(frozen=True)
class CampaignLevel(LevelContest):
    key: str  # the stem of its file
    level: Level

    kind = "campaign"
    prize_key = "level"


@dataclass(frozen=True)
class Daily(LevelContest):
    """The round belongs to the day on which it began, even if it ends after midnight."""

    day: date
    level: Level

    kind = prize_key = "daily"
    for_score = True

    @property
    def key(self) -> str:
        return f"daily.{self.day}"

    @property
    def fixed_seed(self) -> int:
        return self.day.toordinal()

    def is_open_on(self, today: date) -> bool:
        return today == self.day


@dataclass(frozen=True)
class OwnLevel(LevelContest):
    level: Level

    kind = "own"
    prize_key = None  # It pays nothing, because anyone can write an easy level.

    @property
    def key(self) -> str:
        """The key changes with whatever changes the play, and with nothing else."""
        values = {k: v for k, v in json.loads(self.level.source).items() if k not in COSMETIC_KEYS}
        return f"own.{zlib.crc32(json.dumps(values, sort_keys=True).encode()):08x}"


@dataclass(frozen=True)
class Evolve(BaseContest):
    tier: int = 0
    seed: str = ""  # the text that players share; with none, the run draws one
    pool: tuple[str, ...] = pool_of(0)
    bodies: tuple[str, ...] = ()  # each player's starting body, where empty means the plain one
    gentle: bool = False  # whether it opens safely, for someone who is learning

    kind = prize_key = EVOLVE
    for_score = True
    level = None

    @property
    def key(self) -> str:
        return f"evolve.{self.tier}"

    @property
    def standings(self) -> Standings:
        return Standings.JOURNEY

    @property
    def fixed_seed(self) -> int:
        """Case and spaces make no difference, as a seed is passed on by hand."""
        plain = "".join(unicodedata.normalize("NFKC", self.seed).casefold().split())
        return zlib.crc32(plain.encode())

    @property
    def rules(self) -> Evolution:
        return Evolution(self.tier, self.pool)

    @property
    def systems(self) -> list[GameSystem]:
        opening, chances = (GENTLE, [SecondChances()]) if self.gentle else (USUAL, [])
        population = Population(TIERS[self.tier], opening)
        return [*chances, Genome(self.bodies), population, self.rules, Nature(self.gentle)]

    def setup(self, people: Sequence["Person"]) -> Setup:
        return self.rules.setup

    def again(self) -> Self:
        return type(self)(self.tier, bodies=self.bodies)


Contest = Classic | Arena | Evolve | CampaignLevel | Daily | OwnLevel
