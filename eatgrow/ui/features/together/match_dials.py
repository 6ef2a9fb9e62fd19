"""The row of choices that make a match: as dials for whoever chooses, or as tiles for a guest."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.party import LEVELS, Party
from eatgrow.protocol.contests import Arena, Evolve
from eatgrow.protocol.match import MatchContest
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import counted, minutes_and_seconds
from eatgrow.ui.widgets.dial import Dial, Readout
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.plates import HudPanel

ROW_Y, PITCH = 596, 206
LOCKED = centred(1.5 * PITCH, ROW_Y, 2 * PITCH - 10, 56)
ABOUT = centred(PITCH, ROW_Y, 3 * PITCH - 10, 56)
LOCKED_TEXT = TextStyle(19, tracking=0)
SETTINGS = {  # each one's caption, and its place in the row
    "mode": ("Game", 0),
    "bots": ("Bots", 1),
    "world": ("World", 2),
    "seconds": ("Round length", 3),
    "rounds": ("Rounds", 4),
    "level": ("Level", 1),
    "tier": ("Difficulty", 1),
}


class MatchDials(Group):
    def __init__(self, parent: QGraphicsItem, turn: Callable[[str, int], object] | None) -> None:
        """With no way to `turn` a setting, the row only shows what someone else has chosen."""
        super().__init__(parent)
        self.dials: dict[str, Dial] = {}
        self._tiles: dict[str, Dial | Readout] = {}
        for setting, (caption, _) in SETTINGS.items():
            if turn:
                dial = Dial(self, setting, caption, _box_of(setting), partial(turn, setting))
                self._tiles[setting] = self.dials[setting] = dial
            else:
                self._tiles[setting] = Readout(self, caption, _box_of(setting))
        self._locked = Group(self)
        HudPanel(self._locked, LOCKED)
        Picture(self._locked, "lock", centred(LOCKED.left() + 32, ROW_Y, 34, 34))
        words = LOCKED.adjusted(58, 0, -14, 0)
        Label(self._locked, "Win levels on your own to open more", LOCKED_TEXT, words)
        self._locked.hide()
        self._about_evolve = Group(self)
        HudPanel(self._about_evolve, ABOUT)
        words = ABOUT.adjusted(18, 0, -18, 0)
        Label(
            self._about_evolve,
            "If one of you is eaten, the other can hatch them",
            LOCKED_TEXT,
            words,
        )
        self._about_evolve.hide()

    def show_choices(self, party: Party) -> None:
        """Shows whoever chooses what they have chosen, and why some levels are not on offer."""
        self.show_match(party.contest(), party.rounds())
        self.dials["level"].show_arrows(len(party.options("level")) > 1)
        self.dials["tier"].show_arrows(len(party.options("tier")) > 1)
        self._locked.setVisible(party["mode"] == LEVELS and party.has_locked_levels)

    def show_match(self, contest: MatchContest, rounds: int) -> None:
        values = _values_of(contest, rounds)
        self._about_evolve.setVisible(isinstance(contest, Evolve))
        for setting, tile in self._tiles.items():
            tile.setVisible(setting in values)
            tile.show_value(values.get(setting, ""))


def _box_of(setting: str) -> QRectF:
    box = centred((SETTINGS[setting][1] - 2) * PITCH, ROW_Y, PITCH - 10, 62)
    box.setWidth(box.width() + PITCH * (setting == "level"))
    return box


def _values_of(contest: MatchContest, rounds: int) -> dict[str, str]:
    if isinstance(contest, Evolve):
        return {"mode": "Evolve", "tier": mode_text.TIERS[contest.tier]}
    if not isinstance(contest, Arena):
        return {"mode": "Levels", "level": mode_text.contest_name(contest)}
    rules = contest.party_rules  # A server may play the usual Arena, which has none.
    seconds = rules.seconds if rules else contest.setup(()).seconds or 0
    minutes, rest = divmod(seconds, 60)
    return {
        "mode": mode_text.party_game_name(contest),
        "bots": "None" if rules and not rules.bots else contest.difficulty.title(),
        "world": (rules.world if rules else contest.size).title(),
        "seconds": minutes_and_seconds(seconds) if rest else counted(minutes, "minute"),
        "rounds": str(rounds),
    }
