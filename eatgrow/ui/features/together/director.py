"""Gives each company a pane, and moves the panes as companies join and part."""

from PySide6.QtCore import QRectF

from eatgrow.protocol.frame import Frame
from eatgrow.rules.geometry import Box
from eatgrow.ui.features.together.iris import Shot, iris, mix_rects
from eatgrow.ui.features.together.joining import Joining
from eatgrow.ui.features.together.pane import Pane
from eatgrow.ui.features.together.parts import Company, parts_of, scale_of
from eatgrow.ui.features.together.shared_camera import SharedCamera, box_of_people, present
from eatgrow.ui.field.framing import Size, mix

DIMMEST = 0.6  # A shared pane is dark at first, so that the eye follows those that slide over it.
FADING = 0.12  # the last share of a slide, in which a pane that has closed in fades away


class PaneDirector:
    def __init__(self, panes: list[Pane], spares: list[Pane], reduced_motion: bool) -> None:
        self._panes, self._spares, self._cuts = panes, spares, reduced_motion
        self._viewpoint = viewpoint = panes[0].field_view.viewpoint
        has_finale = viewpoint.source.spec.contest.has_places
        self.joining = Joining([pane.seat for pane in panes], has_finale)
        self.width = 0.0
        self.shown: dict[Company, Pane] = {}
        self._cameras: dict[Company, SharedCamera] = {}
        self._apart: dict[Company, QRectF] = {}
        self._together: dict[Company, QRectF] = {}
        for pane in spares:
            pane.hide()

    def carry_on_from(self, old: "PaneDirector") -> None:
        self.joining, self._cameras = old.joining, old._cameras
        for pane, was in zip(self._panes, old._panes, strict=True):
            pane.field_view.camera = was.field_view.camera

    def pane_showing(self, person: int) -> Pane:
        seating = self.joining.seating if self._cuts else self.joining.apart
        return self.shown[seating.company_of(person)]

    def lay_out(self, width: float) -> None:
        joining, old, self.width = self.joining, self.shown, width
        self._apart = parts_of(joining.apart, width)
        self._together = parts_of(joining.together, width)
        parts = self._together | self._apart
        self.shown = {company: pane for company, pane in old.items() if company in parts}
        self._cameras = {each: camera for each, camera in self._cameras.items() if each in parts}
        for company, part in parts.items():
            pane = self.shown.get(company) or self._open(company, part)
            pane.is_sliding = (company in self._apart) != (company in self._together)
            pane.field_view.directed = None
            pane.setOpacity(1)
            pane.dim(0)
            self._frame(pane, part)
        for pane in {*self._panes, *self._spares} - set(self.shown.values()):
            pane.hide()

    def follow(self) -> bool:
        """Takes a step. Returns whether a slide has begun or ended."""
        frame, joining = self._viewpoint.frame, self.joining
        if changed := joining.follow(frame, self.width):
            self.lay_out(self.width)
        for company, camera in self._cameras.items():
            camera.before = camera.now
            if company in joining.seating.companies:  # It does not chase those who are leaving.
                camera.follow(frame, self._part_of(company, joining.share))
        return changed

    def arrange(self, fraction: float) -> float:
        """Sets the panes for a moment between the last two steps. Returns the slide's share."""
        joining = self.joining
        if not joining.is_sliding:
            for company in self._cameras:
                self.shown[company].direct(self._shot_of(company, 1, fraction))
            return 1
        share = mix(joining.before, joining.share, fraction)
        share = float(joining.seating == joining.together) if self._cuts else share
        for company, pane in self.shown.items():
            shot = self._shot_of(company, share, fraction)
            if company not in self._together:
                shared = self._shot_of(joining.together.company_of(company[0]), share, fraction)
                shot = iris(shot, shared, self._box_of(company, self._viewpoint.frame), share)
                pane.setOpacity(min(1, (1 - share) / FADING))
                pane.lay_out(shot.part)
                pane.surround(shot.part, 1)
            elif company not in self._apart:
                part, shot = shot.part, shot.through(self._room_under(company))
                pane.lay_out(shot.part)
                pane.dim(DIMMEST * (1 - share**3))
                pane.surround(part, share * (len(company) < len(self._panes)))
            else:
                self._frame(pane, shot.part)
            if pane.is_sliding or len(company) > 1:
                pane.direct(shot)
        return share

    def _open(self, company: Company, part: QRectF) -> Pane:
        people, scale = [self._panes[each] for each in company], scale_of(company, len(self._panes))
        pane = people[0]
        if len(company) > 1:
            pane = next(each for each in self._spares if each not in self.shown.values())
            pane.hide()  # It may have been another company's until now.
            seats = [each.seat for each in people]
            camera = SharedCamera(seats, scale, self._viewpoint.frame, part)
            self._cameras.setdefault(company, camera)
        pane.field_view.camera.size = Size(part.width() / scale, part.height() / scale)
        pane.open_for(people, scale)
        self.shown[company] = pane
        return pane

    def _frame(self, pane: Pane, part: QRectF) -> None:
        """The pane's own camera keeps to this size, however an iris closes."""
        view = pane.field_view
        view.framed = Size(part.width() / view.pane_scale, part.height() / view.pane_scale)
        pane.lay_out(part)
        pane.surround(part, len(view.viewpoint.own) < max(2, len(self._panes)))

    def _part_of(self, company: Company, share: float) -> QRectF:
        start, end = self._apart.get(company), self._together.get(company)
        if start is None or end is None:
            return (self._apart | self._together)[company]
        return mix_rects(start, end, share)

    def _room_under(self, company: Company) -> QRectF:
        """A shared pane fills whatever the panes that slide over it uncover, except the wings."""
        room = self._together[company]
        for other, part in self._apart.items():
            if other[0] in company and not self.joining.together.wings:
                room = room | part
        return room

    def _shot_of(self, company: Company, share: float, fraction: float) -> Shot:
        if shared := self._cameras.get(company):
            camera = shared.before.mixed_with(shared.now, fraction)
        else:
            view = self.shown[company].field_view
            camera = view.camera.before.mixed_with(view.camera.now, fraction)
            camera = camera._replace(zoom=camera.zoom * view.pane_scale)
        return Shot(self._part_of(company, share), camera)

    def _box_of(self, company: Company, frame: Frame) -> Box:
        seats = [self._panes[person].seat for person in company]
        return box_of_people(present(seats, frame) or [frame.contestants[seats[0]]])
