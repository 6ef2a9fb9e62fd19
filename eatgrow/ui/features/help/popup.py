"""How to Play: the controls and the rules, in pictures."""

from PySide6.QtCore import QRectF, Qt

from eatgrow.rules.arena.bodies import Standing
from eatgrow.rules.classic import WIN_RADIUS
from eatgrow.ui.features.help.illustration import Illustration
from eatgrow.ui.input.keys import KeyMap
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.choices import Tabs
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Paragraph
from eatgrow.ui.kit.motion import Motion
from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.kit.tables import Well

FIRST_CARD = QRectF(-460, 278, 300, 213)


class HelpPopup(Popup):
    wide = True

    def __init__(self, motion: Motion, keys: KeyMap, color_blind: bool) -> None:
        super().__init__(motion, "How to Play")
        self._keys = keys
        self._palette = theme.Palette(color_blind=color_blind)
        pages = {
            "Basics": self._fill_basics,
            "Arena": self._fill_arena,
            "Controls": self._fill_controls,
        }
        Tabs(self, motion, pages, centred(0, 232, 660, 60))

    def _card(self, page: Group, caption: str) -> Illustration:
        row, column = divmod(len(page.childItems()), 3)
        box = FIRST_CARD.translated(column * 310, row * 223)
        card = Well(page, box)
        Paragraph(card, caption, theme.CARD_CAPTION, box.adjusted(12, 144, -12, -8))
        sketch = Illustration(card, self._palette)
        sketch.setPos(box.center().x(), box.top() + 78)
        return sketch

    def _fill_basics(self, page: Group) -> None:
        card = self._card(page, "In Classic, cover food wholly to eat it")
        card.circle(-40, 48, "azure", "ME").circle(38, 17, "red").circle(92, 13, "green")
        card = self._card(page, "A mine takes the share that is written on it")
        card.circle(-50, 48, "azure", "ME").circle(50, 28, "black", "60%")
        self._card(page, f"Grow to size {WIN_RADIUS} to win").art(0, "trophy", 116, 116)
        card = self._card(page, "A round costs a life, and a win gives it back")
        card.art(0, "heart_upright", 117, 100)
        card = self._card(page, "Wins and the daily bonus pay for new looks")
        card.art(0, "coins", 168, 110)
        card = self._card(page, "Each level has a goal and three stars to earn")
        card.art(-84, "star", 80, 80).art(0, "star", 80, 80).art(84, "star_empty", 80, 80)

    def _fill_arena(self, page: Group) -> None:
        self._card(page, "Beads mean prey: eat it").cell(-55, 50).cell(65, 30, 9, Standing.PREY)
        self._card(page, "Spikes mean a threat: run").cell(-75, 30).cell(45, 50, 8, Standing.THREAT)
        card = self._card(page, "Split to lunge at prey. The pieces merge again")
        card.cell(-98, 34).cell(16, 34).cell(102, 21, 10, Standing.PREY)
        card = self._card(page, "Eject mass to push a mine into a giant")
        card.cell(-116, 23).circle(-72, 10, "azure").mine(-18).cell(84, 46, 8, Standing.THREAT)
        card = self._card(page, "Power-ups in levels: speed, magnet and shield")
        for x, kind in ((-88, "speed"), (0, "magnet"), (88, "shield")):
            card.art(x, f"power_{kind}", 76, 76)
        card = self._card(page, "Be the biggest when three minutes are up")
        card.cell(-50, 56).art(74, "trophy", 84, 84)

    def _fill_controls(self, page: Group) -> None:
        keys = self._keys
        card = self._card(page, "Steer with the pointer or with keys").art(-104, "pointer", 48, 72)
        for action, x, y in (("up", 0, -30), ("left", -62, 30), ("down", 0, 30), ("right", 62, 30)):
            card.key(x + 36, y, keys[action], 60)
        self._card(page, "Split").key(-55, 0, keys["split"], 92).art(60, "mouse_left", 70, 100)
        self._card(page, "Eject mass").key(-55, 0, keys["eject"], 92).art(
            60, "mouse_right", 70, 100
        )
        card = self._card(page, "By touch: a finger steers. Tap to split, eject, pause")
        for x, action in ((-88, "split"), (0, "eject"), (88, "pause")):
            card.art(x, f"button_{action}", 76, 76)
        card = self._card(page, "Pause, mute, full screen")
        card.key(-88, 0, Qt.Key.Key_Escape).key(0, 0, keys["mute"]).key(88, 0, Qt.Key.Key_F11)
        card = self._card(page, "In menus: move, press, go back")
        card.key(-88, 0, Qt.Key.Key_Tab).key(0, 0, Qt.Key.Key_Enter).key(88, 0, Qt.Key.Key_Escape)
