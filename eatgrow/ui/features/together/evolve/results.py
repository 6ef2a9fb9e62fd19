"""The one result that the two players of a run share, and what it adds to the field guide."""

from collections.abc import Sequence
from dataclasses import replace

from eatgrow.profile.account import Account
from eatgrow.profile.progress.contests import note_met
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.outcome import DeathReport, Outcome, Portrait
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.modes.mode import Loss


class Discoveries:
    """It outlives the screens of one run, as a replay or the ending comes between them."""

    def __init__(self, account: Account) -> None:
        self._account = account
        self.new: list[str] = []  # to this computer's field guide
        self._noted: Sequence[str] = ()

    def note(self, met: Sequence[str]) -> None:
        if met and met != self._noted:
            self._noted = met
            self.new += note_met(self._account, met)


def as_shared(outcome: Outcome, frame: Frame) -> Outcome:
    """Returns the outcome with the death that ended the run, which may be either player's."""
    deaths = [each.death for each in frame.players.values() if each.death]
    if not deaths or any(frame.contestants[seat].alive for seat in frame.players):
        return replace(outcome, death=None)
    last = max(deaths, key=lambda death: death.step)
    eater = Portrait("", 0, PLAIN, None, 0, beast=str(last.eater))
    return replace(outcome, death=DeathReport(eater, 0, last.cause), loss=Loss.EATEN)


def title_of(outcome: Outcome) -> str:
    return "Evolved!" if outcome.won else "Eaten!" if outcome.death else "Results"
