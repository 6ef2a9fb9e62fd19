"""The field as one contestant sees it, with warning arrows, pins and announcements over it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Tune
from eatgrow.client.commentary import Commentator, Countdown, Crowned, FinaleBegan, Remark
from eatgrow.client.source import FrameSource
from eatgrow.profile.data import Profile
from eatgrow.protocol.frame import Frame
from eatgrow.rules.events import (
    Ate,
    Eaten,
    Event,
    Incident,
    IncidentKind,
    Kind,
    MineHit,
    PoweredUp,
    Ref,
)
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.glow import FinaleGlow
from eatgrow.ui.hud.pins import Pins
from eatgrow.ui.hud.warnings import Warnings
from eatgrow.ui.render import theme
from eatgrow.ui.render.draw_queue import DrawQueue
from eatgrow.ui.render.effects import Cheer, Effects, FloatingText, Proclamation
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import beast_text

CALL = TextStyle(48, theme.HIGHLIGHT, outline_width=4, drop=4)
FINALE_CALL = TextStyle(72, colors.GOLD, outline_width=5, drop=5)
LOSS = TextStyle(52, colors.DANGER, outline=theme.WHITE, outline_width=4)
POWER_NAME = TextStyle(34, outline_width=3.5, drop=3, tracking=0)
STREAKS = ("Double!", "Triple!", "Feeding frenzy!")


class PlayerView(Group):
    def __init__(
        self,
        parent: QGraphicsItem,
        source: FrameSource,
        viewer: int,
        stepper: Stepper,
        profile: Profile,
        queue: DrawQueue,
    ) -> None:
        super().__init__(parent)
        spec = source.spec
        self.viewpoint = Viewpoint(source, viewer, stepper, queue)
        self.commentator = Commentator(source.frame, viewer, spec.contest.has_places)
        style = FieldStyle.of(profile, spec.level.look if spec.level else None)
        self.field_view = FieldView(self, self.viewpoint, style)
        self.glow = FinaleGlow(self, style.reduced_motion)
        self.warnings = Warnings(self, self.field_view)
        self.pins = Pins(self, self.field_view)
        self.effects = Effects(self, style.reduced_motion)
        for item in (self.warnings, self.pins, self.effects):
            item.setZValue(1)  # above any instrument

    @property
    def frame(self) -> Frame:
        return self.viewpoint.frame

    @property
    def viewer(self) -> int:
        return self.viewpoint.viewer

    @property
    def in_finale(self) -> bool:
        return self.commentator.is_finale(self.frame)

    def tune(self, running: bool) -> Tune:
        """Returns the music. That of a boss or the finale plays only while the round runs."""
        journey = self.frame.journey
        if running and any(boss.health for boss in self.frame.bosses()):
            return Tune.BOSS
        if journey:
            return Tune[SCALES[journey.scale].key.upper()]
        return Tune.FINALE if running and self.in_finale else Tune.WALTZ

    def resize(self, width: float, height: float) -> None:
        self.field_view.width, self.field_view.height = width, height
        self.glow.set_box(QRectF(0, 0, width, height))

    def cut_to(self, viewer: int) -> None:
        self.field_view.cut_to(viewer)
        self.commentator.catch_up(self.frame, self.viewer)

    def take_step(self, events: Sequence[Event], steps: int = 1) -> list[Event | Remark]:
        """Reacts to a step of the source. Returns the events, followed by any remarks."""
        self.field_view.follow(steps)
        for event in events:
            self.field_view.react(event)
            self.react(event)
        remarks = self.commentator.remarks(self.frame)
        for remark in remarks:
            self.react(remark)
        return [*events, *remarks]

    def show_world(self, seconds: float, pointer: QPointF | None = None) -> None:
        view = self.field_view
        view.cells.leader = self.commentator.leader
        view.show_world(seconds, pointer)
        view.aim_warning.show_mines(self.commentator.aimed, self.viewpoint)
        self.warnings.show_threats()
        self.warnings.show_goal()
        self.pins.show_people()
        self.glow.show_finale(self.in_finale, self.frame.age / ARENA.rate)
        self.effects.tick(seconds)

    def react(self, event: Event | Remark) -> None:
        view, viewer = self.field_view, self.viewpoint.viewer
        match event:
            case Ate(Ref(Kind.CELL, owner=int(owner)) as meal, eater) if eater.is_cell_of(viewer):
                color = view.palette.fill(colors.HUES[self.frame.cast[owner].hue])
                view.effects.burst(QPointF(meal.x, meal.y), eater.radius + 3 * meal.radius, color)
            case Eaten(_, eater, streak) if streak > 1 and eater.is_cell_of(viewer):
                self._say(STREAKS[min(streak - 2, len(STREAKS) - 1)], CALL, 170, Cheer)
            case MineHit(_, victim, percent) if victim.is_cell_of(viewer):
                self.effects.flash(self.glow.box, colors.DANGER)
                self._say(f"-{percent}%", LOSS)
            case PoweredUp(kind, taker) if taker.is_cell_of(viewer):
                self._say(kind.title(), POWER_NAME)
            case Incident(incident, place, subject):
                self._call_out(incident, place, subject)
            case Crowned():
                self._say("You wear the crown!", POWER_NAME)
            case FinaleBegan():
                text = "To the feast!" if self.frame.feasts() else "The big squeeze!"
                self._say(text, FINALE_CALL, 180, Proclamation)
            case Countdown(seconds):
                self._say(str(seconds), FINALE_CALL, 170)

    def _call_out(self, incident: IncidentKind, place: Ref, subject: str) -> None:
        boss = beast_text.BOSSES.get(subject)
        if incident is IncidentKind.WOUNDED and place.is_cell_of(self.viewer):
            self.effects.flash(self.glow.box, colors.DANGER)
            self._say("Ouch!", LOSS)
        elif incident is IncidentKind.OPENED:
            self._say("Bite it!", CALL)
        elif (
            incident in (IncidentKind.MUTATED, IncidentKind.PARRIED)
            and subject in beast_text.MUTATIONS
        ):
            self._say(f"{beast_text.MUTATIONS[subject].name}!", POWER_NAME)
        elif incident is IncidentKind.CROSSED and subject in beast_text.SCALES:
            self._say(beast_text.SCALES[subject].name, FINALE_CALL, 180, Proclamation)
        elif boss and incident is IncidentKind.ARRIVED:
            self._say(boss.name, FINALE_CALL, -160, Proclamation)
            self._say(boss.title, POWER_NAME, -225, Proclamation)
        elif boss and incident is IncidentKind.ENRAGED:
            self._say(f"{boss.name} is furious!", CALL, 160)
        elif boss and incident is IncidentKind.BEATEN:
            self._say(f"{boss.name} is beaten!", FINALE_CALL, -160, Proclamation)

    def _say(
        self,
        text: str,
        style: TextStyle,
        height: float = 110,
        kind: type[FloatingText] = FloatingText,
    ) -> None:
        above = self.glow.box.center() - QPointF(0, height)
        self.effects.take(kind).begin(above, text, style)
