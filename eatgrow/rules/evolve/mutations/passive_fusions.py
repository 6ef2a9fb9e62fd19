"""Fusions whose power follows from what the player eats, or from where they swim and rest."""

import math

from eatgrow.rules.arena.beasts import Stance
from eatgrow.rules.arena.eating import EAT_RATIO, Threat
from eatgrow.rules.beasts.moves import drag, maim, stun
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.mutations.feeding import Jaws
from eatgrow.rules.evolve.mutations.mutation import Carrier, Figure, Fusion, move_prop
from eatgrow.rules.evolve.run import journey_of
from eatgrow.rules.geometry import bearing, gap, point_from, vector
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.twists.power_ups import attract_food

VORTEX, BALL, TWIGS = "vortex", "cannonball", "twigs"


class Maelstrom(Fusion):
    """Mines drift to the player, and each that is eaten starts a vortex of food and prey."""

    parts, props = ("whirl", "gut"), (VORTEX,)
    seconds = Figure("lasts", (4,))
    mine_reach, mine_pull, reach, suction = 450, 260, 240, 380

    def act(self, carrier: Carrier) -> None:
        world, cell = carrier.world, carrier.cell
        for mine in world.mines:
            if gap(cell, mine) < self.mine_reach:
                mine.last_x, mine.last_y = mine.x, mine.y
                drag(mine, cell, self.mine_pull)
        if carrier.part("gut").was_used:
            carrier.report(IncidentKind.DASHED)
            spinning = carrier.props(VORTEX) or [
                carrier.lay(VORTEX, cell, cell.radius + self.reach)
            ]
            spinning[0].until = world.age + ARENA.steps(carrier.value(self.seconds))
        for vortex in carrier.props(VORTEX):
            move_prop(vortex, cell)
            if carrier.every():
                attract_food(world, cell, self.reach)
            for beast in carrier.creatures(Threat.PREY, cell, self.reach):
                drag(beast, cell, self.suction)


class Ironclad(Fusion):
    """Each mine eaten and each hit shrugged off forges a ball, which circles until it strikes."""

    parts, props = ("shell", "gut"), (BALL,)
    count = Figure("balls", (3,))
    share = Figure("shrinks", (0.4,))
    radius, orbit, orbit_rate, burst = 30, 105, -3.2, 120

    def digest(self, carrier: Carrier) -> None:
        world, cell, most = carrier.world, carrier.cell, carrier.value(self.count)
        balls = carrier.props(BALL)
        forged = carrier.part("gut").was_used or carrier.part("shell").was_used
        scale = journey_of(world).scale + 1
        is_new = carrier.recall(" armed") != scale  # Each scale begins with one ball.
        if (forged or is_new) and len(balls) < most:
            carrier.remember(scale, " armed")
            balls.append(carrier.lay(BALL, cell, self.radius))
        for index, ball in enumerate(balls):
            angle = index * math.tau / most + self.orbit_rate * world.age * ARENA.step_seconds
            move_prop(ball, point_from(cell, angle, cell.radius + self.orbit))
            if carrier.every(0.05) and carrier.creatures(Threat.DANGER, ball, 0):
                world.props.remove(ball)
                carrier.blast(ball, self.burst, carrier.value(self.share))


class Hypno(Fusion):
    """The lure entrances a hunter that is too big to eat, and the jaws open wide enough for it."""

    parts, wears_out = ("lure", "jaws"), True
    gape = Figure("gape", (2.3,))
    wait = Figure("wait", (14,))
    reach, seconds, drift = 300, 3, 110

    def set_traits(self, carrier: Carrier) -> None:
        if carrier.is_running(" trance"):
            carrier.player.traits.gape *= self._widening(carrier)

    def _widening(self, carrier: Carrier) -> float:
        return carrier.value(self.gape) / carrier.value(Jaws.gape)

    def act(self, carrier: Carrier) -> None:
        if carrier.is_running() or not carrier.every():
            return
        cell, gape = carrier.cell, carrier.player.traits.gape
        largest = cell.radius * gape * self._widening(carrier) / EAT_RATIO
        for beast in carrier.creatures(Threat.DANGER, cell, self.reach):
            if beast.stance is Stance.BY_SIZE and beast.radius <= largest:
                stun(carrier.world, beast, self.seconds)
                beast.vx, beast.vy = vector(bearing(beast, cell), self.drift)
                carrier.start(carrier.value(self.wait))
                carrier.start(self.seconds, " trance")
                carrier.report(IncidentKind.SHOCKED, beast)
                return


class Chameleon(Fusion):
    """From hiding, the tongue tears mouthfuls out of attackers."""

    parts = ("tongue", "cloak")
    reach = Figure("reach", (340,))
    share = Figure("shrinks", (0.25,))
    wait, morsel = 2.5, 0.04

    def act(self, carrier: Carrier) -> None:
        if carrier.player.traits.scent or carrier.is_running() or not carrier.every():
            return
        for beast in carrier.creatures(Threat.DANGER, carrier.cell, carrier.value(self.reach))[:1]:
            carrier.start(self.wait)
            carrier.report(IncidentKind.SNATCHED, beast)
            carrier.grow(self.morsel * carrier.richness * beast.radius**2)
            maim(carrier.world, beast, carrier.value(self.share))


class Nest(Fusion):
    """Keeping still builds a nest, which attackers cannot enter or strike into."""

    parts, props, wears_out = ("leaf", "young"), (TWIGS,), True
    seconds = Figure("lasts", (6,))
    wait = Figure("wait", (14,))
    room, settling, shove = 150, 0.5, 500

    def act(self, carrier: Carrier) -> None:
        cell = carrier.cell
        if not carrier.is_still:
            carrier.start(self.settling, " settling")
        elif not (carrier.is_running(" settling") or carrier.is_running()):
            carrier.start(carrier.value(self.wait))
            carrier.lay(TWIGS, cell, cell.radius + self.room, carrier.value(self.seconds))
            carrier.report(IncidentKind.DASHED)
        for nest in carrier.props(TWIGS):
            for beast in carrier.creatures(Threat.DANGER, nest, 0):
                stun(carrier.world, beast, 0.5)
                drag(beast, nest, -self.shove)


class Rampage(Fusion):
    """Each catch in a frenzy swells the player, until the frenzy runs out."""

    parts = ("frenzy", "jaws")
    most = Figure("swells", (0.5,))
    catches = 5  # that swell it the most

    def set_traits(self, carrier: Carrier) -> None:
        if not carrier.part("frenzy").is_running(" rush"):
            carrier.remember(0, " chain")
        chain = carrier.recall(" chain")
        carrier.player.traits.bulk *= 1 + carrier.value(self.most) * chain / self.catches

    def digest(self, carrier: Carrier) -> None:
        if carrier.catches and (chain := carrier.recall(" chain")) < self.catches:
            carrier.remember(chain + 1, " chain")
            carrier.report(IncidentKind.DASHED)
