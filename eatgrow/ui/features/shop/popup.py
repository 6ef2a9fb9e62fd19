"""The shop: shelves of skins, trails and worlds, and a live preview of the one picked."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QButtonGroup

from eatgrow.audio.sounds import Sound
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import lifetime_totals
from eatgrow.profile.progress.wardrobe import buy_and_wear, can_buy, owns, worn
from eatgrow.rules.economy.shop import KINDS, TROPHIES, ShopItem, shelf
from eatgrow.ui.features.shop.preview import Costume, Preview
from eatgrow.ui.features.shop.tile import ShopTile, item_name
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group, centred, grid_box
from eatgrow.ui.render.watch import ChangeDetector
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mission_text
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.choices import RadioRow
from eatgrow.ui.widgets.labels import Label, Paragraph, Picture
from eatgrow.ui.widgets.popup import Popup

FIRST_TILE = QRectF(-104, 280, 132, 136)
COLUMNS, TILE_GAP = 4, 10
DETAIL_X = -292
TROPHY_SHELF = "trophy"


def still_needed(profile: Profile, ware: ShopItem) -> list[str]:
    totals = lifetime_totals(profile)
    if ware.stat:
        total, mark = ware.stat
        return [mission_text.trophy_task(ware), f"{totals[total]} of {mark}"]
    needs = [
        (totals["stars"] < ware.stars, f"{totals['stars']} of {ware.stars} stars"),
        (totals["days"] < ware.days, f"{totals['days']} of {ware.days} days played"),
        (profile.coins < ware.price, f"{short_amount(ware.price - profile.coins)} coins short"),
    ]
    return [text for lacking, text in needs if lacking]


class ShopPopup(Popup):
    wide = True
    animated = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.context, "Shop")
        self._account = stage.account
        self._mixer = stage.mixer
        Picture(self, "coin", centred(-432, 226, 50, 50))
        self.coins = Label(self, "", theme.POPUP_HEADING, QRectF(-398, 200, 200, 52), LEFT)
        self.preview = Preview(self, centred(DETAIL_X, 398, 322, 230))
        self._name = Label(self, "", theme.POPUP_HEADING, centred(DETAIL_X, 552, 322, 52))
        self._needs = Group(self)
        self.action = PillButton(self, "take", "", centred(DETAIL_X, 660, 290, 84), "green")
        self.action.clicked.connect(self._take)
        names = {kind: f"{kind.title()}s" for kind in KINDS} | {TROPHY_SHELF: "Trophies"}
        self._tabs = RadioRow(self, names, QRectF(-190, 202, 606, 60), self._open_shelf)
        self._shelf = Group(self)
        self._shown = ChangeDetector()
        self._open_shelf(KINDS[0])

    def refresh(self, seconds: float) -> None:
        account, ware = self._account, self.picked
        if self._shown.changed(account.profile, ware, self.tiles):
            self._show_item(account.profile, ware)
        self.preview.show_costume(self._costume, seconds)

    def _take(self) -> None:
        if can_buy(self._account.profile, self.picked):
            self._mixer.play(Sound.COIN)
        buy_and_wear(self._account, self.picked)

    def _open_shelf(self, kind: str) -> None:
        self._tabs.show_chosen(kind)
        self._shelf.discard()
        self._shelf = Group(self)
        self.tiles: list[ShopTile] = []
        group = QButtonGroup(self._shelf)
        wares = TROPHIES if kind == TROPHY_SHELF else shelf(kind)
        self._pick(wares[0])
        for index, ware in enumerate(wares):
            box = grid_box(FIRST_TILE, index, COLUMNS, TILE_GAP)
            tile = ShopTile(self._shelf, ware, box, self._account)
            group.addButton(tile.face)
            self.tiles.append(tile.on_click(partial(self._pick, ware)))
            if ware.key == worn(self._account.profile, ware.kind):
                self._pick(ware)

    def _pick(self, ware: ShopItem) -> None:
        self.picked = ware

    def _show_item(self, profile: Profile, ware: ShopItem) -> None:
        self.coins.set_text(short_amount(profile.coins))
        self._name.set_text(item_name(ware))
        for tile in self.tiles:
            tile.face.setChecked(tile.ware == ware)
            tile.show_state()
        self._costume = self._trying_on(ware)
        needs = [] if owns(profile, ware) else still_needed(profile, ware)
        self._needs.discard()
        box = centred(DETAIL_X, 650, 322, 124)
        self._needs = Paragraph(self, "\n".join(needs), theme.POPUP_NOTE, box)
        self.action.setVisible(not needs)
        wearing = worn(profile, ware.kind) == ware.key
        buy = f"Buy for {short_amount(ware.price)}"
        self.action.set_text(buy if can_buy(profile, ware) else "In Use" if wearing else "Use")
        self.action.set_color("wood" if wearing else "green")

    def _trying_on(self, ware: ShopItem) -> Costume:
        profile = self._account.profile
        keys = {kind: worn(profile, kind) for kind in KINDS} | {ware.kind: ware.key}
        return Costume(keys["skin"], keys["trail"], FieldStyle.of(profile, keys["world"]))
