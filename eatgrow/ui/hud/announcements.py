"""The calls and flashes that tell the viewer what has just happened to them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.commentary import Countdown, Crowned, FinaleBegan, Remark
from eatgrow.protocol.frame import Frame
from eatgrow.rules.events import (
    Eliminated,
    Event,
    Incident,
    IncidentKind,
    MineHit,
    PoweredUp,
    Ref,
)
from eatgrow.ui.field import colors
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.render import theme
from eatgrow.ui.render.effects import Effects, FloatingText, StreakText, TitleText
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import beast_text

CALL = TextStyle(48, theme.HIGHLIGHT, outline_width=4, drop=4)
FINALE_CALL = TextStyle(72, colors.GOLD, outline_width=5, drop=5)
LOSS = TextStyle(52, colors.DANGER, outline=theme.WHITE, outline_width=4)
POWER_NAME = TextStyle(34, outline_width=3.5, drop=3, tracking=0)
STREAKS = ("Double!", "Triple!", "Feeding frenzy!")


class Announcements(Effects):
    def __init__(self, parent: QGraphicsItem, field_view: FieldView, reduced_motion: bool) -> None:
        super().__init__(parent, reduced_motion)
        self.box = QRectF()  # the whole view
        self._field_view = field_view

    def react(self, event: Event | Remark) -> None:
        view = self._field_view
        frame, viewer = view.viewpoint.frame, view.viewpoint.viewer
        match event:
            case Eliminated(_, eater, streak) if streak > 1 and eater.is_cell_of(viewer):
                self._say(STREAKS[min(streak - 2, len(STREAKS) - 1)], CALL, 170, StreakText)
            case MineHit(_, victim, percent) if victim.is_cell_of(viewer):
                self.flash(self.box, colors.DANGER)
                self._say(f"-{percent}%", LOSS)
            case PoweredUp(kind, taker) if taker.is_cell_of(viewer):
                self._say(kind.title(), POWER_NAME)
            case Incident(kind, place, subject):
                self._call_out(kind, place, subject)
            case Crowned():
                self._say("You wear the crown!", POWER_NAME)
            case FinaleBegan():
                self._say(_finale_text(frame), FINALE_CALL, 180, TitleText)
            case Countdown(seconds):
                self._say(str(seconds), FINALE_CALL, 170)

    def _call_out(self, kind: IncidentKind, place: Ref, subject: str) -> None:
        boss = beast_text.BOSSES.get(subject)
        if kind is IncidentKind.PLAYER_WOUNDED and place.is_cell_of(
            self._field_view.viewpoint.viewer
        ):
            self.flash(self.box, colors.DANGER)
            self._say("Ouch!", LOSS)
        elif kind is IncidentKind.BOSS_VULNERABLE:
            self._say("Bite it!", CALL)
        elif (
            kind in (IncidentKind.MUTATED, IncidentKind.PARRIED) and subject in beast_text.MUTATIONS
        ):
            self._say(f"{beast_text.MUTATIONS[subject].name}!", POWER_NAME)
        elif kind is IncidentKind.REACHED_NEXT_SCALE and subject in beast_text.SCALES:
            self._say(beast_text.SCALES[subject].name, FINALE_CALL, 180, TitleText)
        elif boss and kind is IncidentKind.ARRIVED:
            self._say(boss.name, FINALE_CALL, -160, TitleText)
            self._say(boss.title, POWER_NAME, -225, TitleText)
        elif boss and kind is IncidentKind.ENRAGED:
            self._say(f"{boss.name} is furious!", CALL, 160)
        elif boss and kind is IncidentKind.BEATEN:
            self._say(f"{boss.name} is beaten!", FINALE_CALL, -160, TitleText)

    def _say(
        self,
        text: str,
        style: TextStyle,
        height: float = 110,
        effect: type[FloatingText] = FloatingText,
    ) -> None:
        above = self.box.center() - QPointF(0, height)
        self.take(effect).begin(above, text, style)


def _finale_text(frame: Frame) -> str:
    if frame.feasts():
        return "To the feast!"
    return "The big squeeze!" if frame.bounds.width < frame.field.side else "Time is running out!"
