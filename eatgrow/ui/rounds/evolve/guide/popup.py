"""A row of pages, the entries of one page, and what is known of one entry."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from eatgrow.profile.progress.contests import mark_read, unread_entries
from eatgrow.rules.evolve.field_guide import BEAT, ENTRIES, MET, met_in
from eatgrow.rules.evolve.scales import HABITATS
from eatgrow.ui.field.colors import SCENERIES
from eatgrow.ui.render import theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.items import Drawing, Group, centred, grid_box, rounded, square
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.evolve.dioramas import Diorama, draw_halo
from eatgrow.ui.rounds.evolve.entries import draw_entry, plain_look
from eatgrow.ui.rounds.evolve.guide.pages import PAGES, EntryTile, GuidePage
from eatgrow.ui.rounds.evolve.routes import cast_of
from eatgrow.ui.rounds.evolve.scenes import EXTRAS, draw_scene
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import guide_text
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.page_slot import PageSlot
from eatgrow.ui.widgets.plates import Bar
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import TilePanel

TABS, GRID, DETAIL = (
    QRectF(-462, 226, 924, 82),
    QRectF(-462, 362, 540, 296),
    QRectF(94, 320, 370, 402),
)
SCENE = QRectF(DETAIL.left() + 12, DETAIL.top() + 12, DETAIL.width() - 24, 176)
GAP = 8
FIGURE = TextStyle(20, drop=1.5, tracking=0)
NOTE = TextStyle(21, theme.INK, tracking=0)
UNKNOWN = "???"
BLANK_GROUND = "#a9dfe6"
MET_IN = "Runs in which you met it: {:,}"
RECORDS = {  # for the sorts of entry that are not met
    "Habitat": "Runs that came here: {:,}",
    "Mutation": "Runs in which you had it: {:,}",
    "Fusion": "Runs in which you made it: {:,}",
    "Starting body": "Runs with this body: {:,}",
}


class GuidePopup(Popup):
    """An entry is marked as new until the guide has once been open at its page."""

    wide = True

    def __init__(self, stage: Stage, back: Action | None = None) -> None:
        super().__init__(stage.context, "Field Guide", on_dismiss=back)
        self._stage, profile = stage, stage.account.profile
        self._totals, self._met = profile.totals, met_in(profile.totals)
        self._new, self._look = unread_entries(profile), plain_look(profile)
        self._tabs: dict[GuidePage, EntryTile] = {}
        self._tiles: dict[str, EntryTile] = {}
        self._sheets, self._details = (PageSlot(self, stage.context) for _ in range(2))
        self.page: GuidePage | None = None
        self.entry = ""

    def build(self) -> Job:
        for index, page in enumerate(PAGES):
            self._add_tab(page, index)
            yield 0
        bar = Bar(self, QRectF(GRID.left(), 668, GRID.width(), 28))
        bar.set_share(len(self._met) / len(ENTRIES))
        Label(self, f"{len(self._met)} of {len(ENTRIES)} discovered", FIGURE, bar.box)
        note = guide_text.next_unlock(self._totals)
        Label(self, note, theme.CARD_TEXT, bar.box.translated(0, 30))
        yield 0
        first = next((page for page in PAGES if self._new.intersection(page.entries)), PAGES[0])
        self._turn_to(first)

    def step_wheel(self, step: int) -> None:
        if self.page:
            self._turn_to(PAGES[(PAGES.index(self.page) + step) % len(PAGES)])

    def _add_tab(self, page: GuidePage, index: int) -> None:
        found = [key for key in page.entries if key in self._met]
        cover, count = (found or page.entries)[0], f"{len(found)}/{len(page.entries)}"
        box = grid_box(_first_box(TABS, len(PAGES), 1), index, len(PAGES), GAP)
        name = f"page_{page.name}"
        tab = EntryTile(self, name, f"Page {index + 1}", box, cover, self._look, bool(found), count)
        tab.show_value(f"{self._title_of(page)}, {count}")
        tab.reached.connect(partial(self._turn_to, page))
        self._tabs[page] = tab

    def _title_of(self, page: GuidePage) -> str:
        is_hidden = page.name in HABITATS and page.name not in self._met
        return "Somewhere Unexplored" if is_hidden else page.title

    def _turn_to(self, page: GuidePage) -> None:
        if page is self.page:
            return
        self.page, self.entry, self._tiles = page, "", {}
        self.default_button = self._tabs[page]  # The ring goes there if its tile is turned away.
        self._sheets.turn_to(sheet := Group(self._sheets))
        heading, found = QRectF(GRID.left() + 6, 316, 370, 40), self._met.intersection(page.entries)
        Label(sheet, self._title_of(page), theme.POPUP_TEXT, heading, LEFT)
        count = QRectF(GRID.right() - 156, 320, 150, 34)
        Label(sheet, f"{len(found)} of {len(page.entries)}", theme.POPUP_SMALL, count, RIGHT)
        first = _first_box(GRID, page.columns, page.rows)
        for index, key in enumerate(page.entries):
            self._add_tile(sheet, key, index, grid_box(first, index, page.columns, GAP))
        self._show_entry(max(page.entries, key=self._new.__contains__))
        mark_read(self._stage.account, found)
        unread = unread_entries(self._stage.account.profile)
        for each, tab in self._tabs.items():
            tab.show_state(each is page, not unread.isdisjoint(each.entries))

    def _add_tile(self, sheet: Group, key: str, index: int, box: QRectF) -> None:
        known = key in self._met
        caption = guide_text.entry_text(key).name if known else UNKNOWN
        text = caption if known else f"Undiscovered {index + 1}"
        tile = EntryTile(sheet, key, text, box, key, self._look, known, caption)
        tile.show_value(self._note_on(key))
        tile.reached.connect(partial(self._show_entry, key))
        self._tiles[key] = tile

    def _note_on(self, key: str) -> str:
        if key in self._met:
            return guide_text.entry_text(key).note
        return guide_text.hint_for(key, self._totals)

    def _show_entry(self, key: str) -> None:
        if key == self.entry:
            return
        self.entry = key
        for each, tile in self._tiles.items():
            tile.show_state(each == key, each in self._new)
        self._details.turn_to(detail := Group(self._details))
        name, sort, _ = guide_text.entry_text(key)
        if key not in self._met:
            name, sort = UNKNOWN, guide_text.sort_of(key)
        x, width = DETAIL.center().x(), DETAIL.width() - 36
        TilePanel(detail, DETAIL)
        self._add_scene(detail, key)
        Label(detail, name, theme.POPUP_TEXT, centred(x, 534, width, 40))
        Label(detail, sort, theme.CARD_TEXT, centred(x, 566, width, 24))
        Paragraph(detail, self._note_on(key), NOTE, centred(x, 634, width, 104))
        Label(detail, self._record_of(key), theme.CARD_TEXT, centred(x, 700, width, 24))

    def _record_of(self, key: str) -> str:
        if beaten := self._totals.get(BEAT + key):
            return f"Times beaten: {beaten:,}"
        runs = self._totals.get(MET + key)
        return RECORDS.get(guide_text.sort_of(key), MET_IN).format(runs) if runs else ""

    def _add_scene(self, detail: Group, key: str) -> None:
        """What lives in a habitat is shown there, once that has been reached."""
        assert self.page
        habitat, land, cast = HABITATS.get(self.page.name), None, []
        if habitat and habitat.key in self._met:
            if key == habitat.key:
                cast = [each for each in cast_of(habitat, True) if each.kind in self._met]
            land = Diorama(SCENERIES[f"scale {habitat.key}"], SCENE, 0.34, cast)
        draw = partial(self._draw_scene, key, land, bool(cast))
        Drawing(detail, SCENE.adjusted(-2, -2, 2, 2), draw, land.prepare if land else None)

    def _draw_scene(
        self, key: str, land: Diorama | None, has_cast: bool, painter: QPainter
    ) -> None:
        window, known = rounded(SCENE, 14), key in self._met
        if land:
            land.fill(painter, window, painter.deviceTransform().m11())
        else:
            painter.fillPath(window, QColor(BLANK_GROUND))
        if known and key in EXTRAS:
            self._look.mutations = (key,)
            draw_scene(painter, SCENE, self._look, key)
        elif not has_cast:
            middle = SCENE.center() + QPointF(0, 2)
            draw_halo(painter, middle, 86, 0.55)
            draw_entry(painter, key, square(middle, 78), self._look, known)
        painter.strokePath(window, QPen(QColor(theme.SHADOW), 3))


def _first_box(room: QRectF, columns: int, rows: int) -> QRectF:
    width, height = (room.width() + GAP) / columns - GAP, (room.height() + GAP) / rows - GAP
    return QRectF(room.left(), room.top(), width, height)
