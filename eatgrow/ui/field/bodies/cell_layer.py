"""The cells in view. Each moves in every frame, and is refreshed up to 15 times a second."""

import math
from typing import cast

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import CellState, Identity
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.bodies import speed_of
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.events import Ref
from eatgrow.rules.geometry import Box
from eatgrow.ui.field.bodies import senses
from eatgrow.ui.field.bodies.attention import look_around
from eatgrow.ui.field.bodies.cell_labels import NameTag
from eatgrow.ui.field.bodies.cell_pictures import CellPictures
from eatgrow.ui.field.bodies.cells import CROWNED_REACH, PERSON_NAME, look_of
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.field.bodies.field_cell import REFRESH_SECONDS, FieldCell
from eatgrow.ui.field.bodies.signs import Sign, sign_of
from eatgrow.ui.field.bodies.swallowing import SwallowAnimations
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.scaled_view import ScaledView

MASS_STEP = 1.05  # A viewer whose mass changes by this factor has a new size.
MOST_SPOTLIT = 2  # In a swarm of pieces, the eye cannot follow each one's wobble.
MARGIN = 40  # world units around the view
FASTEST = 8  # times its own speed; a cell that moves faster has jumped, as in a replay's seek


def cells_near(frame: Frame, box: Box) -> list[CellState]:
    """Returns the cells of which anything, such as a crown, could show in the box."""
    left, top, right, bottom = box
    return [
        cell
        for contestant in frame.contestants
        for cell in contestant.cells
        if left - (reach := cell.radius * CROWNED_REACH + MARGIN) < cell.x < right + reach
        and top - reach < cell.y < bottom + reach
    ]


def _shown_radius(cell: CellState, frame: Frame) -> float:
    player = frame.players.get(cell.owner)
    return cell.radius * player.traits.bulk if player else cell.radius


class CellLayer(Group):
    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, style: FieldStyle) -> None:
        super().__init__(parent)
        self.items: dict[tuple[int, int], FieldCell] = {}  # by the cell's key
        self.shown: list[CellState] = []
        self.leader: int | None = None  # who wears the crown
        self.verdicts: dict[int, Expression] = {}  # the faces of those whose round is over
        self._viewpoint = viewpoint
        self._style = style
        self._cast = viewpoint.frame.cast
        self._pictures = CellPictures()
        self._time = self._last_time = 0.0  # the seconds shown, by this frame and by the last
        self._own = viewpoint.own
        self._viewers: list[tuple[int, int, bool, int]] = []
        self._swallowed = SwallowAnimations(viewpoint)

    def show_cells(self, lit: Box, pointer: QPointF | None, seconds: float) -> None:
        """Shows those that reach into the `lit` box. The viewer's eyes follow the `pointer`."""
        viewpoint, items = self._viewpoint, self.items
        frame, share = viewpoint.frame, viewpoint.stepper.fraction
        if frame.cast is not self._cast:
            self._change_cast(frame.cast)
        self._note_viewers(frame)
        window = cast(ScaledView, self.scene().views()[0])
        self._pictures.fit(viewpoint.screen_scale, window.uses_opengl)
        self.shown, due = cells_near(frame, lit), []
        now = self._time + seconds
        self._last_time, self._time = self._time, now
        for cell in self.shown:
            item = items.get((cell.owner, cell.id)) or self._add(cell)
            x, y = cell.last_x, cell.last_y
            item.move_to(x + (cell.x - x) * share, y + (cell.y - y) * share)
            if item.live or item.due_at <= now or not seconds:
                due.append((item, cell))
        if len(items) > len(self.shown):
            for key in items.keys() - {cell.key for cell in self.shown}:
                items.pop(key).discard()
        for item, cell in due:
            self._tend(item, cell, pointer, at_once=not seconds)
        self._pictures.redraw(seconds)
        self._swallowed.tick(seconds)

    def item_of(self, cell: Ref) -> FieldCell | None:
        """Returns a cell's item, if it is in view and large enough for its face to be seen."""
        item = self.items.get(cell.key) if cell.key else None
        if item is None or item.tiny:
            return None
        item.resting = False  # Something is about to happen to it.
        return item

    def swallow(self, cell: Ref, into: Ref) -> None:
        if item := self._take(cell):
            if not item.tiny:
                item.look.threat, item.mood.afraid = Threat.NEUTRAL, True
                item.mood.appetite = item.look.gape = 0.6
            item.leave(self._viewpoint.screen_scale)
            self._swallowed.add(item, into, self._style.reduced_motion)

    def merge(self, gone: Ref, kept: Ref) -> None:
        if item := self._take(gone):
            item.mood.feel(Expression.HAPPY, 1)
            item.leave(self._viewpoint.screen_scale)
            self._swallowed.melt(item, kept)

    def change_scale(self, style: FieldStyle, shrink: float) -> None:
        """Remakes the items in the new style, each as large as it was on screen."""
        self._style, self._pictures = style, CellPictures()
        for key, old in list(self.items.items()):
            radius = old.radius / shrink
            self.items.pop(key).discard()
            if cell := self._viewpoint.frame.cell(key):
                self._add(cell, radius)

    def _take(self, cell: Ref) -> FieldCell | None:
        """Takes a cell that is gone out of the layer's care."""
        return self.items.pop(cell.key, None) if cell.key else None

    def _change_cast(self, cast: tuple[Identity, ...]) -> None:
        """Drops the items of anyone who has been renamed or replaced, so that they are remade."""
        changed = {old.id for old, new in zip(self._cast, cast, strict=False) if old != new}
        for key in [key for key in self.items if key[0] in changed]:
            self.items.pop(key).discard()
        self._cast = cast

    def _note_viewers(self, frame: Frame) -> None:
        """A split, a shield or a new size changes who is prey, so it wakes every cell."""
        viewers = [frame.contestants[who] for who in self._viewpoint.own]
        state = [
            (each.id, len(each.cells), each.shielded, int(math.log(each.mass or 1, MASS_STEP)))
            for each in viewers
        ]
        if state != self._viewers:
            self._viewers, self._own = state, self._viewpoint.own
            for item in self.items.values():
                item.resting = False

    def _tend(
        self, item: FieldCell, cell: CellState, pointer: QPointF | None, at_once: bool
    ) -> None:
        """Moves its size, its shape and its face on, and refreshes its look when that is due."""
        now, viewpoint = self._time, self._viewpoint
        if due := item.due_at <= now or at_once:
            # A new cell takes a turn of its own, so that they are not all refreshed in one frame.
            turn = (cell.owner + cell.id) % 4 if item.due_at < 0 else 0
            item.due_at = now + REFRESH_SECONDS * (1 - turn / 3.5)
            if item.resting and not at_once:
                item.resting = item.has_looked = False
                return
        frame, on_screen = viewpoint.frame, viewpoint.screen_scale
        seconds, moved = now - item.tended_at, item.place - item.last_place
        item.tended_at, item.last_place = now, item.place
        item.grow(_shown_radius(cell, frame), seconds)
        changed = due and self._refresh(item, cell, pointer)
        if not item.tiny:
            pace = moved / (seconds * speed_of(cell.radius)) if seconds else 0
            item.jelly.walls = senses.wall_presses(item.place, item.radius, frame.bounds)
            changed |= item.animate(seconds, pace if abs(pace) < FASTEST else 0, on_screen)
        item.resting = not changed and cell.owner not in self._own

    def _refresh(self, item: FieldCell, cell: CellState, pointer: QPointF | None) -> bool:
        """Returns whether a change that takes several refreshes may be under way."""
        viewpoint, look, mood = self._viewpoint, item.look, item.mood
        frame = viewpoint.frame
        owner, who = frame.contestants[cell.owner], frame.cast[cell.owner]
        item.whole = whole = len(owner.cells) == 1
        largest, is_own = whole or cell is owner.largest, cell.owner in self._own
        if is_own:
            item.spotlit = len(owner.cells) <= MOST_SPOTLIT or mood.biting > 0
        item.own = largest and is_own
        # A rival looks around only half as often.
        item.has_looked = looks = is_own or not item.has_looked
        if who.safe_from and (who.is_person or (looks and not item.tiny)):
            self._lay_over_mates(item, who)
        if (player := frame.players.get(cell.owner)) and (player.mutations or look.mutations):
            look.mutations, look.spent = tuple(player.mutations), player.traits.spent
            item.cloak(not player.traits.scent)
        look.sign = Sign.LEADER if cell.owner == self.leader and largest else None
        if who.marked:
            look.sign = sign_of(who, viewpoint.source.spec)
        if self.verdicts:  # Nobody is a danger to anybody any more.
            look.shielded, look.threat = False, Threat.NEUTRAL
        else:
            look.shielded, look.threat = owner.shielded, viewpoint.threat_of(cell)
        mood.verdict = self.verdicts.get(cell.owner)
        changed = item.dress(viewpoint.screen_scale, named=largest)
        if (tag := item.name_tag) and (looks or tag.presence not in (0, 1)):
            changed |= tag.fade(self._has_room_for_name(item, tag))
        if not item.tiny:
            mood.dazed = owner.dazed
            item.jelly.touches = [] if whole else senses.touches(cell, owner.cells)
            if looks:
                pointer = pointer if cell.owner == viewpoint.viewer else None
                look_around(mood, cell, self.shown, viewpoint, pointer, bool(self.verdicts))
        return changed

    def _lay_over_mates(self, item: FieldCell, who: Identity) -> None:
        """Its mates are those who cannot eat it. The smaller lies on top, so that both show."""
        mates = [
            (other, self._cast[owner].is_person)
            for (owner, _), other in self.items.items()
            if owner in who.safe_from
            and owner != who.id
            and (other.radius, who.id) > (item.radius, owner)
            and abs(other.place - item.place) < other.radius + item.radius + MARGIN
        ]
        item.lie_over([each for each, _ in mates], [each for each, is_person in mates if is_person])

    def _has_room_for_name(self, item: FieldCell, tag: NameTag) -> bool:
        """Of two names that meet, the viewer's stays, or else the larger cell's."""
        middle = item.place + 1j * tag.drop
        for other in self.items.values():
            way = other.place - middle
            if abs(way) > tag.across + 2 * other.radius + tag.drop or other is item:
                continue
            if abs(complex(max(0, abs(way.real) - tag.across), way.imag)) < other.radius + tag.down:
                return False
            theirs = other.name_tag
            if (
                theirs
                and (other.own, other.radius) > (item.own, item.radius)
                and abs(way.real) < tag.across + theirs.across
                and abs(way.imag + theirs.drop) < tag.down + theirs.down
            ):
                return False
        return True

    def _add(self, cell: CellState, radius: float = 0) -> FieldCell:
        look = look_of(self._cast[cell.owner], self._style.palette)
        if self._cast[cell.owner].is_person and cell.owner != self._viewpoint.you:
            look.name_style = PERSON_NAME
        look.time = (cell.x + cell.y) % 7 + 0.2  # Cells must not all blink together.
        item = FieldCell(self, look, self._pictures, self._style.reduced_motion)
        item.last_place, item.tended_at = complex(cell.last_x, cell.last_y), self._last_time
        item.grow(radius or _shown_radius(cell, self._viewpoint.frame), 0)
        self.items[cell.key] = item
        return item
