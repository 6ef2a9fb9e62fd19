"""The base of modes and twists, with a hook for each moment at which they may act on a world."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from eatgrow.rules.arena.bodies import Cell, Contestant, Mine
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Circle

if TYPE_CHECKING:
    from eatgrow.rules.arena.world import World


class GameSystem:
    """A system keeps its state in `world.saved_ints` and `world.places`, where it is saved.
    saves.
    """

    def prepare(self, world: "World") -> None:
        """Lays out what never changes. This also runs when a suspended round is restored."""

    def roster_changed(self, world: "World") -> None:
        """This runs after `prepare`, and again whenever a contestant has joined or left."""

    def place(self, world: "World") -> None:
        """Spawns whatever must be placed before the world's random spawns."""

    def begin(self, world: "World") -> None:
        """This runs once everything is in place, before the first step."""

    def steer_mutant(self, world: "World", player: Contestant, controls: Controls) -> Controls:
        """Returns the controls that take effect. Only a player with mutations is passed here."""
        return controls

    def before_moving(self, world: "World") -> None:
        pass

    def after_moving(self, world: "World") -> None:
        """This runs before anything collides."""

    def after_feeding(self, world: "World") -> None:
        """This runs once `world.events` holds the step's meals and mine hits."""

    def after_step(self, world: "World") -> None:
        """This runs last, after respawns, when each contestant's mass is up to date."""

    def may_hit(self, world: "World", mine: Mine, cell: Cell) -> bool:
        return True

    def spares(self, world: "World", cell: Cell, fatal: bool) -> bool:
        """Returns True to save a cell from a beast's wound or, if `fatal`, from death."""
        return False

    def reserved_spawn_points(self, world: "World", kind: str) -> Iterable[Circle]:
        """Returns the vacant places that are kept for a "mine", a "pellet" or a kind of prop."""
        return ()

    def allows_mine(self, world: "World", place: Circle) -> bool:
        return True
