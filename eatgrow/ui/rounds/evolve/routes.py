"""The choice of a habitat at a crossroads."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import Identity
from eatgrow.rules.evolve.field_guide import met_in
from eatgrow.rules.evolve.novelty import left_in
from eatgrow.rules.evolve.scales import HABITATS, Habitat
from eatgrow.ui.field.bodies.cells import UNIT, CellPainter, look_of
from eatgrow.ui.field.colors import SCENERIES
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import draw_text, wrapped_evenly
from eatgrow.ui.render.items import centred, rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.evolve.dioramas import Actor, Diorama
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import beast_text, habitat_text
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.plates import draw_glossy
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.rows import draw_tile
from eatgrow.ui.widgets.shortcuts import Shortcuts

CARD = centred(0, 470, 446, 492)
PITCH = 464
MARGIN, SCENE_HEIGHT, SCENE_ZOOM = 12, 296, 0.46
NAME = TextStyle(46, outline_width=3.5, drop=3)
RULE = TextStyle(24, theme.INK, tracking=0)
GUARDIAN = TextStyle(21, theme.SOFT_INK, tracking=0)
NEWS = TextStyle(21, drop=1.5, outline="#3a1690", tracking=0)
NEWS_COLOR = "#7a45e8"
VOTER_RADIUS = 30
# The places and radii of the two special creatures, as shares of the scene.
SPECIALS = (0.85, 0.4, 0.105), (0.86, 0.72, 0.09)


def cast_of(habitat: Habitat, guardian_known: bool) -> list[Actor]:
    specials = zip(habitat.specials, SPECIALS, strict=False)
    return [
        *(Actor(kind, *place) for kind, place in specials),
        Actor(habitat.hunter, 0.15, 0.42, 0.125, "angry"),
        Actor(habitat.fry, 0.1, 0.73, 0.06),
        Actor(habitat.fry, 0.21, 0.68, 0.05),
        Actor(habitat.guardian, 0.5, 0.47, 0.225, known=guardian_known),
    ]


class RouteCard(Button):
    corner = 28

    def __init__(self, parent: QGraphicsItem, key: str, met: set[str], box: QRectF) -> None:
        habitat, words = HABITATS[key], habitat_text.HABITATS[key]
        super().__init__(parent, key, words.name, box)
        known, left = habitat.guardian in met, left_in(habitat, met)
        self._rule = words.rule
        self._guardian = "Its guardian is a mystery"
        if known:
            self._guardian = f"Guardian: {beast_text.BOSSES[habitat.guardian].name}"
        self._news = f"{left} left to discover" if left else "Fully explored"
        self._news_color = QColor(NEWS_COLOR if left else theme.SWITCH_OFF)
        self.show_value(". ".join((self._rule, self._guardian, self._news)))
        scene = self.face_box.adjusted(MARGIN, MARGIN, -MARGIN, 0)
        scene.setHeight(SCENE_HEIGHT)
        self.diorama = Diorama(
            SCENERIES[f"scale {key}"], scene, SCENE_ZOOM, cast_of(habitat, known)
        )
        self.voters: list[CellPainter] = []

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tile(self, painter)
        scene, x, width = self.diorama.box, box.center().x(), box.width() - 36
        self.diorama.fill(painter, window := rounded(scene, 19), self._pixel_scale)
        painter.strokePath(window, QPen(QColor(theme.SHADOW), 3))
        draw_text(painter, self.text, NAME, centred(x, scene.bottom() - 4, width, 66))
        lines = wrapped_evenly(self._rule, RULE, width)
        for index, line in enumerate(lines):
            y = scene.bottom() + 60 + 28 * (index - (len(lines) - 1) / 2)
            draw_text(painter, line, RULE, centred(x, y, width, 32))
        draw_text(painter, self._guardian, GUARDIAN, centred(x, box.bottom() - 76, width, 28))
        pill = centred(x, box.bottom() - 36, 250, 38)
        draw_glossy(painter, pill, pill.height() / 2, self._news_color)
        draw_text(painter, self._news, NEWS, pill.adjusted(14, 0, -14, 0))
        for index, voter in enumerate(self.voters):
            self._draw_vote(painter, voter, x + (2 * index - 1) * 172, box.bottom() - 48)

    def _draw_vote(self, painter: QPainter, voter: CellPainter, x: float, y: float) -> None:
        painter.save()
        painter.translate(x, y)
        painter.scale(VOTER_RADIUS / UNIT, VOTER_RADIUS / UNIT)
        voter.draw(painter)
        painter.restore()
        art.draw(painter, "tick", centred(x + 24, y - 26, 30, 30), self._pixel_scale)


def route_cards(parent: QGraphicsItem, stage: Stage, habitats: Sequence[str]) -> list[RouteCard]:
    met, middle = met_in(stage.account.profile.totals), (len(habitats) - 1) / 2
    return [
        RouteCard(parent, key, met, CARD.translated(PITCH * (index - middle), 0))
        for index, key in enumerate(habitats)
    ]


class RoutePopup(Popup):
    """Closing the popup pauses the run, and the choice comes back afterwards."""

    wide = needs_answer = reopens = True

    def __init__(
        self,
        stage: Stage,
        crossroads: Sequence[str],
        choose: Callable[[str], object],
        pause: Action,
        stays_open: bool = False,
    ) -> None:
        """With `stays_open` a press only votes, and the caller says when to `leave`."""
        super().__init__(stage.context, "Where Next?", on_dismiss=pause)
        self._stage = stage
        self.cards = route_cards(self, stage, crossroads)
        for card, key in zip(self.cards, crossroads, strict=True):
            vote = partial(choose, key)
            card.on_click(vote if stays_open else partial(self.leave, vote))
        self.default_button = self.cards[0]
        self._digits = Shortcuts({str(number): card for number, card in enumerate(self.cards, 1)})

    def build(self) -> Job:
        for card in self.cards:
            yield from card.diorama.prepare(self._stage.window.pixels_per_unit)

    def show_votes(self, votes: Mapping[int, str], cast: Sequence[Identity]) -> None:
        """Puts each person who has chosen on their card. Call it when the votes change."""
        palette = self._stage.light_palette
        for card in self.cards:
            seats = (seat for seat, key in votes.items() if key == card.objectName())
            card.voters = [look_of(cast[seat], palette, named=False) for seat in seats]
            card.update()

    def catch_key(self, stroke: KeyStroke) -> bool:
        if card := self._digits.find(stroke):
            card.press()
        return card is not None
