"""The world as one contestant sees it, with its warnings and calls. Instruments are added to it."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Tune
from eatgrow.client.commentary import Commentator
from eatgrow.profile.data import Profile
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.bodies import Cell, Contestant
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.events import (
    Ate,
    Countdown,
    Crowned,
    Deed,
    Eaten,
    Event,
    FinaleBegan,
    Incident,
    MineHit,
    PoweredUp,
)
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.rules.geometry import Circle
from eatgrow.rules.modes.feast import feasts_of
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.field.outfit import Outfit
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.hud.glow import FinaleGlow
from eatgrow.ui.hud.pins import Pins
from eatgrow.ui.hud.warnings import Warnings
from eatgrow.ui.render import theme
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
        spec: RoundSpec,
        frame: Frame,
        stepper: Stepper,
        profile: Profile,
    ) -> None:
        """It follows the first player."""
        super().__init__(parent)
        self.frame = frame
        self.commentator = Commentator(frame, ranked=spec.contest.has_places)
        outfit = Outfit.of(profile, spec.level.look if spec.level else None)
        self.field_view = FieldView(self, frame, frame.players[0], stepper, outfit)
        self.glow = FinaleGlow(self, outfit.calm)
        self.warnings = Warnings(self, self.field_view)
        self.pins = Pins(self, self.field_view, spec.people if spec.party else ())
        self.effects = Effects(self, outfit.calm)
        for item in (self.warnings, self.pins, self.effects):
            item.setZValue(1)  # above any instrument

    @property
    def viewer(self) -> Contestant:
        return self.field_view.viewer

    def tune(self, running: bool) -> Tune:
        """The urgent ones stop with the round."""
        journey = self.frame.journey
        if running and any(boss.health for boss in self.frame.bosses()):
            return Tune.BOSS
        if journey:
            return Tune[SCALES[journey.scale].key.upper()]
        return Tune.FINALE if running and self.commentator.finale else Tune.WALTZ

    def resize(self, width: float, height: float) -> None:
        self.field_view.width, self.field_view.height = width, height
        self.glow.set_box(QRectF(0, 0, width, height))

    def cut_to(self, viewer: Contestant) -> None:
        self.field_view.cut_to(viewer)
        self.commentator.catch_up(viewer)

    def take_step(self, events: Iterable[Event], steps: int = 1) -> list[Event]:
        """After the frame has gone on. Returns the events, with the remarks on them."""
        self.field_view.follow(steps)
        events = [*events, *self.commentator.remarks(self.viewer)]
        for event in events:
            self.field_view.react(event)
            self.react(event)
        return events

    def show_world(self, seconds: float, pointer: QPointF | None = None) -> None:
        view, commentator = self.field_view, self.commentator
        view.leader, view.aimed = commentator.leader, commentator.aimed
        view.show_world(seconds, pointer)
        self.warnings.show_threats()
        self.warnings.show_goal()
        self.pins.show_people()
        self.glow.show_finale(commentator.finale, self.frame.age / ARENA.rate)
        self.effects.tick(seconds)

    def react(self, event: Event) -> None:
        view, viewer = self.field_view, self.viewer
        match event:
            case Ate(Cell() as meal, Cell() as eater) if eater.owner is viewer:
                color = view.palette.fill(colors.HUES[meal.owner.hue])
                view.effects.burst(QPointF(meal.x, meal.y), eater.radius + 3 * meal.radius, color)
            case Eaten(_, Cell() as eater, streak) if streak > 1 and eater.owner is viewer:
                self._say(STREAKS[min(streak - 2, len(STREAKS) - 1)], CALL, 170, Cheer)
            case MineHit(_, Cell() as victim, percent) if victim.owner is viewer:
                self.effects.flash(self.glow.box, colors.DANGER)
                self._say(f"-{percent}%", LOSS)
            case PoweredUp(kind, Cell() as taker) if taker.owner is viewer:
                self._say(kind.title(), POWER_NAME)
            case Incident(deed, place, subject):
                self._call_out(deed, place, subject)
            case Crowned():
                self._say("You wear the crown!", POWER_NAME)
            case FinaleBegan():
                text = "To the feast!" if feasts_of(self.frame) else "The big squeeze!"
                self._say(text, FINALE_CALL, 180, Proclamation)
            case Countdown(seconds):
                self._say(str(seconds), FINALE_CALL, 170)

    def _call_out(self, deed: Deed, place: Circle, subject: str) -> None:
        boss = beast_text.BOSSES.get(subject)
        if deed is Deed.WOUNDED and isinstance(place, Cell) and place.owner is self.viewer:
            self.effects.flash(self.glow.box, colors.DANGER)
            self._say("Ouch!", LOSS)
        elif deed is Deed.OPENED:
            self._say("Bite it!", CALL)
        elif deed in (Deed.MUTATED, Deed.PARRIED) and subject in beast_text.MUTATIONS:
            self._say(f"{beast_text.MUTATIONS[subject].name}!", POWER_NAME)
        elif deed is Deed.CROSSED and subject in beast_text.SCALES:
            self._say(beast_text.SCALES[subject].name, FINALE_CALL, 180, Proclamation)
        elif boss and deed is Deed.ARRIVED:
            self._say(boss.name, FINALE_CALL, -160, Proclamation)
            self._say(boss.title, POWER_NAME, -225, Proclamation)
        elif boss and deed is Deed.ENRAGED:
            self._say(f"{boss.name} is furious!", CALL, 160)
        elif boss and deed is Deed.BEATEN:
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
