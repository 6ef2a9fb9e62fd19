"""The card on which the people at this computer change how they appear in a room."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.online.session import Session
from eatgrow.profile.online_party import OnlineParty
from eatgrow.protocol.spec import Person
from eatgrow.ui.features.together.card import (
    CAPTIONS,
    CARD,
    HANDICAP_NAMES,
    ROWS,
    add_portrait,
    body_name,
    draw_card,
    portrait_of,
    row_box,
    skin_name,
)
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.hud.pins import person_color
from eatgrow.ui.input.devices import device_name
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group, PaintedObject, centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.color_names import color_name
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.dial import Dial
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.rows import Switch

WATCH_ROW = 4
PLAYERS = centred(123, 435, 210, 46)
LIST_TOP, LIST_PITCH = 102, 70


class OwnCard(PaintedObject):
    """Its position is its upper left corner. Several people have their cards elsewhere."""

    def __init__(
        self,
        parent: QGraphicsItem,
        stage: Stage,
        session: Session,
        party: OnlineParty,
        change_players: Action | None,
    ) -> None:
        super().__init__(parent, CARD if change_players else CARD.adjusted(0, 0, 0, -48))
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._stage, self._session, self._party = stage, session, party
        self._picture = Group(self)
        self._shown, self._watching = ChangeDetector(), ChangeDetector()
        self._dials: dict[str, Dial] = {}
        if party.is_alone:
            self._add_choices()
        else:
            Label(self, "At this computer", theme.CARD_TITLE, centred(123, 38, 210, 30))
        self.watch = Switch(self, "watch", "Watch", row_box(WATCH_ROW))
        self.watch.on_click(lambda: session.set_watching(self.watch.backing_widget.isChecked()))
        self.players: PillButton | None = None
        if change_players:
            label = "Add Players" if party.is_alone else "Change Players"
            self.players = PillButton(self, "players", label, PLAYERS, "blue").on_click(
                change_players
            )
        self.refresh()

    def refresh(self) -> None:
        party, palette = self._party, self._stage.light_palette
        if self._watching.changed(watching := any(each.watching for each in self._session.own)):
            self.watch.backing_widget.setChecked(watching)
        game = party.in_teams, party.evolves
        if not self._shown.changed(self._stage.account.profile, self._session.own, game):
            return
        seated = [each.person for each in self._session.own]
        people = [party.as_seated(self._seated)] if self._dials else seated or party.people()
        self._picture.discard()
        self._picture = Group(self)
        self._color = person_color(people[0], palette)
        if self._dials:
            self._show_choices(people[0])
        else:
            self._list(people)
        self.update()

    def draw(self, painter: QPainter) -> None:
        draw_card(painter, self.box, self._color)

    @property
    def _seated(self) -> Person:
        return next((each.person for each in self._session.own), Person())

    def _add_choices(self) -> None:
        account = self._stage.account
        self.name = name = NameField(self, "name", "Your name", row_box(0), account.profile.name)
        name.field.setPlaceholderText(self._party.stand_in)
        name.edited.connect(lambda text: account.change(name=text))
        for setting, caption in CAPTIONS.items():
            box, turn = row_box(ROWS[setting]), partial(self._turn, setting)
            self._dials[setting] = Dial(self, setting, caption, box, turn)

    def _turn(self, setting: str, step: int) -> None:
        self._party.turn_own(self._seated, setting, step)
        self._shown = ChangeDetector()
        self.refresh()

    def _show_choices(self, person: Person) -> None:
        dials, palette = self._dials, self._stage.light_palette
        dials["hue"].show_value(color_name(person.hue or 0, palette.color_blind))
        dials["skin"].show_value(skin_name(person))
        dials["handicap"].show_value(HANDICAP_NAMES[person.handicap])
        dials["team"].show_value("Any" if person.team is None else mode_text.TEAMS[person.team])
        dials["handicap"].setVisible(self._party.offers_helping_hand and not self._party.evolves)
        dials["body"].show_value(body_name(person))
        dials["body"].show_arrows(len(self._party.options("body")) > 1)
        dials["body"].setVisible(self._party.evolves)
        dials["team"].setVisible(self._party.in_teams)
        dials["hue"].setVisible(not self._party.in_teams)
        add_portrait(self._picture, person, palette)

    def _list(self, people: list[Person]) -> None:
        stage = self._stage
        for row, (person, device) in enumerate(zip(people, self._party.devices, strict=False)):
            y = LIST_TOP + row * LIST_PITCH
            look = look_of(portrait_of(person), stage.light_palette, named=False)
            portrait(self._picture, look, 48, y, 26)
            Label(self._picture, person.name, theme.CARD_TITLE, QRectF(86, y - 27, 146, 28), LEFT)
            held = device_name(device, stage.party_keys)
            Label(self._picture, held, theme.CARD_TEXT, QRectF(86, y + 3, 146, 22), LEFT)
