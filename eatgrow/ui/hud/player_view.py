"""The field as one contestant sees it, with arrows, pins, calls and a caption over it."""

import math
from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Tune
from eatgrow.client.commentary import Commentator, Remark
from eatgrow.profile.data import Profile
from eatgrow.protocol.frame import Frame
from eatgrow.rules.events import Event
from eatgrow.rules.evolve.journey import habitat_of
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.announcements import Announcements
from eatgrow.ui.hud.closing import Closing, closing_of
from eatgrow.ui.hud.edge_arrows import EdgeArrows
from eatgrow.ui.hud.glow import FinaleGlow, WoundGlow
from eatgrow.ui.hud.pins import Pins
from eatgrow.ui.hud.places import EDGE, HINT_HEIGHT
from eatgrow.ui.hud.pop import LARGEST
from eatgrow.ui.hud.rescue_calls import rescue_call
from eatgrow.ui.hud.room import UP, Room
from eatgrow.ui.hud.strip import Strip
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.theme import TextStyle

CAPTION = TextStyle(24, tracking=0)
RING_REACH = 110  # world units round the viewer's cell


class PlayerView(Group):
    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, profile: Profile) -> None:
        super().__init__(parent)
        self.viewpoint, spec = viewpoint, viewpoint.source.spec
        self.commentator = Commentator(self.frame, self.viewer, spec.contest.has_places)
        style = FieldStyle.of(profile, spec.level.look if spec.level else None)
        self.field_view = FieldView(self, self.viewpoint, style)
        self.glow = FinaleGlow(self, style.reduced_motion)
        self.wound_glow = WoundGlow(self, style.reduced_motion)
        self.reduced_motion = style.reduced_motion
        self.room = Room(self)
        self.warnings = EdgeArrows(self, self.field_view, self.room)
        self.pins = Pins(self, self.field_view, self.room)
        self.announcements = Announcements(self, self.field_view, self.room, style.reduced_motion)
        self.announcements.wounded.connect(self.wound_glow.flash)
        self.closed = False  # whether the end of the round has been called
        self.caption = Strip(self, CAPTION, HINT_HEIGHT)
        for item in (self.warnings, self.pins, self.announcements, self.caption):
            item.setZValue(1)  # These lie above the instruments.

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
        frame = self.viewpoint.frame
        journey = frame.journey
        if running and frame.beasts and any(boss.health for boss in frame.bosses()):
            return Tune.BOSS
        if journey:
            return Tune[habitat_of(journey).key.upper()]
        return Tune.FINALE if running and self.commentator.is_finale(frame) else Tune.WALTZ

    def resize(self, width: float, height: float) -> None:
        self.field_view.width, self.field_view.height = width, height
        self.room.box = QRectF(0, 0, width, height)
        self.glow.set_size(width, height)
        self.wound_glow.set_size(width, height)
        self.caption.set_widest(max(width - 2 * EDGE, 200))

    def hush(self) -> None:
        """Ends the calls and the arrows, so that none stands frozen behind a popup."""
        self.announcements.hush()
        self.warnings.hush()
        self.wound_glow.tick(math.inf)

    def cut_to(self, viewer: int) -> None:
        self.closed = False
        self.field_view.cut_to(viewer)
        self.commentator.catch_up(self.frame, self.viewer)
        self.hush()

    def point_out_viewer(self, pinned: bool, ring: bool) -> None:
        """Shows a person which cell is theirs, as a round is about to begin."""
        self.pins.viewer_only, view = pinned, self.field_view
        if ring:
            color = view.palette.fill(colors.HUES[self.frame.cast[self.viewer].hue])
            reach = RING_REACH + self.viewpoint.contestant.size
            view.effects.ring(self.viewpoint.viewer_place(), reach, color)

    def take_step(self, events: Sequence[Event], steps: int = 1) -> list[Event | Remark]:
        """Reacts to a step of the source. Returns the events, followed by any remarks."""
        self.field_view.follow(steps)
        for event in events:
            self.field_view.react(event)
            self.react(event)
        remarks = self.commentator.remarks(self.frame, events)
        for remark in remarks:
            self.field_view.react(remark)
            self.react(remark)
        if events and not self.closed:
            spec, own, you = self.viewpoint.source.spec, self.viewpoint.own, self.viewpoint.you
            if closing := closing_of(events, self.frame, spec, own, you):
                self._close(closing)
        return [*events, *remarks]

    def update_items(self, seconds: float, pointer: QPointF | None = None) -> None:
        view = self.field_view
        view.cells.leader = self.commentator.leader
        view.update_items(seconds, pointer)
        view.aim_warning.show_mines(self._aimed_mines(), self.viewpoint)
        frame = self.viewpoint.frame
        in_finale = self.commentator.is_finale(frame) and not self.closed
        self.glow.show_finale(in_finale, frame.age / ARENA.rate)
        self.wound_glow.tick(seconds)
        # Each of these gives way to those before it.
        self.room.begin_frame()
        if self.caption.text:
            self._show_caption(seconds)
        self.announcements.tick(seconds)
        self.pins.show_people()
        if not self.closed:
            self.warnings.show_egg()
            self.warnings.show_goal()
            self.warnings.show_threats()

    def react(self, event: Event | Remark) -> None:
        self.announcements.react(event)
        if self.frame.journey and (call := rescue_call(event, self.viewpoint)):
            self.announcements.say(call)

    def _close(self, closing: Closing) -> None:
        self.closed, view = True, self.field_view
        self.announcements.hush()
        self.warnings.hush()
        self.announcements.say(closing.call)
        for who in (*closing.winners, *closing.losers):
            view.reactions.celebrate(who, won=who in closing.winners)
        cheering = (self.frame.contestants[who] for who in closing.winners)
        stars = [each.id for each in cheering if each.cells and each.id in self.viewpoint.own]
        for star in stars:
            view.beasts.shine_on(star)
        if len(stars) == 1:
            view.spotlight = stars[0]

    def _aimed_mines(self) -> list[int]:
        """A view that is shared warns of the mines that are aimed at any of its people."""
        if not self.viewpoint.guests:
            return self.commentator.aimed
        others = (self.frame.players[each].aimed_mines or () for each in self.viewpoint.own[1:])
        return [*self.commentator.aimed, *chain(*others)]

    def _show_caption(self, seconds: float) -> None:
        view, width = self.room.box, LARGEST * self.caption.box.width()
        wish = centred(view.center().x(), 0, width, HINT_HEIGHT)
        wish.moveBottom(view.bottom() - EDGE)
        self.caption.setPos(self.room.take(self.room.stacked(wish, UP)).center())
        self.caption.pop(seconds, self.reduced_motion)
