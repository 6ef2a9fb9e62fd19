"""A round for people who play together. None of them ever has to wait for a popup."""

from typing import NamedTuple

from eatgrow.host.arena_round import LAST_LOOK, ArenaRound
from eatgrow.rules.arena.bodies import Tally
from eatgrow.rules.arena.part import Part
from eatgrow.rules.modes.arena_mode import ArenaMode
from eatgrow.rules.modes.goal import Goal
from eatgrow.rules.modes.last_one import LastOne
from eatgrow.rules.modes.mode import Mode
from eatgrow.rules.modes.party_rules import Comebacks, Handicaps
from eatgrow.rules.modes.spooks import Spooks


class Finish(NamedTuple):
    """How a round has gone for one person."""

    place: int  # of the person, or the team, among all
    size: int
    tally: Tally
    team: int | None = None


class PartyRound(ArenaRound):
    @property
    def over(self) -> bool:
        """There is no playing on for bots alone."""
        return self.given_up or self.verdict is not None or self._all_are_out

    @property
    def out(self) -> bool:
        return False

    def finishes(self) -> list[Finish]:
        """Not for a level."""
        assert isinstance(self.mode, ArenaMode)
        placings, finishes = self.mode.placings(self.world), []
        for player in self.world.players:
            own = next(p for p in placings if p.face is player or player.is_mate_of(p.face))
            tied = (each is own or 0 < each.size == own.size for each in placings)
            place = (placings.index(own) if not player.cells else list(tied).index(True)) + 1
            finishes.append(Finish(place, int(player.tally.peak_size), player.tally, player.team))
        return finishes

    @property
    def _all_are_out(self) -> bool:
        return all(
            not (each.cells or each in self.world.absent)
            and each.death
            and self.age >= each.death.step + LAST_LOOK
            for each in self.world.players
        )

    def _parts(self) -> tuple[Mode, list[Part]]:
        mode, parts = super()._parts()
        handicaps = Handicaps(tuple(person.handicap for person in self.spec.people))
        afterlife = Spooks() if isinstance(mode, LastOne) else Comebacks(isinstance(mode, Goal))
        return mode, [*parts, handicaps, afterlife]
