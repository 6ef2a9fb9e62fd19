"""The lobby: the people at this computer choose what to play, or go on to play online."""

from PySide6.QtCore import Signal

from eatgrow.profile.party import Obstacle, Party
from eatgrow.ui.features.together.backdrop import START
from eatgrow.ui.features.together.match_dials import MatchDials
from eatgrow.ui.features.together.seats_screen import SeatsScreen
from eatgrow.ui.input.devices import MOUSE, button_name
from eatgrow.ui.input.keys import HALVES, key_name
from eatgrow.ui.render.items import centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.buttons import PillButton

OBSTACLES = {
    Obstacle.NOBODY: "Everyone joins with one of their own keys or buttons",
    Obstacle.NO_OPPONENT: "You need an opponent. Add a player or bots, or switch teams",
    Obstacle.TOO_MANY_FOR_A_LEVEL: "Levels are for one or two players",
    Obstacle.TOO_MANY_TO_EVOLVE: "Evolve is for one or two players",
}
BY_KEYS = ". To go online, use Tab"  # A pad joins, and then has a cursor.
ARROWS = {"Up", "Down", "Left", "Right"}
HOST, JOIN = (centred(x, START.center().y(), 300, 72) for x in (-360, 360))


class LobbyScreen(SeatsScreen):
    start_requested = Signal()
    host_requested = Signal()
    join_requested = Signal()

    def __init__(self, stage: Stage, party: Party) -> None:
        super().__init__(stage, party, "Play Together", "Start")
        self._choices = MatchDials(self._centre, party.turn)
        self._choices.stackBefore(self._onward)  # Tab comes to the choices first.
        self.dials = self._choices.dials
        self.start = self._onward.on_click(self._begin)
        host = PillButton(self._centre, "host", "Host Online", HOST, "purple")
        join = PillButton(self._centre, "join", "Join Online", JOIN, "teal")
        host.clicked.connect(self.host_requested)
        join.clicked.connect(self.join_requested)
        self._rows += list(self.dials.values()), [self.start, join, host]
        self.tick(0)

    def _begin(self) -> None:
        if not self._party.obstacle():
            self.start_requested.emit()

    def _refusal(self, number: int) -> str:
        obstacle = self._party.crowding(number)
        return OBSTACLES[obstacle] if obstacle else ""

    def _show_choices(self) -> None:
        obstacle = self._party.obstacle()
        self._choices.show_choices(self._party)
        super()._show_choices()
        self.start.set_color("wood" if obstacle else "green")
        way_online = BY_KEYS * (obstacle is Obstacle.NOBODY and not self.stage.pads.in_use)
        self.note.set_text(OBSTACLES[obstacle] + way_online if obstacle else self._advice())

    def _advice(self) -> str:
        """Names the keys of whoever joined last."""
        device, keys = self._party.devices[-1], self.stage.party_keys
        if device == MOUSE:
            return "Click anything to change it, then click Start"
        steer, start = "the stick", "Start"
        if device in HALVES:
            names = [key_name(keys[f"{device}.{way}"]) for way in ("up", "left", "down", "right")]
            steer = "the arrow keys" if set(names) == ARROWS else " ".join(names)
            start = "Enter"
        leave = button_name(device, "eject", keys, self.stage.pads)
        who = f"Player {len(self._party.devices)}, choose" if len(self.cards) > 1 else "Choose"
        return f"{who} with {steer}, or press {leave} to leave. Press {start} to play!"
