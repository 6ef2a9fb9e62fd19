"""The choice of one mutation from three."""

from collections.abc import Callable, Sequence
from functools import partial

from eatgrow.protocol.bodies import Identity
from eatgrow.rules.evolve.genome import FUSIONS, Ranks
from eatgrow.ui.render.items import centred
from eatgrow.ui.rounds.evolve.cards import MutationCard
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.mutation_text import ButtonNames
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.shortcuts import Shortcuts

CARD = centred(0, 472, 296, 500)
PITCH = 308


class ChoicePopup(Popup):
    """Closing the popup pauses the run, and the choice comes back afterwards."""

    wide = needs_answer = reopens = True

    def __init__(
        self,
        stage: Stage,
        player: Identity,
        build: Ranks,
        offer: Sequence[str],
        choose: Callable[[str], object],
        pause: Action,
        buttons: ButtonNames,
    ) -> None:
        title = "Mutate!" if FUSIONS.keys().isdisjoint(offer) else "Mutate or Fuse!"
        super().__init__(stage.context, title, on_dismiss=pause)
        self.cards = []
        for index, key in enumerate(offer):
            box = CARD.translated(PITCH * (index - (len(offer) - 1) / 2), 0)
            card = MutationCard(self, stage.light_palette, player, build, key, box, buttons)
            self.cards.append(card.on_click(partial(self.leave, partial(choose, key))))
        self.default_button = self.cards[len(offer) // 2]
        self._digits = Shortcuts({str(number): card for number, card in enumerate(self.cards, 1)})

    def catch_key(self, stroke: KeyStroke) -> bool:
        if card := self._digits.find(stroke):
            card.press()
        return card is not None
