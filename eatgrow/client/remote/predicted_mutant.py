"""What a build and a habitat of Evolve do to the movement of a predicted seat."""

import math

from eatgrow.protocol.bodies import PlayerState
from eatgrow.protocol.frame import JourneyState
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.evolve.crossing import pace_of_crossing
from eatgrow.rules.evolve.genome import MUTATIONS, body_of, pellet_worth_of, powers_of
from eatgrow.rules.evolve.journey import habitat_of
from eatgrow.rules.evolve.mutations.moving import Fins, SplitMove
from eatgrow.rules.evolve.nature.motion import move_in
from eatgrow.rules.geometry import Box
from eatgrow.rules.tempo import ARENA

FINS = Fins()


class PredictedMutant:
    def __init__(self, state: PlayerState, journey: JourneyState) -> None:
        self.journey, self._powers = journey, powers_of(state.mutations)
        self._body, self._run = body_of(state.mutations), state.traits.run
        self._other_haste = state.traits.haste / self._haste_of_fins()
        self._leaps_from = state.traits.leaps_from
        # The key of the move that takes the place of splitting, if the build has one.
        self.leap = next((key for key in self._powers if isinstance(MUTATIONS[key], SplitMove)), "")
        self.eats_mines = "gut" in self._powers
        self.pellet_worth = habitat_of(journey).richness * pellet_worth_of(state.mutations)

    def try_to_leap(self, player: Contestant, now: int, bounds: Box) -> bool:
        move = MUTATIONS[self.leap]
        assert isinstance(move, SplitMove)
        if is_ready := bool(player.cells) and now >= self._leaps_from:
            self._leaps_from = now + ARENA.steps(move.wait.at(self._powers[self.leap]))
            move.leap(player, math.atan2(player.aim_y, player.aim_x), bounds)
        return is_ready

    def move(self, player: Contestant, now: int, bounds: Box, dazed_pace: float | None) -> None:
        if "fins" in self._powers and player.cells:
            self._run = FINS.run_after(player, self._run)
        if self._body and player.cells:
            self._body.bend_aim(player)
        haste = self._other_haste * self._haste_of_fins()
        haste *= pace_of_crossing(self.journey.scale, self.journey.began, now)
        move_in(self.journey.land, now, player, bounds, dazed_pace or haste)

    def _haste_of_fins(self) -> float:
        return FINS.haste_of(self._run, rank) if (rank := self._powers.get("fins")) else 1
