"""One person's place in the lobby. Its position is its upper left corner."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.party import Party
from eatgrow.protocol.outcome import Portrait
from eatgrow.protocol.spec import Person
from eatgrow.rules.economy.shop import ShopItem
from eatgrow.rules.picture_skin import without_id
from eatgrow.ui.features.together.device_guide import DeviceGuide
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.scenery.ground import blend
from eatgrow.ui.hud.pins import draw_number, person_color
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import draw_text, wrapped
from eatgrow.ui.render.items import Group, PaintedObject, centred, rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mode_text, mutation_text
from eatgrow.ui.text.color_names import color_name
from eatgrow.ui.text.look_text import item_name
from eatgrow.ui.widgets.buttons import ArtButton, Button
from eatgrow.ui.widgets.controls import Control
from eatgrow.ui.widgets.dial import Dial

CARD = QRectF(0, 0, 246, 470)
ROWS_TOP, ROW_PITCH, ROW_HEIGHT = 122, 58, 53
# The name is in row 0. The team takes the row of the colour, and the body that of the helping hand.
ROWS = {"hue": 1, "team": 1, "skin": 2, "handicap": 3, "body": 3}
HANDICAP_NAMES = ("None", "A little", "A lot", "Loads")
CAPTIONS = {
    "hue": "Color",
    "team": "Team",
    "skin": "Skin",
    "handicap": "Helping hand",
    "body": "Body",
}
GUIDE_TOP = 354
INVITATION = TextStyle(22, theme.CAPTION, tracking=0)


def portrait_of(person: Person) -> Portrait:
    return Portrait(person.name, person.shown_hue, person.skin, person.team, 0)


def skin_name(person: Person) -> str:
    return item_name(ShopItem("skin", without_id(person.skin)))


def body_name(person: Person) -> str:
    return mutation_text.MUTATIONS[person.body].name if person.body else "Plain"


def add_portrait(parent: QGraphicsItem, person: Person, palette: Palette) -> None:
    look = look_of(portrait_of(person), palette, named=False)
    cell = portrait(parent, look, 123, 66, 39 + 3 * person.handicap)
    if person.body:
        cell.wear([person.body])


def row_box(row: int) -> QRectF:
    return QRectF(12, ROWS_TOP + row * ROW_PITCH, 222, ROW_HEIGHT)


def draw_card(painter: QPainter, box: QRectF, color: QColor) -> None:
    card = rounded(box.adjusted(3, 3, -3, -3), 24)
    painter.fillPath(card, blend(theme.WHITE, color, 0.3))
    painter.strokePath(card, QPen(color.darker(115), 6))


class Card(PaintedObject):
    def __init__(self, parent: QGraphicsItem, stage: Stage, party: Party, device: str) -> None:
        super().__init__(parent, CARD)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.device, self.number = device, party.devices.index(device) + 1
        self.color = QColor()
        self._stage = stage
        self._party = party
        self._picture = Group(self)
        self._shown = ChangeDetector()
        DeviceGuide(self, stage, device).setPos(12, GUIDE_TOP)
        who, saved = f"Player {self.number}", party.typed_name(device)
        prefix = f"player_{self.number}"
        self.name = NameField(self, f"{prefix}.name", f"{who}: name", row_box(0), saved)
        self.name.field.setPlaceholderText(party.nickname_of(device))
        self.name.edited.connect(partial(party.rename, device))
        self.dials: dict[str, Dial] = {}
        for setting, caption in CAPTIONS.items():
            name, text = f"{prefix}.{setting}", f"{who}: {caption.lower()}"
            turn = partial(party.turn, f"{device}.{setting}")
            self.dials[setting] = Dial(self, name, text, row_box(ROWS[setting]), turn, caption)
        box = centred(218, 28, 40, 40)
        self.leave = ArtButton(self, f"{prefix}.leave", f"{who}: leave", box, "close")

    @property
    def controls(self) -> list[Control]:
        return [self.name, *(dial for dial in self.dials.values() if dial.isVisible())]

    def refresh(self) -> None:
        person, palette = self._party.person(self.device), self._stage.light_palette
        if not self._shown.changed(person, palette, evolves := self._party.evolves):
            return
        self.dials["hue"].show_value(color_name(person.hue or 0, palette.color_blind))
        self.dials["skin"].show_value(skin_name(person))
        self.dials["handicap"].show_value(HANDICAP_NAMES[person.handicap])
        self.dials["team"].show_value(mode_text.TEAMS[person.team or 0])
        self.dials["handicap"].setVisible(self._party.offers_helping_hand and not evolves)
        self.dials["body"].show_value(body_name(person))
        self.dials["body"].show_arrows(len(self._party.options("body")) > 1)
        self.dials["body"].setVisible(evolves)
        self.dials["team"].setVisible(person.team is not None)
        self.dials["hue"].setVisible(person.team is None)
        self._picture.discard()
        self._picture = Group(self)
        add_portrait(self._picture, person, palette)
        self.color = person_color(person, palette)
        self.update()

    def draw(self, painter: QPainter) -> None:
        draw_card(painter, CARD, self.color)
        painter.translate(32, 32)
        draw_number(painter, self.number, self.color, 18)


class EmptyCard(Button):
    """A free place. Its value lists the ways to join, and a click joins with the mouse."""

    corner = 24

    def __init__(self, parent: QGraphicsItem, number: int) -> None:
        label = f"Join as player {number} with the mouse"
        super().__init__(parent, f"join_{number}", label, CARD)
        self._closed_by = ""

    def close_for(self, reason: str) -> None:
        """With a reason it invites nobody, and says why."""
        self._closed_by = reason
        self.setEnabled(not reason)
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        card, x = rounded(box.adjusted(3, 3, -3, -3), 24), box.center().x()
        painter.fillPath(card, QColor(theme.HUD_PANEL).lighter(150 if self.hovered else 100))
        painter.strokePath(card, QPen(QColor(theme.HUD_EDGE), 3, Qt.PenStyle.DashLine))
        picture = centred(x, box.top() + 110, 84, 84)
        self.draw_art(painter, "lock" if self._closed_by else "button_plus", picture)
        title, lines = "Join in!" if self.value else "Empty seat", self.value.split(", ")
        if self._closed_by:
            title, lines = "No seat", wrapped(self._closed_by, INVITATION, 216)
        draw_text(painter, title, TextStyle(30), centred(x, box.top() + 196, 210, 40))
        for index, line in enumerate(lines):
            draw_text(painter, line, INVITATION, centred(x, box.top() + 246 + 38 * index, 216, 30))
