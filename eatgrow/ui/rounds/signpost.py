"""A card beside a popup, for a newcomer who has not seen what else there is to play."""

from functools import partial

from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.widgets.cards import Card, CardButton
from eatgrow.ui.widgets.popup import Popup

X, Y = 428, 480  # Even the narrowest window has room here.
CARDS = {  # the pitch, picture and colour for each choice, and the size of that picture
    "try_level_1": ("Stars and bosses", "card_levels", "green", (160, 156)),
    "try_evolve": ("From a drop to the stars", "card_evolve", "teal", (216, 184)),
    "try_arena": ("30 hungry rivals", "card_arena", "orange", (160, 156)),
}
WIDTH = 196


class Signpost(Group):
    def __init__(self, popup: Popup, choice: Choice) -> None:
        super().__init__(popup)
        pitch, picture, color, size = CARDS[choice.name]
        card = Card(choice.label, pitch, picture, color)
        button = CardButton(self, choice.name, card, centred(0, 0, *size))
        button.on_click(partial(popup.leave, choice.action))
        self.setPos(X, Y)
        self.setScale(min(1, WIDTH / size[0]))
