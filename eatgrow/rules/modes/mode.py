"""The questions that every mode answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from eatgrow.rules.arena.bodies import Contestant, ContestantSpec
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.sight import zoom_for
from eatgrow.rules.arena.spawning import spawn
from eatgrow.rules.arena.world import World
from eatgrow.rules.events import Eliminated, Ref
from eatgrow.rules.geometry import Circle
from eatgrow.rules.tempo import ARENA

RESPAWN_DELAY = ARENA.steps(3)
FIRST_RIVAL_DISTANCE = 390  # interface units, so that there is company from the start
MAX_AROUND_START = 7  # players; any more are spread over the field


class Loss(Enum):
    EATEN = auto()
    MINE = auto()
    TIME = auto()


class Verdict(NamedTuple):
    winners: Sequence[Contestant] = ()
    stars: int = 0
    loss: Loss | None = None


class Mode(GameSystem, ABC):
    paid_rejoins = 0  # how often an eaten player may come back, for a life
    # If so, the players can watch the rest of the round.
    continues_after_players_out = False
    allows_joining = True  # whether people may join and leave while it runs

    @abstractmethod
    def judge(self, world: World) -> Verdict | None:
        """Returns None while the round goes on.

        It is also called at the start and on restore, so it must not accumulate state.
        """

    def awaits_swallow(self, world: World) -> bool:
        """Whether something has been won, and will count as soon as it has been swallowed."""
        return False

    def respawns(self, world: World, eaten: Contestant) -> bool:
        """Whether an eaten contestant comes back by itself."""
        return not eaten.is_player

    def team_for(self, world: World, wish: int | None) -> int | None:
        """Returns the team for a person who joins a running round."""
        return None

    def spawns_latecomer(self, world: World) -> bool:
        """Whether a person who joins now gets a cell."""
        return True

    def bot_to_replace(self, world: World, team: int | None) -> Contestant | None:
        """Returns the rival, if any, that leaves to make room for a person in this team."""
        return None

    def place(self, world: World) -> None:
        """Spawns the first player at the start point, and the others and one grazer nearby."""
        if not world.players:
            return
        start, (first, *others) = world.layout.start, world.players
        spawn(world, first, Circle(start.x, start.y, first.spec.size))
        company = [each for each in world.rivals[:1] if each.spec == ContestantSpec("grazer")]
        for each in (*others[:MAX_AROUND_START], *company):
            reach = FIRST_RIVAL_DISTANCE / zoom_for(first.size)
            place = world.place_finder("cells").around(
                start, reach, each.spec.size, world.place_filter(each)
            )
            spawn(world, each, place)

    def after_feeding(self, world: World) -> None:
        schedule_respawns(world, lambda eaten: self.respawns(world, eaten))


def schedule_respawns(world: World, respawns: Callable[[Contestant], bool]) -> None:
    """Schedules the return of those who were eaten in this step."""
    for event in world.events:
        match event:
            case Eliminated(Ref(owner=int(eaten))) if respawns(world.roster[eaten]):
                world.respawn_at[world.roster[eaten]] = world.age + RESPAWN_DELAY


def time_is_up(world: World) -> bool:
    return world.age >= ARENA.steps(world.setup.seconds)
