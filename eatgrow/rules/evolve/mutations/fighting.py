"""Mutations that attack creatures."""

from eatgrow.rules.arena.beasts import Beast, threat_to
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.moves import creatures_near, maim, stun
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Deed
from eatgrow.rules.evolve.mutations.mutation import Host, Mutation
from eatgrow.rules.geometry import Circle

INK, BOMB = "ink", "bomb"
BOMB_RADIUS, BLAST = 24, 170


class Spit(Mutation):
    slot = "eject"

    def act(self, host: Host) -> None:
        world = host.world
        for blob in [food for food in world.food.flying if food.pushes]:
            for beast in creatures_near(world, blob, 0)[:1]:
                maim(world, beast, host.by_rank(0.18, 0.26, 0.34))
                blob.pushes, blob.vx, blob.vy = False, blob.vx / 9, blob.vy / 9


class Dropping(Mutation):
    """Ejecting also leaves something behind."""

    slot, wears_out = "eject", True

    def steer(self, host: Host, controls: Controls) -> Controls:
        if controls.eject and not host.is_running():
            self.drop(host)
            host.report(Deed.DASHED)
        return controls

    def drop(self, host: Host) -> None:
        raise NotImplementedError


class Ink(Dropping):
    def drop(self, host: Host) -> None:
        cell = host.cell
        host.start(host.by_rank(7, 6, 5))
        host.start(4.5, " lingers")
        host.world.add_prop(INK, Circle(cell.x, cell.y, cell.radius + host.by_rank(170, 220, 270)))

    def act(self, host: Host) -> None:
        world = host.world
        for cloud in [prop for prop in world.props if prop.kind == INK]:
            if not host.is_running(" lingers"):
                world.props.remove(cloud)
            for beast in creatures_near(world, cloud, 0) if host.every(0.1) else ():
                stun(world, beast, 0.6)


class Bombs(Dropping):
    def drop(self, host: Host) -> None:
        world, cell = host.world, host.cell
        host.start(1.5)
        world.add_prop(BOMB, Circle(cell.x, cell.y, BOMB_RADIUS))
        for old in [prop for prop in world.props if prop.kind == BOMB][: -host.by_rank(2, 4, 6)]:
            world.props.remove(old)

    def act(self, host: Host) -> None:
        world = host.world
        for bomb in [prop for prop in world.props if prop.kind == BOMB and host.every(0.05)]:
            if _threats(host, bomb, 20):
                world.props.remove(bomb)
                host.report(Deed.STRUCK, Circle(bomb.x, bomb.y, BLAST))
                for beast in creatures_near(world, bomb, BLAST):
                    maim(world, beast, 0.4)


class Spines(Mutation):
    partner, wears_out = "dash", True

    def shape(self, host: Host) -> None:
        host.player.haste *= 0.93

    def act(self, host: Host) -> None:
        ramming = host.has("dash") and host.cell.lunge_x
        if ramming or not host.is_running():
            for beast in _threats(host, host.cell, 25)[:1]:
                maim(host.world, beast, 0.3)
                if not ramming:
                    host.start(host.by_rank(9, 6, 4))


class Shock(Mutation):
    partner, wears_out = "young", True

    def act(self, host: Host) -> None:
        if host.every(0.1) and not host.is_running():
            arcs = 1 + host.player.mutations.get("young", 0)
            for beast in _threats(host, host.cell, 150)[:arcs]:
                stun(host.world, beast, 2)
                host.start(host.by_rank(6, 4.5, 3))
                host.report(Deed.SHOCKED, beast)


def _threats(host: Host, place: Circle, reach: float) -> list[Beast]:
    near = creatures_near(host.world, place, reach)
    return [each for each in near if threat_to(each, host.cell) is Threat.DANGER]
