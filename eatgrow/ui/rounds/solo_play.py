"""One person who has the whole window and every device, and plays or looks on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF

from eatgrow.client.source import LiveSource
from eatgrow.rules.events import Eliminated, Event
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.hud.instruments import STILL_LEGIBLE, Instruments
from eatgrow.ui.hud.places import HINT_Y, hint_width
from eatgrow.ui.hud.player_view import PlayerView
from eatgrow.ui.hud.solo_view import SoloView
from eatgrow.ui.input.seats import KEY_REACH, ArenaSeat, PlayerInput
from eatgrow.ui.rounds.button_names import solo_buttons
from eatgrow.ui.rounds.captions import comeback_caption, partner_caption, spook_caption
from eatgrow.ui.rounds.evolve.coach import Coach
from eatgrow.ui.rounds.hints import Hint, HintLine, worded_for
from eatgrow.ui.rounds.play import Play, rumble_for
from eatgrow.ui.stage import Screen
from eatgrow.ui.text.mutation_text import ButtonNames
from eatgrow.ui.widgets.controls import Action

ANY_DEVICE = "any"
# These move a spectator to the previous or the next contestant.
SPECTATE_STEPS = {"up": -1, "left": -1, "eject": -1, "down": 1, "right": 1, "split": 1}


class SoloPlay(Play):
    def __init__(
        self,
        screen: Screen,
        source: LiveSource,
        stepper: Stepper,
        viewer: int,
        player_input: PlayerInput | None,
        hints: Sequence[Hint] = (),
        hints_seen: Action = lambda: None,
    ) -> None:
        """Without a `player_input` the viewer is somebody else, who is only watched."""
        super().__init__(screen, source, stepper)
        self.hints = HintLine(self, hints, hints_seen)
        self._coach = Coach(source.frame, viewer, partial(solo_buttons, self.stage))
        self.spectating = player_input is None
        self._shows_lives = screen.shows_lives
        self.view = self._make_view(viewer)
        self._seat = player_input and ArenaSeat(player_input, source, viewer, self.view.field_view)
        if self._seat:
            self.seats[ANY_DEVICE] = self._seat

    @property
    def views(self) -> Sequence[PlayerView]:
        return (self.view,)

    @property
    def instruments(self) -> Instruments:
        return self.view.instruments

    def rebuild(self) -> None:
        old = self.view
        old.discard()
        self.view = self._make_view(self._seat.id if self._seat else old.viewer)
        self.view.cut_to(old.viewer)
        self.view.field_view.camera = old.field_view.camera
        if self._seat:
            self._seat.view = self.view.field_view

    def lay_out(self, width: float) -> None:
        self.view.lay_out(width)
        self.hints.setPos(width / 2, HINT_Y)
        self.hints.set_widest(hint_width(width))

    def press(self, device: str, action: str | None) -> None:
        if not self.spectating:
            super().press(ANY_DEVICE, action)
        elif action in SPECTATE_STEPS:
            self.follow_neighbour(SPECTATE_STEPS[action])

    def button_names(self) -> dict[int, ButtonNames]:
        return {seat.id: solo_buttons(self.stage) for seat in self.seats.values()}

    def follow(self, contestant: int) -> None:
        self.view.cut_to(contestant)

    def follow_neighbour(self, step: int) -> None:
        self.follow(self.view.neighbour_of(self.view.viewer, step))

    def follow_the_living(self, eater: int | str | None) -> None:
        """Once the viewer is eaten, the view moves to its `eater`, or else to the leader."""
        frame = self.source.frame
        if not frame.contestants[self.view.viewer].alive and (ranking := frame.ranking()):
            if not (isinstance(eater, int) and frame.contestants[eater].alive):
                eater = ranking[0].id
            self.follow(eater)

    def advice(self, pause: str) -> str:
        """Returns the end of a spectator's caption. `pause` names the button that pauses."""
        return f", or press {pause} to leave"

    def show_countdown(self, left: float, called: bool) -> None:
        self.view.point_out_viewer(left > 0, ring=called)

    def show_step(self, events: list[Event]) -> None:
        viewer = self.view.viewer
        if self.spectating:
            kills = (event for event in events if isinstance(event, Eliminated))
            eaters = (kill.eater.owner for kill in kills if kill.victim.is_cell_of(viewer))
            self.follow_the_living(next(eaters, None))
        self._hear(self.view.take_step(events), (viewer,))
        if self._seat and (pad := self.stage.pads.in_use):
            for event in events:
                rumble_for(self.stage, pad, event, self._seat.id)

    def update_items(self, seconds: float, is_over: bool) -> None:
        self._show_hint(seconds, is_over)
        self.view.caption.set_text(self._caption())
        self.view.update_items(seconds, None if self.spectating else self._gaze())

    def settle(self) -> None:
        self.view.instruments.settle()
        self.view.hush()
        self.view.caption.set_text("")
        self.hints.hide()

    def _make_view(self, viewer: int) -> SoloView:
        view = SoloView(self, self._viewpoint(viewer), self.stage.account.profile)
        if self._shows_lives:
            view.instruments.fade_when_over_bodies(self.stage.lives_widget)
        view.instruments.fade_when_over_bodies(self.hints, STILL_LEGIBLE)
        view.room.keep_clear(self.hints, *self.stage.overlays, *self._kept_clear)
        return view

    def _show_hint(self, seconds: float, is_over: bool) -> None:
        """The hints wait while the player is out, or has won a fight or the round."""
        frame, keys, pad = self.source.frame, self.stage.keys, self.stage.pads.in_use
        player = self._seat and frame.contestants[self._seat.id]
        healths = [boss.health for boss in frame.bosses()]
        if not (player and player.cells and not is_over and max(healths, default=1)):
            self.hints.hide()
        elif line := self._coach.line(frame):
            self.hints.interrupt(line, seconds, self.view.reduced_motion)
        else:
            self.hints.tick(player, keys, pad, seconds, self.view.reduced_motion)

    def _caption(self) -> str:
        frame, viewer, pad = self.source.frame, self.view.viewer, self.stage.pads.in_use
        if self.spectating:
            switch, pause = ("Steer", "Start") if pad else ("Click", "Esc")
            name = frame.cast[viewer].name
            return f"Watching {name}. {switch} to switch{self.advice(pause)}"
        if frame.contestants[viewer].cells and not (frame.journey and len(frame.players) > 1):
            return ""
        split, eject = (worded_for(key, self.stage.keys, pad) for key in ("Space", "W"))
        if frame.journey:
            return partner_caption(frame, viewer, split)
        comeback = comeback_caption(frame, viewer, says_how=True)
        return comeback or spook_caption(frame, viewer, split, eject)

    def _gaze(self) -> QPointF | None:
        if (pointer := self.stage.window.pointer) is not None or not self._seat:
            return pointer
        return self.view.field_view.viewer_in_scene() + QPointF(*self._seat.heading) * KEY_REACH
