"""Several people at one computer, each with a device and a part of the window."""

from collections.abc import Mapping, Sequence
from functools import partial

from eatgrow.client.source import LiveSource
from eatgrow.rules.events import Event
from eatgrow.ui.features.together.split_view import SplitView
from eatgrow.ui.features.together.start_guide import StartGuide
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.hud.instruments import Instruments
from eatgrow.ui.hud.player_view import PlayerView
from eatgrow.ui.input.devices import DeviceInput, button_name, is_present
from eatgrow.ui.input.seats import ArenaSeat
from eatgrow.ui.rounds.button_names import party_buttons
from eatgrow.ui.rounds.captions import comeback_caption, partner_caption, spook_caption
from eatgrow.ui.rounds.evolve.coach import Coach
from eatgrow.ui.rounds.play import Play, rumble_for
from eatgrow.ui.stage import Screen
from eatgrow.ui.text.mutation_text import ButtonNames

ROOM_FOR_NAMES = 30  # the characters that fit in the pause popup's note
COUNTDOWN_Y = {1: 200, 2: 400, 3: 300, 4: 400}  # by the number of people, clear of cells and map


class PartyPlay(Play):
    def __init__(
        self,
        screen: Screen,
        source: LiveSource,
        stepper: Stepper,
        seats: Mapping[str, int],
        shares_views: bool,
    ) -> None:
        """`seats` gives each device's seat."""
        super().__init__(screen, source, stepper, listeners=len(seats))
        self._seat_of, self._shares_views = seats, shares_views
        self._make_view()
        stage = self.stage
        self.keys = stage.party_keys  # Its screen renews them after a pause.
        for device, pane in self._panes.items():
            player_input = DeviceInput(device, stage.window, lambda: self.keys, stage.pads)
            self.seats[device] = ArenaSeat(player_input, source, pane.seat, self.view.aim_of(pane))
        self._coaches = {
            seat: Coach(source.frame, seat, partial(party_buttons, stage, device))
            for device, seat in seats.items()
        }

    @property
    def views(self) -> Sequence[PlayerView]:
        return [pane.player_view for pane in self.view.panes]

    @property
    def instruments(self) -> Instruments:
        return self.view.instruments

    def rebuild(self) -> None:
        old = self.view
        old.discard()
        self._make_view()
        self.view.director.carry_on_from(old.director)
        for device, pane in self._panes.items():
            self.seats[device].view = self.view.aim_of(pane)

    def lay_out(self, width: float) -> None:
        self.view.lay_out(width)

    def button_names(self) -> dict[int, ButtonNames]:
        return {seat: party_buttons(self.stage, device) for device, seat in self._seat_of.items()}

    def steer(self) -> None:
        self.view.prepare_step()
        super().steer()

    def show_countdown(self, left: float, called: bool) -> None:
        for view, guide in zip(self.views, self._guides, strict=True):
            guide.show_time(left, view.reduced_motion)
            view.point_out_viewer(left > 0, ring=called)

    def show_step(self, events: list[Event]) -> None:
        self._hear(self.view.take_step(events), self.source.seats)
        pads = self.stage.pads.connected
        for slot in self.seats.keys() & pads.keys():
            for event in events:
                rumble_for(self.stage, pads[slot], event, self.seats[slot].id)

    def update_items(self, seconds: float, is_over: bool) -> None:
        still = self.stage.account.profile.reduced_motion
        for device, plate in zip(self.seats, self.view.plates, strict=True):
            plate.show_caption(self._caption(device, is_over), seconds, still)
        self.view.update_items(seconds)

    def show_instruments(self, shown: bool) -> None:
        self.view.show_instruments(shown)

    def settle(self) -> None:
        self.view.settle()
        for guide in self._guides:
            guide.show_time(0, reduced_motion=True)

    def pad_note(self) -> str:
        """Says whose gamepad is missing, if anyone's is."""
        slots = self.stage.pads.slots
        if doubted := [slot for slot in slots.seats_in_doubt if slot in self.seats]:
            return f"{self._name_at(doubted[0])}, press a button on your gamepad"
        lost = [slot for slot in slots.empty_seats if slot in self.seats]
        names = ", ".join(map(self._name_at, lost))
        if len(names) > ROOM_FOR_NAMES:
            names = "players " + ", ".join(str([*self.seats].index(slot) + 1) for slot in lost)
        if len(lost) > 1:
            return f"Gamepads unplugged: {names}"
        return f"{names}'s gamepad was unplugged" if lost else ""

    def _make_view(self) -> None:
        viewpoints = [self._viewpoint(seat) for seat in self._seat_of.values()]
        self.view = SplitView(self, viewpoints, self.stage.account.profile, self._shares_views)
        self._panes = dict(zip(self._seat_of, self.view.panes, strict=True))
        self._guides = [StartGuide(pane, self.stage, each) for each, pane in self._panes.items()]
        for view, guide in zip(self.views, self._guides, strict=True):
            view.room.keep_clear(guide, *self._kept_clear)

    def _name_at(self, device: str) -> str:
        return self.source.frame.cast[self.seats[device].id].name

    def _caption(self, device: str, is_over: bool) -> str:
        frame, seat, pads = self.source.frame, self.seats[device].id, self.stage.pads
        if not is_present(device, pads):
            return "Plug a gamepad in, or press a button on a spare one"
        if is_over or (frame.contestants[seat].cells and not frame.journey):
            return ""
        split, eject = (button_name(device, each, self.keys, pads) for each in ("split", "eject"))
        if frame.journey:
            return partner_caption(frame, seat, split) or self._coaches[seat].line(frame)
        comeback = comeback_caption(frame, seat, says_how=False)
        return comeback or spook_caption(frame, seat, split, eject)
