"""The close of a round: what is called out, who cheers and who sulks.

It is read from the last frame and its events, so a replay closes as its round did.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from eatgrow.protocol.contests import Standings
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.events import Eliminated, Ended, Event, Won
from eatgrow.ui.hud.calls import Call, Rank, Tone

CLOSING_SECONDS = 1.4
TIME_UP = "Time's up!"


class Closing(NamedTuple):
    call: Call
    winners: Sequence[int] = ()  # the largest first
    losers: Sequence[int] = ()


def closing_of(
    events: Sequence[Event],
    frame: Frame,
    spec: RoundSpec,
    own: Sequence[int],
    you: int | None = None,
) -> Closing | None:
    """Returns the closing for the view of `own`, if these events decide the round."""
    kinds = set(map(type, events))
    if Ended in kinds:
        if spec.contest.has_places:
            return _with_places(frame, spec, own, you, Won in kinds)
        return _won(frame) if Won in kinds else _lost(frame)
    # The rules linger on the last person's death, and that is when it must be called.
    return _lost(frame) if Eliminated in kinds and is_lost_already(frame, spec) else None


def is_lost_already(frame: Frame, spec: RoundSpec) -> bool:
    """Whether all the people are out for good, with nothing left for them to watch."""
    if spec.contest.has_places and not spec.party:
        return False
    still_in = (frame.contestants[seat].alive or p.returns_at for seat, p in frame.players.items())
    return bool(frame.players) and not any(still_in)


def _won(frame: Frame) -> Closing:
    text = "Fully evolved!" if frame.journey else "Level complete!"
    people = [each.id for each in frame.ranking() if each.id in frame.players]
    return Closing(Call(text, Tone.GOOD, Rank.CLOSING), winners=people)


def _lost(frame: Frame) -> Closing:
    if not any(frame.contestants[each].alive for each in frame.players):
        text = "Gobbled up!" if len(frame.players) == 1 else "Everyone's out!"
    else:
        text = TIME_UP if frame.steps_left <= 0 else "Level failed"
    return Closing(Call(text, Tone.DANGER, Rank.CLOSING), losers=list(frame.players))


def _with_places(
    frame: Frame, spec: RoundSpec, own: Sequence[int], you: int | None, person_won: bool
) -> Closing:
    winners = [each.id for each in frame.ranking()]
    teams = spec.contest.standings is Standings.TEAMS
    if teams:
        best = _heaviest_team(frame)
        winners = [each for each in winners if frame.cast[each].team == best]
    winners = winners if teams else winners[:1]
    if not person_won:  # An idle member of the best team has not won.
        winners = [each for each in winners if each not in frame.players]
    ours = any(each in winners for each in own)
    if teams or not winners:
        detail = "Your team wins!" if ours and len(own) == 1 else ""
    elif winners == [you]:
        detail = "You win!"
    else:
        detail = f"{frame.cast[winners[0]].name} wins!"
    text = TIME_UP if frame.steps_left <= 0 else "Last one standing!"
    call = Call(text, Tone.GOOD if ours else Tone.NEWS, Rank.CLOSING, detail=detail)
    return Closing(call, winners, [each for each in frame.players if each not in winners])


def _heaviest_team(frame: Frame) -> int | None:
    masses: dict[int | None, float] = defaultdict(float)
    for each in frame.ranking():
        masses[frame.cast[each.id].team] += each.mass
    return max(masses, key=masses.__getitem__, default=None)
