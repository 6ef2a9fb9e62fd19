"""A person's place at a round: what the host knows of them beside their contestant."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from msgspec import Meta

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.world import World
from eatgrow.rules.ranges import ContestantId, Count, Number
from eatgrow.rules.tempo import ARENA

DELAY_AFTER_DEATH = ARENA.steps(0.9)  # the world runs on for this long after a person is eaten

Sizes = Annotated[list[Number], Meta(min_length=1)]


class Departure(NamedTuple):
    step: Count
    outcome: bytes  # as it was then, encoded


@dataclass
class Seat:
    id: ContestantId  # the id of the person's contestant
    joined_at: Count = 0  # a step
    stand_in: ContestantId | None = None  # the bot that this person displaced; files use this name
    spectating: bool = False
    gave_up: bool = False
    sizes: Sizes = field(default_factory=list)  # one for each second
    rank_when_eaten: Count = 1
    departure: Departure | None = None

    def record_step(self, world: World) -> None:
        """Call this when the person comes in, and after each step."""
        player = world.roster[self.id]
        tally, death = player.tally, player.death
        tally.peak_size = max(tally.peak_size, player.size)
        tally.most_pieces = max(tally.most_pieces, len(player.cells))
        if (world.age - self.joined_at) % ARENA.rate == 0:
            self.sizes.append(player.size)
        if death and death.step == world.age:
            self.rank_when_eaten = 1 + sum(each.mass > death.mass for each in world.contestants)


def is_out(world: World, player: Contestant) -> bool:
    """Whether a player has no cell, and will not come back unasked."""
    if player.cells or player in world.respawn_at:
        return False
    return player.death is None or world.age >= player.death.step + DELAY_AFTER_DEATH
