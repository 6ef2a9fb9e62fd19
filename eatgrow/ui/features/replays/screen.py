"""Plays a replay through the same view as a live round."""

import math
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal

from eatgrow.audio.cues import Cues
from eatgrow.audio.sounds import Tune
from eatgrow.client.replays.replay import Replay
from eatgrow.client.replays.source import ReplaySource
from eatgrow.protocol.replay_format import SAMPLE_SECONDS, STEPS_PER_SAMPLE
from eatgrow.rules.geometry import clamp
from eatgrow.ui.features.replays.transport import BAR_HEIGHT, BAR_TOP, Transport
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.closing import CLOSING_SECONDS
from eatgrow.ui.hud.flat_panel import FlatPanel
from eatgrow.ui.hud.minimap import Minimap
from eatgrow.ui.hud.pins import person_numbers
from eatgrow.ui.hud.places import EDGE
from eatgrow.ui.hud.ranking import Ranking
from eatgrow.ui.hud.solo_view import SoloView
from eatgrow.ui.input.pads import Pad, PadButton
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text import result_text
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.focus import ARROWS
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.shortcuts import Shortcuts, Standard

Key = Qt.Key
SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
FASTEST_HEARD = 2  # at a higher speed the sounds would run together
SETTLE_SECONDS = 2  # long enough for every effect to end before a still picture
HEADING = TextStyle(22, tracking=0)
BYLINE = TextStyle(16, theme.CAPTION, tracking=0)


class ReplayScreen(Screen):
    race_requested = Signal()

    repaints_fully = True
    shows_lives = False
    shortcuts = (*ARROWS, Key.Key_Space)

    def __init__(self, stage: Stage, replay: Replay) -> None:
        super().__init__(stage)
        self.playback = ReplaySource(replay)
        self.playback.rota = stage.rota
        self.playing = True
        self.speed: float = 1
        self._stepper = Stepper(SAMPLE_SECONDS)
        self._cues = Cues(stage.mixer)
        self._closed_for = 0.0  # seconds since the end of the round was called
        self._pending_seek: int | None = None  # a drag can ask for several seeks in one frame
        self._view_settings = ChangeDetector(stage.view_settings)
        self._bar_state = ChangeDetector()
        self._heading = self._make_heading(replay)
        self.transport = bar = Transport(self, replay)
        self.view = self._make_view(self._first_viewer())
        self.default_button = bar.play
        bar.timeline.moved.connect(self._seek)
        bar.play.clicked.connect(self._toggle)
        bar.slower.clicked.connect(lambda: self._change_speed(-1))
        bar.faster.clicked.connect(lambda: self._change_speed(1))
        bar.higher.clicked.connect(lambda: self._follow_neighbour(-1))
        bar.lower.clicked.connect(lambda: self._follow_neighbour(1))
        bar.race.clicked.connect(self.race_requested)
        solo = len(replay.spec.people) == 1 and not replay.spec.party
        bar.race.setVisible(solo and not self.playback.frame.journey)
        bar.star.backing_widget.setChecked(stage.rounds.replays.is_starred(replay))
        bar.star.backing_widget.toggled.connect(partial(stage.rounds.replays.star_replay, replay))

    @property
    def needs_full_rate(self) -> bool:
        return self.playing and not self.stage.popups.covering

    @property
    def keeps_display_on(self) -> bool:
        return self.needs_full_rate

    @property
    def tune(self) -> Tune:
        return self.view.tune(self.needs_full_rate)

    @property
    def _seen(self) -> list[int]:
        """The only contestants who can be followed now in an online round, and none in another."""
        playback = self.playback
        viewers = playback.replay.viewers_at(playback.index)
        return [each for each in viewers if each < len(playback.frame.cast)]

    def turn_wheel(self, notches: float) -> None:
        self.view.field_view.camera.zoom_by(notches)
        self.update_items(0 if self.playing else SETTLE_SECONDS)

    def lay_out(self, width: float) -> None:
        self.view.lay_out(width)
        self.transport.lay_out(width - Minimap.SIDE - 2 * EDGE)

    def tick(self, seconds: float) -> None:
        if self._view_settings.changed(self.stage.view_settings):
            viewer = self.view.viewer
            self.view.discard()
            self.view = self._make_view(viewer)
            self.lay_out(self.stage.window.units_wide)
            self._follow(viewer)
        followed = self.playback.frame.cast[self.view.viewer]
        if self._pending_seek is not None:
            self.playback.seek(self._pending_seek)
            self._pending_seek, self._stepper.fraction = None, 0
            self._bar_state = ChangeDetector()  # A seek may fail, and leave the handle astray.
            self.view.feed.tick(math.inf)
            has_joined = self.view.viewer < len(self.playback.frame.cast)
            self._follow(self.view.viewer if has_joined else self._first_viewer())
        elif self.needs_full_rate and not self.transport.timeline.backing_widget.isSliderDown():
            self._play_on(seconds * self.speed)
        frame, viewer = self.playback.frame, self.view.viewer
        if viewer == followed.id and frame.cast[viewer].generation != followed.generation:
            # Another person has the seat now, so the view moves on.
            others = [*frame.players, *(each.id for each in frame.ranking())]
            self._follow(next((each for each in others if each != viewer), viewer))
        if (seen := self._seen) and self.view.viewer not in seen:
            self._follow(seen[0])
        self._show_state()

    def update_items(self, seconds: float) -> None:
        over = self.playback.at_end and not self.playing
        self.view.caption.set_text(self._ending() if over else "")
        if not self.playing:
            self.view.hush()
        self.view.update_items(seconds)
        if not self.playing:
            self.view.field_view.beasts.draw_at_once()

    def pause(self) -> None:
        self.playing = False

    def use_key(self, stroke: KeyStroke, action: str | None) -> None:
        if command := self._commands().find(stroke):
            command()
        elif action == "pause":
            self.transport.play.press()

    def claim_pad(self, pad: Pad, button: PadButton, repeating: bool) -> bool:
        """Leaves the A button to the focus ring, which reaches the rest of the bar."""
        bar = self.transport
        buttons = {
            PadButton.START: bar.play,
            PadButton.X: bar.play,
            PadButton.LEFT_TRIGGER: bar.slower,
            PadButton.RIGHT_TRIGGER: bar.faster,
        }
        if button in buttons:
            buttons[button].press()
        return button in buttons

    def mouse_pressed(self, button: Qt.MouseButton) -> None:
        """Follows the contestant whose cell, or whose row of the ranking, was clicked."""
        pointer, panel = self.stage.window.pointer, self.view.standings
        if pointer is None or self.stage.popups.covering or pointer.y() > BAR_TOP:
            return
        listed = panel.listed_at(pointer) if isinstance(panel, Ranking) else None
        chosen = self.view.field_view.owner_at(pointer) if listed is None else listed
        if chosen is not None and chosen in (self._seen or [chosen]):
            self.stage.context.click()
            self._follow(chosen)

    def _first_viewer(self) -> int:
        return self._seen[0] if self._seen else min(self.playback.frame.players, default=0)

    def _make_view(self, viewer: int) -> SoloView:
        viewpoint = Viewpoint(self.playback, viewer, self._stepper, self.stage.queue)
        view = SoloView(self, viewpoint, self.stage.account.profile)
        view.field_view.covered_foot = BAR_HEIGHT
        view.room.keep_clear(self._heading, self.transport.backing, *self.stage.overlays)
        view.instruments.boss_bar.advises = False
        view.instruments.fade_when_over_bodies(self.transport.backing)
        return view

    def _commands(self) -> Shortcuts[Action]:
        bar, people = self.transport, person_numbers(self.playback.frame).items()
        to_start, to_end = partial(self._seek, 0), partial(self._seek, self.playback.length)
        return Shortcuts(
            {
                "Space": bar.play.press,
                "-": bar.slower.press,
                "+": bar.faster.press,
                "=": bar.faster.press,
                "Up": bar.higher.press,
                "Down": bar.lower.press,
                "Left": partial(bar.timeline.nudge, -1),
                "Right": partial(bar.timeline.nudge, 1),
                **dict.fromkeys(("Home", Standard.MoveToStartOfDocument), to_start),
                **dict.fromkeys(("End", Standard.MoveToEndOfDocument), to_end),
                **{str(n): partial(self._follow, person) for person, n in people if n <= 9},
            }
        )

    def _make_heading(self, replay: Replay) -> Group:
        heading = Group(self)
        self.add_back_button(heading, QRectF(EDGE, EDGE, 68, 68))
        panel = FlatPanel(heading, QRectF(94, EDGE, 330, 68))
        name = result_text.replay_title(replay.spec, replay.label)
        byline = result_text.byline(replay.spec, replay.label)
        panel.absorb(
            Label(heading, name, HEADING, QRectF(110, 23, 298, 30), LEFT),
            Label(heading, byline, BYLINE, QRectF(110, 53, 298, 22), LEFT),
        )
        return heading

    def _play_on(self, seconds: float) -> None:
        playback, heard = self.playback, (self.view.viewer,)
        for _ in range(self._stepper.steps_due(seconds)):
            events = self.view.take_step(playback.step(), STEPS_PER_SAMPLE)
            for event in events if self.speed <= FASTEST_HEARD else ():
                now = playback.index * SAMPLE_SECONDS / self.speed
                self._cues.hear(event, heard, now, playback.frame.cast)
        self._closed_for = self._closed_for + seconds if self.view.closed else 0
        if playback.at_end and self.view.closed and self._closed_for < CLOSING_SECONDS:
            self._stepper.fraction = 1
        elif playback.at_end:
            self.playing, self._stepper.fraction, seconds = False, 1, SETTLE_SECONDS
        self.update_items(seconds)

    def _show_state(self) -> None:
        bar, playback, viewer = self.transport, self.playback, self.view.viewer
        state = playback.index, playback.length, viewer, self.playing, self.speed
        if not self._bar_state.changed(state):
            return
        bar.show_playing(self.playing)
        for button in (bar.higher, bar.lower):
            button.setVisible(len(self._seen) != 1)
        bar.timeline.show_value(playback.index)
        bar.timeline.show_followed(viewer, playback.frame.cast[viewer].generation)
        bar.speed.set_text(f"{self.speed:g}x")
        bar.followed.set_text(playback.frame.cast[viewer].name)
        bar.clock.set_text(f"{_time_at(playback.index)} / {_time_at(playback.length - 1)}")

    def _ending(self) -> str:
        if not self.playback.is_complete:
            return "The rest of this replay is missing or damaged"
        return result_text.summary(self.playback.replay.spec, self.playback.replay.label)

    def _seek(self, index: int) -> None:
        self._pending_seek = index

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.playback.at_end:
            self._seek(0)

    def _change_speed(self, step: int) -> None:
        self.speed = SPEEDS[int(clamp(SPEEDS.index(self.speed) + step, 0, len(SPEEDS) - 1))]

    def _follow_neighbour(self, step: int) -> None:
        if (viewer := self.view.viewer) in (seen := self._seen):
            self._follow(seen[(seen.index(viewer) + step) % len(seen)])
        else:
            self._follow(self.view.neighbour_of(viewer, step))

    def _follow(self, contestant: int) -> None:
        seen = self._seen or [contestant]
        self.view.cut_to(contestant if contestant in seen else self.view.viewer)
        self.update_items(SETTLE_SECONDS)


def _time_at(sample: int) -> str:
    return minutes_and_seconds(sample * SAMPLE_SECONDS + 0.001)
