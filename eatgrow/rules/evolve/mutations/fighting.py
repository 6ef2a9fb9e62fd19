"""Mutations that attack creatures."""

from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.moves import creatures_near, maim, stun
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.mutations.mutation import Carrier, Mutation
from eatgrow.rules.geometry import Circle

INK, BOMB = "ink", "bomb"
BOMB_RADIUS, BLAST = 24, 170


class Spit(Mutation):
    slot = "eject"

    def act(self, carrier: Carrier) -> None:
        world = carrier.world
        for blob in [food for food in world.food.flying if food.pushes]:
            for beast in creatures_near(world, blob, 0)[:1]:
                maim(world, beast, carrier.by_rank(0.18, 0.26, 0.34))
                blob.pushes, blob.vx, blob.vy = False, blob.vx / 9, blob.vy / 9


class Dropping(Mutation):
    """Ejecting also leaves something behind."""

    slot, wears_out = "eject", True

    def steer(self, carrier: Carrier, controls: Controls) -> Controls:
        if controls.eject and not carrier.is_running():
            self.drop(carrier)
            carrier.report(IncidentKind.DASHED)
        return controls

    def drop(self, carrier: Carrier) -> None:
        raise NotImplementedError


class Ink(Dropping):
    def drop(self, carrier: Carrier) -> None:
        cell = carrier.cell
        carrier.start(carrier.by_rank(7, 6, 5))
        carrier.start(4.5, " lingers")
        carrier.world.add_prop(
            INK, Circle(cell.x, cell.y, cell.radius + carrier.by_rank(170, 220, 270))
        )

    def act(self, carrier: Carrier) -> None:
        world = carrier.world
        for cloud in world.props_of(INK):
            if not carrier.is_running(" lingers"):
                world.props.remove(cloud)
            for beast in creatures_near(world, cloud, 0) if carrier.every(0.1) else ():
                stun(world, beast, 0.6)


class Bombs(Dropping):
    def drop(self, carrier: Carrier) -> None:
        world, cell = carrier.world, carrier.cell
        carrier.start(1.5)
        world.add_prop(BOMB, Circle(cell.x, cell.y, BOMB_RADIUS))
        for old in world.props_of(BOMB)[: -carrier.by_rank(2, 4, 6)]:
            world.props.remove(old)

    def act(self, carrier: Carrier) -> None:
        world = carrier.world
        for bomb in world.props_of(BOMB) if carrier.every(0.05) else ():
            if carrier.creatures(Threat.DANGER, bomb, 20):
                world.props.remove(bomb)
                carrier.report(IncidentKind.STRUCK, Circle(bomb.x, bomb.y, BLAST))
                for beast in creatures_near(world, bomb, BLAST):
                    maim(world, beast, 0.4)


class Spines(Mutation):
    partner, wears_out = "dash", True

    def set_traits(self, carrier: Carrier) -> None:
        carrier.player.haste *= 0.93

    def act(self, carrier: Carrier) -> None:
        ramming = carrier.has("dash") and carrier.cell.lunge_x
        if ramming or not carrier.is_running():
            for beast in carrier.creatures(Threat.DANGER, carrier.cell, 25)[:1]:
                maim(carrier.world, beast, 0.3)
                if not ramming:
                    carrier.start(carrier.by_rank(9, 6, 4))


class Shock(Mutation):
    partner, wears_out = "young", True

    def act(self, carrier: Carrier) -> None:
        if carrier.every(0.1) and not carrier.is_running():
            arcs = 1 + carrier.player.mutations.get("young", 0)
            for beast in carrier.creatures(Threat.DANGER, carrier.cell, 150)[:arcs]:
                stun(carrier.world, beast, 2)
                carrier.start(carrier.by_rank(6, 4.5, 3))
                carrier.report(IncidentKind.SHOCKED, beast)
