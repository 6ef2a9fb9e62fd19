"""The words for how a round went, in its results or on its replay."""

from PySide6.QtCore import QDateTime, QLocale

from eatgrow.protocol.bodies import DeathState
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.modes import MAX_LOCAL_PLAYERS
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.replay_format import ReplayLabel
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.bodies import DeathCause
from eatgrow.rules.modes.mode import Loss
from eatgrow.ui.text import beast_text, mode_text
from eatgrow.ui.text.formats import counted, long_amount, short_amount

MOST_LETTERS = 28  # of the names in a byline, which must stay large enough to read
DEATH_CAUSES = {  # what happened, and what to do next time
    DeathCause.MINED: ("A mine had shrunk you", "When a mine is aimed at you, shoot it back"),
    DeathCause.SPLIT: ("It caught you while you were split", "Look around before you split"),
    DeathCause.CORNERED: (
        "It had you cornered",
        "Run for open space, away from the walls",
    ),
    DeathCause.LUNGE: ("It split to catch you", "Big cells can lunge, so keep your distance"),
    DeathCause.SWALLOWED: ("It swallowed you whole", "When the ground turns red, dodge sideways"),
    DeathCause.STUNG: (
        "You were too small to take another hit",
        "After a hit, eat to get your size back",
    ),
    DeathCause.CAUGHT: ("It ran right over you", "If it glows red, run! Small cells are faster"),
}
LOSSES_TOGETHER = {
    Loss.EATEN: "You were both eaten",
    Loss.MINE: "Someone touched a mine",
    Loss.TIME: "Time ran out",
    None: "You gave up",
}


def eater_name(death: DeathState, frame: Frame) -> str:
    eater = death.eater
    return beast_text.beast_name(eater) if isinstance(eater, str) else frame.cast[eater].name


def loss_text(outcome: Outcome, people: int | None = None) -> str:
    """`people` is how many played to the end, if some may have left."""
    people = people or len(outcome.spec.people)
    if people > 2 and outcome.loss is Loss.EATEN:
        return "You were all eaten"
    if people > 1:  # One of them may be out for a moment when time is up.
        return LOSSES_TOGETHER[outcome.loss]
    if death := outcome.death:
        name = beast_text.beast_name(death.eater.beast) if death.eater.beast else death.eater.name
        return f"{name} got you" if death.cause is DeathCause.STUNG else f"{name} ate you"
    return {
        Loss.EATEN: "A rival ate you",
        Loss.MINE: "You touched a mine",
        Loss.TIME: "Time ran out",
        None: "You gave up",
    }[outcome.loss]


def replay_title(spec: RoundSpec, label: ReplayLabel) -> str:
    if not label.is_online:
        return mode_text.contest_name(spec.contest)
    if isinstance(spec.contest, Arena):
        return f"{mode_text.party_game_name(spec.contest)} (online)"
    return f"{mode_text.contest_name(spec.contest)} (online)"


def summary(spec: RoundSpec, label: ReplayLabel) -> str:
    if spec.party and not spec.level and (count := label.player_count or len(spec.people)):
        return counted(count, "player")
    if spec.contest.has_places:
        return f"{'Won' if label.won else f'#{label.rank}'}, size {short_amount(label.score)}"
    if spec.contest.for_score:
        return f"Score {long_amount(label.score)}"
    if label.is_unfinished:
        return "Unfinished"
    return f"Won, {counted(label.stars, 'star')}" if label.won else "Lost"


def byline(spec: RoundSpec, label: ReplayLabel) -> str:
    """Returns who played a replay's round, and when."""
    moment = QDateTime.fromSecsSinceEpoch(label.recorded_at)
    when = QLocale.c().toString(moment, "d MMM yyyy, HH:mm")
    names = [name for name in label.names or (each.name for each in spec.people) if name]
    count = label.player_count or len(spec.people)
    if names[1:] and (count > MAX_LOCAL_PLAYERS or len(", ".join(names)) > MOST_LETTERS):
        named = names[: 2 if len(", ".join(names[:2])) <= MOST_LETTERS / 2 else 1]
        return f"{', '.join(named)} and {counted(count - len(named), 'other')}, {when}"
    return ", ".join([*names, when])
