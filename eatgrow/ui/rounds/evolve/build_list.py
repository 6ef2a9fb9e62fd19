"""A player's build as the pause lists it: what each part does, and which fusions are in reach."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import Identity, PlayerState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.evolve.genome import (
    FUSIONS,
    MAX_MUTATIONS,
    MUTATIONS,
    TOP_RANK,
    fusions_due,
    fusions_in_reach,
    in_slots,
)
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.items import Group, PaintedItem, grid_box, rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.evolve.cards import FUSING, draw_slots
from eatgrow.ui.text import card_text, mutation_text
from eatgrow.ui.text.mutation_text import ButtonNames
from eatgrow.ui.widgets.choices import RadioRow
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.tables import TilePanel

BESIDE_THE_PAUSE = QRectF(-470, 190, 476, 534)
HEADING, NAME = TextStyle(26, theme.INK, tracking=0), TextStyle(20, theme.INK, tracking=0)
DEED = TextStyle(16, theme.SOFT_INK, tracking=0)
FIGURE, TRICK = TextStyle(15, theme.INK, tracking=0), TextStyle(16, theme.CHOSEN, tracking=0)
REACH_HEADING, REACH = TextStyle(19, FUSING, tracking=0), TextStyle(16, FUSING, tracking=0)
PADDING, HEADING_HEIGHT, TALLEST_ROW, LINE, ICON = 16, 46, 76, 21, 68
TABS = QRectF(12, 9, 308, 42)  # from the corner of the list
MOST_IN_REACH = 6
STRIPE = "#ffe8a8"


class Slots(PaintedItem):
    used = 0

    def draw(self, painter: QPainter) -> None:
        draw_slots(painter, self.box, self.used, self.used, theme.SOFT_INK)


class Stripe(PaintedItem):
    def draw(self, painter: QPainter) -> None:
        painter.fillPath(rounded(self.box, 12), QColor(STRIPE))


class BuildList(TilePanel):
    def __init__(
        self,
        parent: QGraphicsItem,
        palette: Palette,
        player: Identity,
        state: PlayerState,
        pool: Sequence[str],
        box: QRectF,
        heading: str,
        buttons: ButtonNames | None,
    ) -> None:
        """With no `heading`, it leaves room for tabs."""
        super().__init__(parent, box)
        self._palette, self._player, build = palette, player, state.mutations
        self._buttons = buttons
        room = box.adjusted(PADDING, 8, -PADDING, -10)
        self._add_heading(heading, len(in_slots(build)), room)
        room.setTop(room.top() + HEADING_HEIGHT)
        room.setBottom(self._add_fusions(state, pool, room))
        if not build:
            Paragraph(self, "Eat and grow, and you will mutate", theme.POPUP_NOTE, room)
        height = min(TALLEST_ROW, room.height() / max(1, len(build)))
        # The order stays the same as ranks rise: the body, then fusions, then mutations.
        for index, key in enumerate(key for key in reversed(MUTATIONS) if key in build):
            row = QRectF(room.left(), room.top() + index * height, room.width(), height)
            if index % 2 == 0:
                Stripe(self, row.adjusted(-6, 0, 8, 0))
            self._add_row(key, build[key], row)

    def _add_heading(self, heading: str, used: int, room: QRectF) -> None:
        row = QRectF(room.left(), room.top(), room.width(), HEADING_HEIGHT - 6)
        free = MAX_MUTATIONS - used
        note = {0: "No free slots", 1: "1 free slot"}.get(free, f"{free} free slots")
        if heading:
            Label(self, heading, HEADING, row.adjusted(4, 0, -256, 0), LEFT)
            Label(self, note, DEED, row.adjusted(row.width() - 250, 0, -136, 0), RIGHT)
        Slots(self, row.adjusted(row.width() - 130, 8, 0, -8)).used = used

    def _add_row(self, key: str, rank: int, row: QRectF) -> None:
        words, look = mutation_text.MUTATIONS[key], look_of(self._player, self._palette, False)
        radius = 0.3 * min(ICON, row.height())
        portrait(self, look, row.left() + ICON / 2, row.center().y(), radius).wear([key])
        notes = [(mutation_text.gift_of(key, self._buttons), DEED)]
        if key in FUSIONS:
            notes.append((card_text.parts_of(key, rank), REACH))
        elif rank == TOP_RANK:
            notes.append((words.trick, TRICK))
        elif words.price:
            notes.append((words.price, DEED))
        height = min(LINE, (row.height() - 5) / (1 + len(notes)))
        top = row.center().y() - height * (1 + len(notes)) / 2
        line = QRectF(row.left() + ICON + 6, top, row.width() - ICON - 6, height)
        half = line.width() / 2
        Label(
            self, mutation_text.mutation_name(key, rank), NAME, line.adjusted(0, 0, -half, 0), LEFT
        )
        for figure in card_text.figures_of(key, rank)[:1]:
            Label(self, str(figure), FIGURE, line.adjusted(half, 0, 0, 0), RIGHT)
        for index, (text, style) in enumerate(notes, 1):
            Label(self, text, style, line.translated(0, index * height), LEFT)

    def _add_fusions(self, player: PlayerState, pool: Sequence[str], room: QRectF) -> float:
        """Lists them at the foot of the room, and returns where they begin."""
        build, words = player.mutations, mutation_text.MUTATIONS
        texts = [
            f"{words[key].name} is offered next"
            for key in fusions_due(build, player.fusions_offered)
        ]
        for key, part in fusions_in_reach(build, pool).items():
            texts.append(f"Add {words[part].name} for {words[key].name}")
        del texts[MOST_IN_REACH:]
        if not texts:
            return room.bottom()
        top = room.bottom() - LINE * ((len(texts) + 1) // 2)
        heading = QRectF(room.left() + 4, top - 26, room.width() - 8, 26)
        Label(self, "Fusions within reach", REACH_HEADING, heading, LEFT)
        first = QRectF(heading.left(), top, heading.width() / 2 - 4, LINE)
        for index, text in enumerate(texts):
            Label(
                self,
                text,
                DEED,
                grid_box(first, index % 2, 2, 8).translated(0, index // 2 * LINE),
                LEFT,
            )
        return heading.top() - 4


class Builds(Group):
    """The build of each person in a run. With two, each has a tab with their name."""

    def __init__(
        self,
        parent: QGraphicsItem,
        palette: Palette,
        frame: Frame,
        pool: Sequence[str],
        buttons: Mapping[int, ButtonNames],
        box: QRectF = BESIDE_THE_PAUSE,
        first_seat: int = 0,
    ) -> None:
        super().__init__(parent)
        heading = "Your build" if len(frame.players) == 1 else ""
        self.lists = {
            seat: BuildList(
                self, palette, frame.cast[seat], state, pool, box, heading, buttons.get(seat)
            )
            for seat, state in frame.players.items()
        }
        if len(names := {seat: frame.cast[seat].name for seat in self.lists}) > 1:
            self._tabs = RadioRow(self, names, TABS.translated(box.topLeft()), self._show, "build_")
            self._show(first_seat if first_seat in names else min(names))

    def _show(self, chosen: int) -> None:
        self._tabs.show_chosen(chosen)
        for seat, each in self.lists.items():
            each.setVisible(seat == chosen)
