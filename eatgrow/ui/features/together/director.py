"""Gives each company a pane, and aims the panes' cameras as companies join and part.

No pane moves. Those that join glide to their slices of the shared picture, so that the seams
vanish, and then one pane takes their place unseen. Parting is the same in reverse.
"""

import math

from PySide6.QtCore import QRectF

from eatgrow.ui.features.together.joining import Joining
from eatgrow.ui.features.together.pane import Pane
from eatgrow.ui.features.together.parts import Company, between_wings, home_of, part_of, scale_of
from eatgrow.ui.features.together.shared_camera import SharedCamera
from eatgrow.ui.features.together.shot import Shot
from eatgrow.ui.field.framing import Size, mix

CLOSING_RATE = 5


class PaneDirector:
    def __init__(self, panes: list[Pane], spares: list[Pane], reduced_motion: bool) -> None:
        self._panes, self._spares, self._cuts = panes, spares, reduced_motion
        self._viewpoint = viewpoint = panes[0].field_view.viewpoint
        has_finale = viewpoint.source.spec.contest.has_places
        self.joining = Joining([pane.seat for pane in panes], has_finale, may_join=bool(spares))
        self.width = 0.0
        self.shown: dict[Company, Pane] = {}
        self._everybody = tuple(range(len(panes)))
        self._cameras: dict[Company, SharedCamera] = {}
        self._parts: dict[Company, QRectF] = {}
        for pane in spares:
            pane.hide()

    def carry_on_from(self, old: "PaneDirector") -> None:
        self.joining, self._cameras = old.joining, old._cameras
        for pane, was in zip(self._panes, old._panes, strict=True):
            pane.field_view.camera = was.field_view.camera

    def pane_showing(self, person: int) -> Pane:
        return self.shown[self.joining.apart.company_of(person)]

    def lay_out(self, width: float) -> None:
        apart, together = self.joining.apart.companies, self.joining.together.companies
        self.width, people = width, len(self._panes)
        self._parts = {each: part_of(each, people, width) for each in (*apart, *together)}
        self._cameras = {each: self._camera_for(each) for each in self._parts if len(each) > 1}
        tiles = {company: self._parts[company] for company in apart}
        if people == 3 and self._everybody in together:  # The map's quarter needs its slice too.
            tiles.setdefault(self._everybody, home_of(3, people, width))
        self.shown = {company: pane for company, pane in self.shown.items() if company in tiles}
        for company, tile in tiles.items():
            pane = self.shown.get(company) or self._open(company, tile)
            pane.is_sliding = (company in apart) != (company in together)
            pane.field_view.directed = None
            pane.lay_out(tile)
        for pane in {*self._panes, *self._spares} - set(self.shown.values()):
            pane.hide()

    def make_room_for_wings(self, share: float) -> None:
        """The view keeps its middle and its zoom, so the wings change no aim."""
        self.shown[self._everybody].lay_out(between_wings(self.width, share))

    def follow(self) -> bool:
        """Takes a step. Returns whether a slide has begun or ended."""
        frame, joining = self._viewpoint.frame, self.joining
        if changed := joining.follow(frame, self.width):
            self.lay_out(self.width)
        for company, camera in self._cameras.items():
            camera.before = camera.now
            if company in joining.seating.companies:  # It does not chase those who are leaving.
                camera.follow(frame, self._room_of(company))
        return changed

    def close_in_on(self, winner: int, seconds: float) -> None:
        """This goes by the frame's time, as the round has no more steps."""
        if camera := self._cameras.get(self._everybody):
            frame, room = self._viewpoint.frame, self._room_of(self._everybody)
            share = 1 if self._cuts else 1 - math.exp(-CLOSING_RATE * seconds)
            camera.close_in_on(frame.contestants[winner], frame.bounds, room, share)

    def arrange(self, fraction: float) -> float:
        """Aims the panes for a moment between the last two steps. Returns the slide's share."""
        joining, share = self.joining, 1.0
        if joining.is_sliding:
            share = mix(joining.before, joining.share, fraction)
            share = float(joining.seating == joining.together) if self._cuts else share
        for company, pane in self.shown.items():
            if pane.is_sliding:
                shared = self._shot_of(joining.together.company_of(company[0]), fraction)
                shot = self._shot_of(company, fraction).towards(shared, share)
                pane.direct(shot.through(pane.mapRectToParent(pane.rect())))
            elif len(company) > 1:
                pane.direct(self._shot_of(company, fraction))
        return share

    def _open(self, company: Company, tile: QRectF) -> Pane:
        people, scale = [self._panes[each] for each in company], scale_of(company, len(self._panes))
        pane = people[0]
        if len(company) > 1:
            pane = next(each for each in self._spares if each not in self.shown.values())
            pane.hide()  # It may have been another company's until now.
        pane.field_view.camera.size = Size(tile.width() / scale, tile.height() / scale)
        pane.open_for(people, scale)
        self.shown[company] = pane
        return pane

    def _camera_for(self, company: Company) -> SharedCamera:
        if camera := self._cameras.get(company):
            return camera
        seats = [self._panes[each].seat for each in company]
        scale = scale_of(company, len(self._panes))
        return SharedCamera(seats, scale, self._viewpoint.frame, self._room_of(company))

    def _room_of(self, company: Company) -> QRectF:
        has_wings = self.joining.is_finale and company == self._everybody
        return between_wings(self.width) if has_wings else self._parts[company]

    def _shot_of(self, company: Company, fraction: float) -> Shot:
        if shared := self._cameras.get(company):
            camera = shared.before.mixed_with(shared.now, fraction)
        else:
            view = self.shown[company].field_view
            camera = view.camera.before.mixed_with(view.camera.now, fraction)
            camera = camera._replace(zoom=camera.zoom * view.pane_scale)
        return Shot(self._parts[company], camera)
