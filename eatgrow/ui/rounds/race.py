"""Runs a ghost beside the player, and says who is ahead."""

from dataclasses import replace

from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.mixer import Mixer
from eatgrow.audio.sounds import Sound
from eatgrow.client.ghost import Ghost, Lead
from eatgrow.client.source import FrameSource
from eatgrow.rules.modes.level_goals import Clear, Defeat, Hunt, Topple
from eatgrow.rules.modes.mode import Mode
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.text import UNNAMED
from eatgrow.ui.field.bodies.ghost import GhostItem
from eatgrow.ui.hud.places import RACE_HEIGHT, RACE_WIDTH
from eatgrow.ui.hud.strip import Strip
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text.formats import counted

STANDING = TextStyle(19, tracking=0)
GOAL_UNITS: dict[type[Mode], str] = {Hunt: "rival", Clear: "pellet", Topple: "hit", Defeat: "hit"}
LABEL_REFRESH_STEPS = ARENA.steps(0.25)  # a figure that changed faster could not be read
CHIME_STEPS = ARENA.steps(5)  # a close race must not ring all the time


class GhostRace(Strip):
    def __init__(
        self,
        parent: QGraphicsItem,
        source: FrameSource,
        seat: int,
        ghost: Ghost,
        mixer: Mixer,
        own: bool,
    ) -> None:
        """`own` is true if the ghost is the player's best run, and not a chosen replay."""
        super().__init__(parent, STANDING, RACE_HEIGHT)
        self.set_widest(RACE_WIDTH)
        self._source = source
        self._seat = seat
        self._ghost = ghost
        self._mixer = mixer
        self._tag, self._whom = ("Best", "your best run") if own else (ghost.name, ghost.name)
        if self._whom == UNNAMED:
            self._tag, self._whom = "Ghost", "the ghost"
        self._unit = GOAL_UNITS.get(type(source.spec.contest.rules))
        self._reading = ChangeDetector()
        self._behind = False
        self._chimes_from = 0

    def show_ghost(self, item: GhostItem, fraction: float, wanted: bool) -> None:
        frame = self._source.frame
        pieces = self._ghost.pieces(max(0, frame.age - 1 + fraction)) if wanted else {}
        item.show_pieces(list(pieces.values()), self._tag)
        self.setVisible(wanted)
        if wanted and self._reading.changed(frame.age // LABEL_REFRESH_STEPS):
            size = frame.contestants[self._seat].size
            lead = self._ghost.lead(frame.age, size, frame.progress if self._unit else None)
            self.set_text(self._standing(lead))
            self.set_style(
                replace(STANDING, color=theme.HIGHLIGHT) if lead.amount > 0 else STANDING
            )
            if lead.amount > 0 and self._behind and frame.age >= self._chimes_from:
                self._chimes_from = frame.age + CHIME_STEPS
                self._mixer.play(Sound.STAR)
            self._behind = lead.amount < 0 or (self._behind and lead.amount == 0)

    def _standing(self, lead: Lead) -> str:
        amount, ahead = abs(lead.amount), lead.amount > 0
        if not amount:
            return f"Tied with {self._whom}"
        margin = counted(amount, self._unit) if lead.measures_progress and self._unit else amount
        return f"{margin} {'ahead of' if ahead else 'behind'} {self._whom}"
