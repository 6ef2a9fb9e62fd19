"""The shop: shelves of skins, trails and worlds, and a live preview of the one picked."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QButtonGroup

from eatgrow.audio.sounds import Sound
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import lifetime_totals
from eatgrow.profile.progress.road import total_xp
from eatgrow.profile.progress.wardrobe import buy_and_wear, can_buy, owns, worn
from eatgrow.rules.economy.road import MARKS
from eatgrow.rules.economy.shop import KINDS, PLAIN, TROPHIES, ShopItem, shelf
from eatgrow.rules.picture_skin import PICTURE, is_picture
from eatgrow.ui.features.shop import picture_text
from eatgrow.ui.features.shop.picture_tile import PictureTile
from eatgrow.ui.features.shop.preview import Costume, Preview
from eatgrow.ui.features.shop.swatches import Swatches
from eatgrow.ui.features.shop.tile import ShopTile
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group, centred, grid_box
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mission_text
from eatgrow.ui.text.color_names import color_name
from eatgrow.ui.text.formats import short_amount, shortfall
from eatgrow.ui.text.look_text import item_name
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.choices import RadioRow
from eatgrow.ui.widgets.labels import Label, Paragraph, Picture
from eatgrow.ui.widgets.page_slot import PageSlot
from eatgrow.ui.widgets.pager import Pager
from eatgrow.ui.widgets.popup import BUILD_STEP, Popup
from eatgrow.ui.widgets.tables import InsetPanel

FIRST_TILE = QRectF(-104, 273, 132, 128)
COLUMNS, TILE_GAP, PAGE_SIZE = 4, 8, 12
PAGER = centred(172, 701, 250, 48)
DETAIL_X = -292
COLORS_BOX = centred(DETAIL_X, 573, 328, 128)
NAME = TextStyle(33, theme.INK)
TROPHY_SHELF = "trophy"
OWN_PICTURE = ShopItem("skin", PICTURE)  # It is picked only while it is worn.


def still_needed(profile: Profile, item: ShopItem) -> list[str]:
    if item.stat:
        total, mark = item.stat
        return [mission_text.trophy_task(item), f"{lifetime_totals(profile)[total]} of {mark}"]
    if item.step:
        short = MARKS[item.step] - total_xp(profile)
        return [f"Reach step {item.step} of the road", f"{short:,} XP to go"]
    if (short := item.price - profile.coins) <= 0:
        return []
    lack = "You need 1 more coin" if short == 1 else f"You need {shortfall(short)} more coins"
    return [lack, "The daily bonus gives coins"]


def _takes_color(skin: str) -> bool:
    return skin == PLAIN or is_picture(skin)


def _items_on(kind: str) -> Sequence[ShopItem]:
    if kind == TROPHY_SHELF:
        return TROPHIES
    plain, *others = shelf(kind)
    return [plain, OWN_PICTURE, *others] if kind == "skin" else [plain, *others]


def _key_in_use(profile: Profile, kind: str) -> str:
    key = worn(profile, kind)
    return PICTURE if is_picture(key) else key


class ShopPopup(Popup):
    picture_requested = Signal()
    wide = True
    animated = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.context, "Shop")
        self._stage, self._account = stage, stage.account
        self._mixer = stage.mixer
        Picture(self, "coin", centred(-432, 226, 50, 50))
        self.coins = Label(self, "", theme.POPUP_HEADING, QRectF(-398, 200, 200, 52), LEFT)
        self.preview = Preview(self, centred(DETAIL_X, 366, 322, 178))
        self._name = Label(self, "", NAME, centred(DETAIL_X, 483, 322, 44))
        InsetPanel(self, COLORS_BOX)
        self._color_note = Label(self, "", theme.CARD_TEXT, centred(DETAIL_X, 528, 296, 24))
        dots = COLORS_BOX.adjusted(10, 30, -10, -6)
        self._swatches = Swatches(self, stage.light_palette, dots, self._choose_hue)
        self._needs = Group(self)
        self.action = PillButton(self, "take", "", centred(DETAIL_X, 682, 290, 72), "green")
        self.action.clicked.connect(self._take)
        names = {kind: f"{kind.title()}s" for kind in KINDS} | {TROPHY_SHELF: "Trophies"}
        self._tabs = RadioRow(self, names, QRectF(-190, 202, 606, 60), self._open_shelf)
        self._shelves = PageSlot(self, stage.context)
        self._items: Sequence[ShopItem] = ()
        self.pager = Pager(self, PAGER, self._open_page)
        self._shown = ChangeDetector()
        self.tiles: list[ShopTile] = []

    def build(self) -> Job:
        self._open_shelf(KINDS[0])
        yield 0
        self.refresh(0)
        yield BUILD_STEP
        yield from self._swatches.build(self._account.profile.hue)

    def refresh(self, seconds: float) -> None:
        if not self.tiles:
            return
        account, item = self._account, self.picked
        if self._shown.changed(account.profile, item, self.tiles):
            self._show_item(account.profile, item)
        self.preview.show_costume(self._costume, seconds)

    def _take(self) -> None:
        if not self.tiles:
            return
        if can_buy(self._account.profile, self.picked):
            self._mixer.play(Sound.COIN)
        buy_and_wear(self._account, self.picked)

    def _choose_hue(self, hue: int) -> None:
        """Most skins keep their own colours, so the preview then shows the plain cell."""
        self._account.change(hue=hue)
        if not _takes_color(self._costume.skin):
            self._open_shelf("skin", PLAIN)

    def step_wheel(self, step: int) -> None:
        if self.tiles and 0 <= self.pager.page + step < self.pager.count:
            self._open_page(self.pager.page + step)

    def _open_shelf(self, kind: str, key: str = "") -> None:
        """Opens it at the look with this key, or else at the one in use."""
        self._tabs.show_chosen(kind)
        profile = self._account.profile
        self._items = items = _items_on(kind)
        keys = {each: key or _key_in_use(profile, each) for each in KINDS}
        self._pick(next((item for item in items if item.key == keys[item.kind]), items[0]))
        self._open_page(items.index(self.picked) // PAGE_SIZE)

    def _open_page(self, page: int) -> None:
        self.pager.show_page(page, math.ceil(len(self._items) / PAGE_SIZE))
        self._shelves.turn_to(sheet := Group(self._shelves))
        self.tiles = []
        group = QButtonGroup(sheet)
        items = self._items[page * PAGE_SIZE :][:PAGE_SIZE]
        for index, item in enumerate(items):
            box = grid_box(FIRST_TILE, index, COLUMNS, TILE_GAP)
            if item == OWN_PICTURE:
                door = PictureTile(sheet, box, self._stage)
                door.on_click(lambda: self.leave(self.picture_requested.emit))
                continue
            tile = ShopTile(sheet, item, box, self._account)
            group.addButton(tile.backing_widget)
            self.tiles.append(tile.on_click(partial(self._pick, item)))
        if self.picked not in items:
            self._pick(items[0])

    def _pick(self, item: ShopItem) -> None:
        self.picked = item

    def _show_item(self, profile: Profile, item: ShopItem) -> None:
        self.coins.set_text(short_amount(profile.coins))
        self._name.set_text(picture_text.TITLE if item == OWN_PICTURE else item_name(item))
        for tile in self.tiles:
            tile.backing_widget.setChecked(tile.item == item)
            tile.show_state()
        self._costume = self._trying_on(item)
        self._swatches.show_chosen(profile.hue)
        color = f"Your color: {color_name(profile.hue, profile.color_blind)}"
        plain = _takes_color(self._costume.skin)
        self._color_note.set_text(color if plain else "Colors are for the Plain skin")
        needs = [] if owns(profile, item) else still_needed(profile, item)
        self._needs.discard()
        box = centred(DETAIL_X, 680, 328, 68)
        self._needs = Paragraph(self, "\n".join(needs), theme.POPUP_SMALL, box)
        self.action.setVisible(not needs)
        wearing = _key_in_use(profile, item.kind) == item.key
        buy = f"Buy for {short_amount(item.price)}"
        self.action.set_text(buy if can_buy(profile, item) else "In Use" if wearing else "Use")
        self.action.set_color("wood" if wearing else "green")

    def _trying_on(self, item: ShopItem) -> Costume:
        profile = self._account.profile
        keys = {kind: worn(profile, kind) for kind in KINDS}
        if item != OWN_PICTURE:
            keys[item.kind] = item.key
        style = FieldStyle.of(profile, keys["world"])
        return Costume(keys["skin"], keys["trail"], style, profile.hue)
