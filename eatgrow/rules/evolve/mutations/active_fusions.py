"""Fusions whose power follows a press of Split or Eject."""

from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.moves import creatures_near, drag, maim
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind, Merged
from eatgrow.rules.evolve.mutations.feeding import YOUNG
from eatgrow.rules.evolve.mutations.mutation import Carrier, Figure, Fusion, herd, move_prop
from eatgrow.rules.geometry import Point, bearing, gap, point_from, vector
from eatgrow.rules.tempo import ARENA

FLAME, STINGER, DOUBLE, RIFT = "flame", "stinger", "ink_double", "rift_hole"


class Ram(Fusion):
    """A dash cannot be hurt, and bowls over every attacker in its way."""

    parts = ("dash", "spines")
    share = Figure("shrinks", (0.35,))
    seconds, reach, fling = 0.4, 45, 130

    def steer(self, carrier: Carrier, controls: Controls) -> Controls:
        if carrier.part("dash").was_used:
            carrier.start(self.seconds, " charge")
            carrier.shield(self.seconds)
        return controls

    def act(self, carrier: Carrier) -> None:
        for cell in carrier.player.cells if carrier.is_running(" charge") else ():
            for beast in carrier.creatures(Threat.DANGER, cell, self.reach):
                carrier.report(IncidentKind.STRUCK, beast)
                maim(carrier.world, beast, carrier.value(self.share))
                beast.vx, beast.vy = vector(bearing(cell, beast), self.fling)


class Rocket(Fusion):
    """A dash lights a burner, whose trail of fire scorches what follows."""

    parts, props = ("dash", "fins"), (FLAME,)
    boost = Figure("speed", (0.3,))
    seconds, flame_seconds, flame_radius, share = 1, 2.2, 44, 0.2

    def set_traits(self, carrier: Carrier) -> None:
        if carrier.part("dash").was_used:
            carrier.start(self.seconds, " burn")
        if carrier.is_running(" burn"):
            carrier.player.traits.haste *= 1 + carrier.value(self.boost)

    def act(self, carrier: Carrier) -> None:
        cell, flames = carrier.cell, carrier.props(FLAME)
        if carrier.is_running(" burn") and (not flames or gap(flames[-1], cell) > -cell.radius / 2):
            carrier.lay(FLAME, cell, self.flame_radius, self.flame_seconds)
        for flame in flames:
            if (carrier.world.age + flame.id) % 6 == 0:
                for beast in carrier.creatures(Threat.DANGER, flame, 0):
                    maim(carrier.world, beast, self.share)


class Pincushion(Fusion):
    """Puffing up fires quills all round."""

    parts = ("puff", "spines")
    reach = Figure("reach", (260,))
    share = Figure("shrinks", (0.2,))

    def act(self, carrier: Carrier) -> None:
        if carrier.part("puff").was_used:
            radius = carrier.cell.radius + carrier.value(self.reach)
            carrier.blast(carrier.cell, radius, carrier.value(self.share))


class Stingers(Fusion):
    """Ejecting sends a stinger from each baby, which seeks out an attacker or else prey."""

    parts, props, wears_out = ("young", "spit"), (STINGER,), True
    wait = Figure("wait", (6,))
    share = Figure("shrinks", (0.15,))
    radius, seconds, sight, pace = 30, 2, 600, 620

    def steer(self, carrier: Carrier, controls: Controls) -> Controls:
        if controls.eject and not carrier.is_running():
            carrier.start(carrier.value(self.wait))
            carrier.report(IncidentKind.DASHED)
            for young in carrier.props(YOUNG):
                carrier.lay(STINGER, young, self.radius, self.seconds)
        return controls

    def act(self, carrier: Carrier) -> None:
        for stinger in carrier.props(STINGER):
            targets = carrier.creatures(Threat.DANGER, stinger, self.sight)
            targets = targets or creatures_near(carrier.world, stinger, self.sight)
            target = targets[stinger.id % len(targets)] if targets else None
            way = bearing(stinger, target) if target else bearing(carrier.cell, stinger)
            move_prop(stinger, point_from(stinger, way, self.pace * ARENA.step_seconds))
            if target and gap(stinger, target) < 0:
                carrier.world.props.remove(stinger)
                maim(carrier.world, target, carrier.value(self.share))


class Decoy(Fusion):
    """The ink holds a double of the player. Attackers go for it, and the player is unseen."""

    parts, props = ("tail", "ink"), (DOUBLE,)
    seconds = Figure("lasts", (3.5,))
    reach, pull = 700, 330

    def set_traits(self, carrier: Carrier) -> None:
        if carrier.part("ink").was_used:
            carrier.lay(
                DOUBLE, carrier.cell, 1.2 * carrier.cell.radius, carrier.value(self.seconds)
            )
        if carrier.props(DOUBLE):
            carrier.player.traits.scent = 0

    def digest(self, carrier: Carrier) -> None:
        for double in carrier.props(DOUBLE):
            for beast in carrier.creatures(Threat.DANGER, double, self.reach):
                if beast.vx or beast.vy:
                    herd(beast, double, self.pull)


class Rift(Fusion):
    """A jump tears a hole where it began, which sucks creatures in and then bursts."""

    parts, props = ("blink", "bombs"), (RIFT,)
    reach = Figure("reach", (340,))
    share = Figure("shrinks", (0.3,))
    radius, seconds, suction, burst = 110, 1.1, 260, 170

    def steer(self, carrier: Carrier, controls: Controls) -> Controls:
        if carrier.part("blink").was_used:
            cell = carrier.cell
            carrier.lay(RIFT, Point(cell.last_x, cell.last_y), self.radius, self.seconds)
        return controls

    def act(self, carrier: Carrier) -> None:
        for rift in carrier.props(RIFT):
            reach = carrier.value(self.reach) - rift.radius
            for beast in creatures_near(carrier.world, rift, reach):
                if beast.vx or beast.vy:
                    drag(beast, rift, self.suction)
            if carrier.world.age == rift.until:
                carrier.blast(rift, self.burst, carrier.value(self.share))


class Thunderclap(Fusion):
    """Pieces that snap together let off a clap of thunder."""

    parts, wears_out = ("elastic", "spark"), True
    reach = Figure("reach", (300,))
    share = Figure("shrinks", (0.25,))
    wait = 3

    def act(self, carrier: Carrier) -> None:
        events, seat = carrier.world.events, carrier.player.id
        snapped = any(isinstance(each, Merged) and each.kept.owner == seat for each in events)
        if snapped and not carrier.is_running():
            carrier.start(self.wait)
            radius = carrier.cell.radius + carrier.value(self.reach)
            carrier.blast(carrier.cell, radius, carrier.value(self.share))
