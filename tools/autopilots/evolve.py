"""Plays Evolve with the Arena autopilot's slow hand. It knows no creature by name."""

import math
from collections.abc import Sequence
from random import Random

from eatgrow.host.host import Host
from eatgrow.rules.arena.beasts import Beast
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.genome import MUTATIONS, powers_of
from eatgrow.rules.evolve.mutations.starting_bodies import FRUIT
from eatgrow.rules.geometry import Point, bearing, depth_in, gap
from tools.autopilots.arena import View
from tools.autopilots.beast_sense import BeastSense
from tools.autopilots.nature import NaturePilot
from tools.autopilots.taste import pick

STYLES = {  # the mutations that each kind of player likes
    "runner": ("dash", "blink", "fins", "frenzy", "tail", "ink", "cloak", "elastic"),
    "fighter": ("spines", "jaws", "spit", "puff", "spark", "shell", "bombs"),
    "farmer": ("young", "lure", "whirl", "gut", "tongue", "leaf"),
}
PANIC = 7  # the risk of its best course at which it uses an escape
NEAR = 200  # the gap at which it uses a weapon on a creature
BERRY_WORTH, MINE_WORTH = 150, 250


class EvolvePilot(NaturePilot):
    fights = False
    _beast_sense: BeastSense  # the beasts and hazards that it saw last

    def __init__(
        self,
        host: Host,
        rng: Random,
        likes: Sequence[str] = (),
        seat: int = 0,
        route: Sequence[str] = (),
    ) -> None:
        """At a crossroads it takes a habitat of its `route`, or else any."""
        super().__init__(host, rng, seat)
        self._likes, self._route = likes, route
        self._mines: list[Point] = []  # those in view that it could eat

    @property
    def powers(self) -> dict[str, int]:
        return powers_of(self.player.mutations)

    def choose(self, offer: Sequence[str]) -> str:
        if offer[0] in MUTATIONS:
            return pick(offer, self.player.mutations, self._likes, self.rng)
        return self.rng.choice([key for key in offer if key in self._route] or offer)

    def look(self) -> View:
        view, powers = super().look(), self.powers
        self._beast_sense = BeastSense.seen(self.world, view, self.player.largest, self.sees)
        self._beast_sense.hazards = list(filter(self.heeds, self._beast_sense.hazards))
        self._mines = []
        if "gut" in powers:
            self._mines, view.mines = [Point(mine.x, mine.y) for mine in view.mines], []
        if "hunter" in powers:
            view.food = [each for each in view.food if not each.regrows]
        if "colony" in powers:  # It keeps the whole cluster out of harm's way.
            view.me.x += self.player.x - self.player.largest.x
            view.me.y += self.player.y - self.player.largest.y
            view.me.radius = self.player.size
        return view

    def other_meals(self) -> list[tuple[Point, float]]:
        berries = filter(self.sees, self.world.props_of(FRUIT))
        return [
            *self._beast_sense.meals(),
            *((Point(each.x, each.y), BERRY_WORTH) for each in berries),
            *((mine, MINE_WORTH) for mine in self._mines),
        ]

    def attractions(self, view: View, hungry: bool) -> list[tuple[Point, float]]:
        middle = Point(self.world.side / 2, self.world.side / 2)
        homesick = [(middle, 0.5)] if hungry or depth_in(view.me, view.bounds) < 450 else []
        return self._beast_sense.attractions() + homesick

    def risk(self, view: View, dx: float, dy: float) -> float:
        return super().risk(view, dx, dy) + self._beast_sense.risk(dx, dy)

    def decide(self, view: View) -> Controls:
        controls, me = super().decide(view), view.me
        threat = min(self._beast_sense.threats, key=lambda each: gap(me, each), default=None)
        near = threat is not None and not threat.full_health and gap(me, threat) < NEAR
        if threat and near and (attack := self._aimed_attack(view, threat)):
            return attack
        if not near and self._would_rest(view):
            return Controls()
        cornered = self.risk(view, math.cos(self.course), math.sin(self.course)) > PANIC
        escapes = cornered and self._has_ready("dash", "blink")
        return controls._replace(
            split=escapes or (near and self._has_ready("puff", "rocket", "rift", "thunderclap")),
            eject=near and self._has_ready("ink", "bombs", "stingers"),
        )

    def _has_ready(self, *keys: str) -> bool:
        powers, spent = self.powers, self.player.traits.spent
        return any(key in powers and key not in spent for key in keys)

    def _aimed_attack(self, view: View, threat: Beast) -> Controls | None:
        """Turns on a creature now and then, if it is not in too much danger to."""
        rams = self._has_ready("ram") and self._has_ready("dash") and not self.world.bosses()
        spits = self._has_ready("spit")
        if (rams or spits) and self.rng.random() < 0.3 and self.risk(view, 0, 0) < PANIC:
            return self.act(bearing(view.me, threat), split=rams, eject=not rams)
        return None

    def _would_rest(self, view: View) -> bool:
        """With a cloak it stops to hide from hunters, and with a leaf when there is no prey."""
        sense, traits = self._beast_sense, self.player.traits
        if sense.bosses or self.risk(view, 0, 0) > 0:
            return False
        hides = self._has_ready("cloak") and bool(sense.threats) and traits.scent > 0
        return hides or (self._has_ready("leaf") and not sense.prey)
