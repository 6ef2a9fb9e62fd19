"""How to Play: the controls and the rules, in pictures."""

import sys

from PySide6.QtCore import QRectF

from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.classic import WIN_RADIUS
from eatgrow.rules.evolve.genome import BODIES, FUSIONS
from eatgrow.ui.features.help.sketch import Sketch
from eatgrow.ui.field.bodies.signs import Sign
from eatgrow.ui.input.keys import HALVES, STEERING, key_name
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred, grid_box
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.choices import Page, Tabs
from eatgrow.ui.widgets.labels import Paragraph
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import TilePanel

CARD_CAPTION = TextStyle(19, theme.INK, tracking=0)
COMMAND = "Cmd" if sys.platform == "darwin" else "Ctrl"
EMOTES = ("hello", "laugh", "oops", "well_played")
FIRST_CARD = QRectF(-460, 278, 300, 213)


class HelpPopup(Popup):
    wide = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.context, "How to Play")
        self._stage, self._keys = stage, stage.keys
        self._palette = stage.light_palette
        self._prey_color = "blue" if self._palette.color_blind else "green"
        pages = [
            Page("basics", "Basics", self._fill_basics),
            Page("arena", "Arena", self._fill_arena),
            Page("modes", "Modes", self._fill_modes),
            Page("evolve", "Evolve", self._fill_evolve),
            Page("rewards", "Rewards", self._fill_rewards),
            Page("together", "Together", self._fill_together),
            Page("online", "Online", self._fill_online),
            Page("controls", "Controls", self._fill_controls),
            Page("replays", "Replays", self._fill_replays),
            Page("editor", "Editor", self._fill_editor),
        ]
        Tabs(self, pages, centred(-16, 238, 904, 46))

    def _card(self, page: Group, caption: str) -> Sketch:
        box = grid_box(FIRST_CARD, len(page.childItems()), columns=3, gap=10)
        card = TilePanel(page, box)
        Paragraph(card, caption, CARD_CAPTION, box.adjusted(12, 144, -12, -8))
        sketch = Sketch(card, self._palette)
        sketch.setPos(box.center().x(), box.top() + 78)
        return sketch

    def _fill_basics(self, page: Group) -> None:
        card = self._card(page, f"In Classic, cover food to eat it. Reach size {WIN_RADIUS} to win")
        card.circle(-40, 48, "azure", "ME").circle(38, 17, "red").circle(92, 13, "green")
        card = self._card(page, "A mine shrinks you by the amount shown on it")
        card.circle(-50, 48, "azure", "ME").circle(50, 28, "black", "60%")
        card = self._card(page, "A round costs a life. Win, and you get it back")
        card.art(0, "heart_upright", 117, 100)
        card = self._card(page, "Every level has a goal and three stars to earn")
        card.art(-84, "star", 80, 80).art(0, "star", 80, 80).art(84, "star_empty", 80, 80)
        card = self._card(page, "In levels, chase the target and run from the skull")
        card.marked(-62, 34, 10, Threat.PREY, Sign.QUARRY)
        card.marked(58, 40, 8, Threat.DANGER, Sign.HUNTER)
        card = self._card(page, "Pick your color in the Shop. Colors are free")
        card.cell(-88, 36, 4).cell(0, 36, 10).cell(88, 36, 1)

    def _fill_arena(self, page: Group) -> None:
        card = self._card(page, f"If it glows {self._prey_color} and looks scared, you can eat it")
        card.hungry(-52, 52).cell(66, 34, 9, Threat.PREY)
        card = self._card(page, "If it glows red and bares its teeth, run!")
        card.cell(-78, 30).cell(44, 50, 8, Threat.DANGER)
        card = self._card(page, "The biggest wears the crown. Finish with it to win")
        card.mode("arena")
        card = self._card(page, "Split to lunge at prey. You'll join up again soon")
        card.cell(-98, 34).hungry(16, 34).cell(102, 23, 10, Threat.PREY)
        card = self._card(page, "Eject mass to shoot a mine into a giant")
        card.cell(-116, 23).circle(-72, 10, "azure").mine(-18).cell(84, 46, 8, Threat.DANGER)
        card = self._card(page, "A mine in a red ring is aimed at you. Shoot it back!")
        card.aimed_mine(22, -90).cell(-92, 42).cell(112, 20, 1)

    def _fill_modes(self, page: Group) -> None:
        card = self._card(page, "At 0:30 in Arena, the walls close in and it rains gold")
        card.art(-112, "closing", 52, 104).cell(-34, 36).art(76, "coins", 122, 80)
        card = self._card(page, "Finish high in League to move up. Rivals hold grudges")
        card.art(-84, "league_river", 92, 92).cell(14, 36, skin="fang").cell(98, 30, skin="vixen")
        self._card(page, "In Teams, eject at a teammate to feed them").mode("teams")
        self._card(page, "In Last One Standing, nobody comes back").mode("survival")
        card = self._card(page, "In levels, grab a speed boost, a magnet or a shield")
        for x, kind in ((-88, "speed"), (0, "magnet"), (88, "shield")):
            card.art(x, f"power_{kind}", 76, 76)
        card = self._card(page, "Daily brings a new challenge and three missions")
        card.art(-50, "medal", 92, 92).art(52, "xp", 76, 76)

    def _fill_evolve(self, page: Group) -> None:
        card = self._card(page, f"Creatures glow too. Run from red, and eat {self._prey_color}")
        card.beast(-66, "shark", 42, Threat.DANGER).beast(78, "sardine", 26, Threat.PREY)
        card = self._card(page, "Get off red ground. Every hit shrinks you")
        card.lane(-84, 84, 36).beast(-84, "beetle", 34)
        card = self._card(page, "You have six slots for mutations. Fuse two to free one")
        card.mutant(-76, 34, *FUSIONS["ram"]).art(0, "button_play", 34, 34).mutant(80, 38, "ram")
        card = self._card(page, f"Every boss has a weakness. Bite when it glows {self._prey_color}")
        card.beast(0, "boulder", 43, Threat.PREY)
        card = self._card(page, "Beat a guardian, then choose where to go next")
        card.beast(-72, "frog", 38).beast(72, "spider", 38)
        card = self._card(page, "Playing as two? Stay by a friend's egg to hatch it")
        card.mutant(-52, 42, "jaws", "fins").egg(66, 0)

    def _fill_rewards(self, page: Group) -> None:
        card = self._card(page, "Playing earns XP, and playing well earns more")
        card.art(-50, "trophy", 92, 92).art(52, "xp", 84, 84)
        card = self._card(page, "Each step of the Reward Road gives you a new look")
        card.art(-92, "xp", 64, 64).cell(-4, 36, skin="berry").cell(88, 40, skin="lion")
        card = self._card(page, "The daily bonus gives coins, which buy looks in the Shop")
        card.art(-62, "coins", 122, 80).cell(72, 42, skin="cat")
        card = self._card(page, "Drop a photo on the menu to wear it. Only you see it")
        card.art(-30, "add_picture", 104, 104).art(56, "pointer", 48, 72)
        card = self._card(page, "Evolve's field guide fills up with all that you meet")
        card.beast(-84, "penguin", 30).beast(0, "koi", 30).art(88, "lock", 56, 56)
        card = self._card(page, "Feats in Evolve unlock new bodies to start with")
        for x, body in zip((-88, 0, 88), BODIES, strict=False):
            card.mutant(x, 28, body)

    def _fill_together(self, page: Group) -> None:
        card = self._card(page, "Two can share a keyboard. The lobby shows your keys")
        keys = self._stage.party_keys
        for half, x in zip(HALVES, (-72, 72), strict=True):
            card.steering(x, [key_name(keys[f"{half}.{way}"]) for way in STEERING], 42)
        card = self._card(page, "On a gamepad, A splits and X ejects")
        card.art(-58, "gamepad", 146, 104).pad_button(52, "A").pad_button(110, "X")
        card = self._card(page, "When you're all close, you share one big view")
        card.view(-113, 52, 0).view(-59, 52, 7).cell(-113, 16, 0).cell(-59, 16, 7)
        card.art(-6, "button_play", 38, 38).view(80, 118).cell(56, 19, 0).cell(104, 19, 7)
        card.setScale(0.95)
        card = self._card(page, "A helping hand gives a new player a head start")
        card.cell(-56, 30, 7).cell(44, 52, 0)
        card = self._card(page, "Out in Last One Standing? Haunt the rest with mines")
        card.ghost(-52, 44, "Boo").mine(56)
        card = self._card(page, "Score a point for each friend you beat, and one for a win")
        card.art(-50, "trophy", 96, 96).art(52, "medal", 88, 88)

    def _fill_online(self, page: Group) -> None:
        keys = self._keys
        card = self._card(page, "In Together, press Host Online and send the invite")
        card.cell(-84, 40, crowned=True).art(2, "button_play", 44, 44).cell(84, 40, 0)
        card = self._card(page, "To join, paste an invite, or pick a room near you")
        card.caps(COMMAND, "V")
        card = self._card(page, "Drop in at any time. If cut off, you have a minute to return")
        card.cell(-92, 32, 4).ghost(0, 40, "").cell(92, 32, 2)
        card = self._card(page, "Send an emote with a key, or with Y on a gamepad")
        for index, emote in enumerate(EMOTES):
            card.captioned(68 * index - 102, f"emote_{emote}", key_name(keys[emote]))
        card = self._card(page, "In Teams, ping a place to call your teammates there")
        card.captioned(-60, "ping", key_name(keys["ping"])).cell(52, 44, team=0)
        card = self._card(page, "Hold Tab for the scores. A pause stops nobody else")
        card.cap(-55, "Tab", 92, 92).art(56, "button_pause", 88, 88)

    def _fill_controls(self, page: Group) -> None:
        keys = self._keys
        card = self._card(page, "Steer with the mouse or keys").art(-104, "pointer", 48, 72)
        card.steering(36, [key_name(keys[way]) for way in STEERING], 60)
        for action, caption, side in (("split", "Split", "left"), ("eject", "Eject mass", "right")):
            card = self._card(page, caption)
            card.cap(-55, key_name(keys[action]), 92, 92).art(60, f"mouse_{side}", 70, 100)
        card = self._card(page, "On a touch screen, drag to steer and tap these buttons")
        for x, action in ((-88, "split"), (0, "eject"), (88, "pause")):
            card.art(x, f"button_{action}", 76, 76)
        card = self._card(page, "Pause, mute, go full screen and zoom")
        card.caps("Esc", key_name(keys["mute"]), "F11", "+")
        self._card(page, "Get around the menus").caps("Tab", "Enter", "Esc")

    def _fill_replays(self, page: Group) -> None:
        card = self._card(page, "Find your replays in Records. Star one to keep it")
        card.art(-50, "button_play", 88, 88).art(52, "star", 88, 88)
        card = self._card(page, "Race the ghost of your best run, or a friend's")
        card.cell(52, 48).ghost(-58, 44)
        card = self._card(page, "Quit any time, and continue the round from the menu")
        card.art(-50, "button_pause", 88, 88).art(52, "button_play", 88, 88)
        self._card(page, "Pause, rewind and skip ahead in a replay").caps("Space", "Left", "Right")
        self._card(page, "Play it slower or faster").caps("-", "+")
        self._card(page, "Follow another cell, or just click on it").caps("Up", "Down")

    def _fill_editor(self, page: Group) -> None:
        card = self._card(page, "To make a level, open Levels, then My Levels")
        card.cell(-90, 30).mine(0).beast(88, "nettle", 30)
        card = self._card(page, "Pick a tool, then click or drag on the field")
        card.art(-40, "pointer", 48, 72).art(44, "power_speed", 70, 70)
        card = self._card(page, "Try it for free. Beat it to get suggested star goals")
        card.art(-50, "button_play", 88, 88).art(52, "star", 88, 88)
        for caption, keys in (
            (f"Hold {COMMAND} to undo, duplicate or save", (COMMAND, "Z", "D", "S")),
            ("Select, move and delete with the keyboard", ("[", "]", "Arrows", "Del")),
            ("Share a level as text, or paste in a friend's", (COMMAND, "C", "V")),
        ):
            self._card(page, caption).caps(*keys)
