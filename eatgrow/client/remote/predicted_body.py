"""One seat's cells or spook, moved ahead of the host by the rules' own functions."""

from msgspec import Struct

from eatgrow.client.remote.predicted_mutant import PredictedMutant
from eatgrow.client.remote.predicted_tornado import PredictedTornado
from eatgrow.protocol.frame import Field, Frame
from eatgrow.protocol.online.input_report import SeatReport
from eatgrow.protocol.online.inputs import Presses, due_presses
from eatgrow.rules.arena import mines, movement
from eatgrow.rules.arena.bodies import Body, Cell, Contestant, Food
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.rescue import EGG_SPEED
from eatgrow.rules.geometry import Box, Circle
from eatgrow.rules.modes.party_rules import HANDICAPS
from eatgrow.rules.modes.spooks import SPOOK_SPEED, move_spook
from eatgrow.rules.ranges import MAX_COUNT
from eatgrow.rules.twists.currents import carry
from eatgrow.rules.twists.fences import Barrier
from eatgrow.rules.twists.power_ups import HASTE


class Terrain:
    """What moves or stops a cell, apart from other cells."""

    def __init__(self, field: Field) -> None:
        self._currents = field.currents
        self._barrier = Barrier([Circle(*post) for post in field.posts]) if field.posts else None
        self.is_plain = not (field.currents or field.posts)

    def carry(self, body: Body, bounds: Box) -> None:
        if self._currents:
            carry(body, self._currents, bounds)

    def stop(self, body: Body, bounds: Box) -> None:
        if self._barrier:
            self._barrier.stop(body)
            movement.keep_inside(body, bounds)


class Deeds(Struct, frozen=True, gc=False):
    """What a seat did in one step."""

    halves: list[Cell]
    blobs: list[Food]
    merges: list[tuple[Cell, Cell]]  # the piece that has gone, and the one that was kept
    has_leapt: bool = False  # with a mutation that takes the place of splitting


class PredictedBody:
    def __init__(
        self, seat: int, frame: Frame, report: SeatReport, closing: float, terrain: Terrain
    ) -> None:
        """It starts as the host had it in a frame."""
        self.age, self.bounds = frame.age, frame.bounds
        self.splits, self.ejects = Presses(), Presses()
        self.player = _player_of(seat, frame, report)
        prop = None if self.player.cells else frame.spook_of(seat)
        self.spook = Body(prop.x, prop.y, prop.radius) if prop else None
        journey = frame.journey
        self.mutant = PredictedMutant(frame.players[seat], journey) if journey else None
        self._tornado = PredictedTornado(seat, frame) if journey else None
        self.scale = journey.scale if journey else 0
        self._hasted_until = frame.age + report.haste_left
        self._last_age = frame.age + frame.steps_left
        self._handicap = HANDICAPS[report.handicap]
        self._closing, self._terrain = closing, terrain

    def step(self, number: int, controls: Controls) -> Deeds:
        """Follows the order of the rules' step. Presses come from `splits` and `ejects`."""
        player = self.player
        if self.age >= self._last_age:
            for body in (self.spook,) if self.spook else player.cells:
                body.last_x, body.last_y = body.x, body.y
            return Deeds([], [], [])
        now = self.age = self.age + 1
        player.aim_x, player.aim_y = controls.aim
        split = eject = False
        if self.splits.waiting or self.ejects.waiting:
            split, eject = due_presses(self.splits, self.ejects, number, player, now)
        mutant, has_leapt = self.mutant, False
        if split and mutant and mutant.leap:
            split, has_leapt = False, mutant.try_to_leap(player, now, self.bounds)
        halves = movement.split(player, now) if split else []
        blobs = movement.eject(player, now) if eject else []
        bounds = self._close_border() if self._closing else self.bounds
        haste = HASTE if now <= self._hasted_until else 1.0
        dazed = mines.is_slowed(player, now, bounds)
        if mutant:
            mutant.move(player, now, bounds, mines.DAZED_PACE if dazed else None)
        else:
            movement.move(player, bounds, mines.DAZED_PACE if dazed else haste)
        if player.shield:
            player.shield -= 1
        merges = movement.settle_pieces(player, now, bounds) if len(player.cells) > 1 else []
        for cell in () if self._terrain.is_plain else player.cells:
            self._terrain.carry(cell, bounds)
            self._terrain.stop(cell, bounds)
        if self._tornado:
            self._tornado.act(player, now)
        if self.spook:
            move_spook(self.spook, player, bounds, EGG_SPEED if mutant else SPOOK_SPEED)
        player.update_mass_and_centre()
        return Deeds(halves, blobs, merges, has_leapt)

    def feed(self, cell_id: int, food_radius: float) -> None:
        pellet_worth = self.mutant.pellet_worth if self.mutant else self._handicap.nourishment
        worth = pellet_worth if food_radius == PELLET_RADIUS else 1
        for cell in self.player.cells:
            if cell.id == cell_id:
                cell.set_mass(cell.mass + worth * food_radius**2)
        self.player.update_mass_and_centre()

    def blast(self, cell_id: int, percent: int) -> None:
        for cell in self.player.cells:
            if cell.id == cell_id:
                loss = mines.damage(cell, percent) * (1 - self._handicap.cushion)
                cell.set_mass(cell.mass - loss)
        self.player.mined_at = self.age
        self.player.update_mass_and_centre()

    def _close_border(self) -> Box:
        (left, top, right, bottom), by = self.bounds, self._closing
        self.bounds = Box(left + by, top + by, right - by, bottom - by)
        return self.bounds


def _player_of(seat: int, frame: Frame, report: SeatReport) -> Contestant:
    seen, now = frame.contestants[seat], frame.age
    player = Contestant("", frame.cast[seat].hue, id=seat, x=seen.x, y=seen.y)
    player.splits_from, player.ejects_from = now + report.split_wait, now + report.eject_wait
    player.mined_at = now + report.daze_left - mines.DAZE
    player.shield = report.shield_left
    states = sorted(seen.cells, key=lambda each: each.id)
    for state, piece in zip(states, report.pieces, strict=True):
        cell = player.add_cell(state.x, state.y, piece.mass)
        cell.id, cell.merges_at = state.id, now + piece.merge_wait
        cell.vx, cell.vy = piece.pace_x * cell.speed, piece.pace_y * cell.speed
        cell.lunge_x, cell.lunge_y = float(piece.lunge_x), float(piece.lunge_y)
        # Whatever the host says, the ids of new halves stay in their range.
        player.cells_made = min(state.id + report.ids_skipped, MAX_COUNT // 2)
    player.update_mass_and_centre()
    return player
