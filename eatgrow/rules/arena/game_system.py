"""The moments at which a mode or a twist may act on a world."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from eatgrow.rules.arena.bodies import Cell, Contestant, Mine
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Circle

if TYPE_CHECKING:
    from eatgrow.rules.arena.world import World


class GameSystem:
    """It keeps what changes in `world.timers` or `world.places`, where a snapshot finds it."""

    def prepare(self, world: "World") -> None:
        """Lay out what never changes. Also called when a suspended round is taken up."""

    def roster_changed(self, world: "World") -> None:
        """Called after `prepare`, and again whenever a contestant has joined or left."""

    def place(self, world: "World") -> None:
        """Place what needs the first choice of room. The world then places the rest."""

    def begin(self, world: "World") -> None:
        """Everything is in place, before the first step."""

    def steer(self, world: "World", player: Contestant, controls: Controls) -> Controls:
        """What the controls of a player with mutations are to do."""
        return controls

    def before_moving(self, world: "World") -> None:
        pass

    def after_moving(self, world: "World") -> None:
        """Before anything collides."""

    def after_feeding(self, world: "World") -> None:
        """`world.events` holds the step's meals and mine hits."""

    def after_step(self, world: "World") -> None:
        """What was due has come back, and each contestant's mass is up to date."""

    def may_hit(self, world: "World", mine: Mine, cell: Cell) -> bool:
        return True

    def spares(self, world: "World", cell: Cell, fatal: bool) -> bool:
        """True to save a cell from a beast's wound, or from what would be its end."""
        return False

    def homes(self, world: "World", kind: str) -> Iterable[Circle]:
        """The vacant places that are kept for a "mine", a "pellet" or a kind of prop."""
        return ()

    def suits_mine(self, world: "World", place: Circle) -> bool:
        return True
