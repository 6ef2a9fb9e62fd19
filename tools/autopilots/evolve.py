"""Plays Evolve with the Arena autopilot's slow hand. It knows no creature by name."""

import math
from collections.abc import Sequence
from random import Random

from eatgrow.host.host import Host
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point, bearing, depth_in, gap
from tools.autopilots.arena import ArenaPilot, View
from tools.autopilots.beast_sense import BeastSense

STYLES = {  # the mutations that each kind of player likes
    "runner": ("dash", "blink", "fins", "frenzy", "tail", "ink", "cloak", "elastic"),
    "fighter": ("spines", "jaws", "spit", "puff", "spark", "shell", "bombs"),
    "farmer": ("young", "lure", "whirl", "gut", "tongue", "leaf"),
}
PANIC = 7  # the risk of its best course at which it uses an escape


class EvolvePilot(ArenaPilot):
    fights = False
    _beast_sense: BeastSense  # the beasts and hazards that it saw last

    def __init__(self, host: Host, rng: Random, likes: Sequence[str] = ()) -> None:
        super().__init__(host, rng)
        self._likes = likes

    def choose(self, offer: Sequence[str]) -> str:
        return self.rng.choice([key for key in offer if key in self._likes] or offer)

    def look(self) -> View:
        view = super().look()
        self._beast_sense = BeastSense.seen(self.world, view, self.player.largest, self.sees)
        if "gut" in self.player.mutations:
            view.mines = []
        return view

    def other_meals(self) -> list[tuple[Point, float]]:
        return self._beast_sense.meals()

    def attractions(self, view: View, hungry: bool) -> list[tuple[Point, float]]:
        middle = Point(self.world.side / 2, self.world.side / 2)
        homesick = [(middle, 0.5)] if hungry or depth_in(view.me, view.bounds) < 450 else []
        return self._beast_sense.attractions() + homesick

    def risk(self, view: View, dx: float, dy: float) -> float:
        return super().risk(view, dx, dy) + self._beast_sense.risk(dx, dy)

    def decide(self, view: View) -> Controls:
        controls, has, me = super().decide(view), self.player.mutations, view.me
        threat = min(self._beast_sense.threats, key=lambda each: gap(me, each), default=None)
        near = threat is not None and not threat.full_health and gap(me, threat) < 200
        if (
            threat
            and near
            and "spit" in has
            and self.rng.random() < 0.3
            and self.risk(view, 0, 0) < PANIC
        ):
            return self.act(bearing(me, threat), eject=True)
        cornered = self.risk(view, math.cos(self.course), math.sin(self.course)) > PANIC
        return controls._replace(
            split=(cornered and bool({"dash", "blink"} & has.keys())) or (near and "puff" in has),
            eject=near
            and any(key in has and key not in self.player.traits.spent for key in ("ink", "bombs")),
        )
