"""Arena in words."""

from collections.abc import Sequence

from eatgrow.play.outcome import Outcome
from eatgrow.profile.career import mark_arena_taught
from eatgrow.rules.arena.bodies import START_MASS
from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.kit.tables import Readings
from eatgrow.ui.rounds.hints import Hint
from eatgrow.ui.rounds.story import Story, time_left_reading

FIRST_ROUND = (
    Hint("Steer with the mouse or the keys, and eat the pellets"),
    Hint("Beads mean prey. Spikes mean run!"),
    Hint("Space or left click: split and lunge", lambda player: player.mass > 3 * START_MASS),
    Hint("W or right click: shoot mass to push a mine at a giant"),
)


class ArenaStory(Story):
    def hints(self) -> Sequence[Hint]:
        return () if self.stage.account.profile.arena_taught else FIRST_ROUND

    def note_hints_seen(self) -> None:
        mark_arena_taught(self.stage.account)

    def figures(self, outcome: Outcome) -> Readings:
        return [*_standing(outcome), time_left_reading(outcome)]

    def results(self, outcome: Outcome) -> Popup:
        return self.summary(outcome, _standing(outcome))


def _standing(outcome: Outcome) -> Readings:
    return [
        ("Rank", f"{outcome.rank} of {outcome.field}"),
        ("Peak size", str(outcome.score)),
        ("Rivals eaten", str(outcome.feats["rivals_eaten"])),
    ]
