"""Whose view of which frame is being drawn. The layers of a field and its HUD all share one."""

from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF

from eatgrow.client.source import FrameSource, LiveSource
from eatgrow.client.threats import threat_of
from eatgrow.protocol.bodies import BeastState, BodyState, CellState, ContestantState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.events import Kind, Ref
from eatgrow.rules.geometry import Circle, HasPosition, HasRadius, distance
from eatgrow.ui.field.camera import ScreenScale
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.render.draw_queue import DrawQueue


@dataclass(eq=False)
class Viewpoint:
    source: FrameSource
    viewer: int  # the id of any contestant
    stepper: Stepper
    queue: DrawQueue
    view: QRectF = field(default_factory=QRectF)  # the part of the world that is on screen
    # The view and what a camera centred on each of `own` would show, so that no warning is lost.
    watched: QRectF = field(default_factory=QRectF)
    screen_scale: ScreenScale = field(default=ScreenScale(1, 1, 1))
    # Things that are only for show, such as a beaten boss, at which the viewer opens its mouth.
    treats: list[Circle] = field(default_factory=list)
    guests: tuple[int, ...] = ()  # the others who share this part of a split screen

    @property
    def own(self) -> tuple[int, ...]:
        """The contestants whose view this is."""
        return self.viewer, *self.guests

    @property
    def you(self) -> int | None:
        """The one person who looks at this window, and so is not called by name."""
        source = self.source
        people = source.seats if isinstance(source, LiveSource) else tuple(source.frame.players)
        return self.viewer if people == self.own == (self.viewer,) else None

    @property
    def frame(self) -> Frame:
        return self.source.frame

    @property
    def contestant(self) -> ContestantState:
        return self.source.frame.contestants[self.viewer]

    @property
    def age(self) -> float:
        """The moment that is drawn, which lies between the last two steps."""
        return self.frame.age - 1 + self.stepper.fraction

    def nearest_own(self, place: HasPosition) -> int:
        contestants = self.frame.contestants
        return min(self.own, key=lambda who: distance(contestants[who], place))

    def threat_of(self, body: CellState | BeastState) -> Threat:
        """A shared view gives only a verdict that is true for all who could meet the body."""
        frame = self.source.frame
        if not self.guests:
            return threat_of(body, self.viewer, frame)
        owner = body.owner if isinstance(body, CellState) else None
        others = (who for who in self.own if who != owner and frame.contestants[who].cells)
        verdicts = {threat_of(body, who, frame) for who in others}
        return verdicts.pop() if len(verdicts) == 1 else Threat.NEUTRAL

    def place_of(self, body: BodyState) -> QPointF:
        between = self.stepper.between
        return QPointF(between(body.last_x, body.x), between(body.last_y, body.y))

    def viewer_place(self, who: int | None = None) -> QPointF:
        """Returns the viewer's centre of mass, or a guest's, between the last two steps."""
        viewer = self.contestant if who is None else self.frame.contestants[who]
        mass = sum(cell.radius**2 for cell in viewer.cells)
        places = [self.place_of(cell) * (cell.radius**2 / mass) for cell in viewer.cells]
        return sum(places, QPointF()) if places else QPointF(viewer.x, viewer.y)

    def find(self, ref: Ref) -> HasRadius:
        """Returns the cell or beast as it is now. For one that is gone, it returns the ref."""
        if ref.kind is Kind.BEAST:
            return next((beast for beast in self.frame.beasts if beast.id == ref.id), ref)
        key, frame = ref.key, self.source.frame
        return (frame.cell(key) if key and key[0] < len(frame.cast) else None) or ref
