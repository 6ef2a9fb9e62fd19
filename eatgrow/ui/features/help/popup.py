"""How to Play: the controls and the rules, in pictures."""

import sys

from PySide6.QtCore import QRectF

from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.classic import WIN_RADIUS
from eatgrow.ui.field.illustration import Illustration
from eatgrow.ui.input.keys import HALVES, key_name, spoken_key_name
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred, grid_box
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.choices import Page, Tabs
from eatgrow.ui.widgets.labels import Paragraph
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import InsetPanel

CARD_CAPTION = TextStyle(21, theme.INK, tracking=0)
COMMAND = "Cmd" if sys.platform == "darwin" else "Ctrl"
FIRST_CARD = QRectF(-460, 278, 300, 213)


class HelpPopup(Popup):
    wide = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.context, "How to Play")
        self._keys, self._party_keys = stage.keys, stage.party_keys
        self._palette = stage.light_palette
        pages = [
            Page("basics", "Basics", self._fill_basics),
            Page("arena", "Arena", self._fill_arena),
            Page("modes", "Modes", self._fill_modes),
            Page("evolve", "Evolve", self._fill_evolve),
            Page("together", "Together", self._fill_together),
            Page("controls", "Controls", self._fill_controls),
            Page("replays", "Replays", self._fill_replays),
            Page("editor", "Editor", self._fill_editor),
        ]
        Tabs(self, pages, centred(-20, 236, 896, 50))

    def _card(self, page: Group, caption: str) -> Illustration:
        box = grid_box(FIRST_CARD, len(page.childItems()), columns=3, gap=10)
        card = InsetPanel(page, box)
        Paragraph(card, caption, CARD_CAPTION, box.adjusted(12, 144, -12, -8))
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
        self._card(page, "Beads mean prey: eat it").cell(-55, 50).cell(65, 30, 9, Threat.PREY)
        self._card(page, "Spikes mean a threat: run").cell(-75, 30).cell(45, 50, 8, Threat.DANGER)
        card = self._card(page, "Split to lunge at prey. The pieces merge again")
        card.cell(-98, 34).cell(16, 34).cell(102, 21, 10, Threat.PREY)
        card = self._card(page, "Eject mass to push a mine into a giant")
        card.cell(-116, 23).circle(-72, 10, "azure").mine(-18).cell(84, 46, 8, Threat.DANGER)
        card = self._card(page, "Power-ups in levels: speed, magnet and shield")
        for x, kind in ((-88, "speed"), (0, "magnet"), (88, "shield")):
            card.art(x, f"power_{kind}", 76, 76)
        card = self._card(page, "A ringed mine is aimed at you: eject to knock it back")
        card.aimed_mine(22, -90).cell(-92, 42).cell(112, 20, 1)

    def _fill_modes(self, page: Group) -> None:
        self._card(page, "Arena: wear the crown when time is up").mode("arena")
        card = self._card(page, "At 0:30 the border closes, and gold rains")
        card.art(-112, "closing", 52, 104).cell(-34, 36).art(76, "coins", 122, 80)
        card = self._card(page, "League: places win points. Its regulars bear grudges")
        card.art(-84, "league_river", 92, 92).cell(14, 36, skin="fang").cell(98, 30, skin="vixen")
        self._card(page, "Teams: eject at a teammate to feed it").mode("teams")
        self._card(page, "Last One Standing: nobody comes back").mode("survival")
        card = self._card(page, "Three missions a day teach tricks, and pay")
        card.art(-50, "button_missions", 88, 88).art(52, "coin", 76, 76)

    def _fill_evolve(self, page: Group) -> None:
        card = self._card(page, "Creatures have the same beads and spikes")
        card.beast(-66, "shark", 42, Threat.DANGER).beast(78, "sardine", 26, Threat.PREY)
        card = self._card(page, "Red ground is about to be attacked. Get off it")
        card.lane(-84, 84, 36).beast(-84, "beetle", 34)
        card = self._card(page, "Choose mutations as you grow: six at the most")
        card.mutant(-66, 40, "lure", "jaws", "fins").mutant(66, 40, "shell", "dash", "young")
        card = self._card(page, "A wound takes mass. With too little, it is the end")
        card.beast(-56, "nettle", 42, Threat.DANGER).cell(70, 26)
        card = self._card(page, "Each boss has a weakness. Bite when you see beads")
        card.beast(0, "boulder", 43, Threat.PREY)
        card = self._card(page, "Beat a guardian, and what hunted you is food")
        card.mutant(-52, 44, "jaws", "spines").beast(80, "shark", 18, Threat.PREY)

    def _fill_together(self, page: Group) -> None:
        places = {"up": (0, -28), "left": (-58, 30), "down": (0, 30), "right": (58, 30)}
        keys = self._party_keys
        for half in HALVES:
            split, eject = (spoken_key_name(keys[f"{half}.{each}"]) for each in ("split", "eject"))
            card = self._card(page, f"{HALVES[half][0]} half: {split} splits, {eject} ejects")
            for way, (x, y) in places.items():
                card.key(x, y, key_name(keys[f"{half}.{way}"]), 56)
        card = self._card(page, "A gamepad works everywhere: A splits, X ejects")
        card.art(0, "gamepad", 160, 114)
        card = self._card(page, "A helping hand makes a close game of any two")
        card.cell(-56, 30, 7).cell(44, 52, 0)
        card = self._card(page, "Out of Last One Standing? Haunt it with mines")
        card.ghost(-52, 44, "Boo").mine(56)
        card = self._card(page, "A point for each friend you beat, and one for a win")
        card.art(-50, "trophy", 96, 96).art(52, "medal", 88, 88)

    def _fill_controls(self, page: Group) -> None:
        keys = self._keys
        card = self._card(page, "Steer with the pointer or with keys").art(-104, "pointer", 48, 72)
        for action, x, y in (("up", 0, -30), ("left", -62, 30), ("down", 0, 30), ("right", 62, 30)):
            card.key(x + 36, y, key_name(keys[action]), 60)
        for action, caption, side in (("split", "Split", "left"), ("eject", "Eject mass", "right")):
            card = self._card(page, caption)
            card.key(-55, 0, key_name(keys[action]), 92).art(60, f"mouse_{side}", 70, 100)
        card = self._card(page, "By touch: a finger steers. Tap to split, eject, pause")
        for x, action in ((-88, "split"), (0, "eject"), (88, "pause")):
            card.art(x, f"button_{action}", 76, 76)
        card = self._card(page, "Pause, mute, full screen, zoom (or the wheel)")
        card.keys("Esc", key_name(keys["mute"]), "F11", "+", side=66, pitch=70)
        self._card(page, "In menus: move, press, go back").keys("Tab", "Enter", "Esc")

    def _fill_replays(self, page: Group) -> None:
        card = self._card(page, "Watch a round again in Records. A star keeps it")
        card.art(-50, "button_play", 88, 88).art(52, "star", 88, 88)
        card = self._card(page, "Race the ghost of your best, or of a friend's replay")
        card.cell(52, 48).ghost(-58, 44)
        card = self._card(page, "A round is saved as you play. Continue it on the menu")
        card.art(-50, "button_pause", 88, 88).art(52, "button_play", 88, 88)
        self._card(page, "In a replay: pause, go back, go on").keys("Space", "Left", "Right")
        self._card(page, "Slower, faster").keys("-", "+")
        self._card(page, "Follow another cell, or just click on it").keys("Up", "Down")

    def _fill_editor(self, page: Group) -> None:
        card = self._card(page, "Make your own: Levels, My Levels, then New")
        card.cell(-90, 30).mine(0).beast(88, "nettle", 30)
        card = self._card(page, "Pick a tool, then click or drag on the field")
        card.art(-40, "pointer", 48, 72).art(44, "power_speed", 70, 70)
        card = self._card(page, "Try it for free. A win proves it, and suggests stars")
        card.art(-50, "button_play", 88, 88).art(52, "star", 88, 88)
        for caption, keys in (
            ("Undo, duplicate, save", (COMMAND, "Z", "D", "S")),
            ("By keys: select, move, delete", ("[", "]", "Arrows", "Del")),
            ("Copy a level as text, and Paste a friend's", (COMMAND, "C", "V")),
        ):
            self._card(page, caption).keys(*keys, side=66, pitch=70)
