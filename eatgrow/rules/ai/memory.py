"""What a bot remembers from one decision to the next."""

from msgspec import Struct, field

from eatgrow.rules.ai.teamwork import PassFetcher
from eatgrow.rules.ai.unstick import StuckDetector
from eatgrow.rules.ranges import ContestantId, Count, Number, Step
from eatgrow.rules.tempo import ARENA

BAIT_COOLDOWN = ARENA.steps(9)
CLEARING_COOLDOWN = ARENA.steps(1.5)


class Memory(Struct):
    """All that changes in a bot's mind as it plays, which a snapshot saves."""

    course: Number
    noticed: frozenset[ContestantId] = frozenset()
    pass_fetcher: PassFetcher = field(default_factory=PassFetcher)
    roaming: bool = False
    stuck_detector: StuckDetector = field(default_factory=StuckDetector)
    aimed: Count = 0  # the decisions in a row for which it has had a mine lined up
    baited_at: Step = -BAIT_COOLDOWN
    chased: Number = 0  # the steps that the present chase has lasted
    rests_until: Count = 0
    # This is the step at which it last shot a mine out of its way.
    cleared_mine_at: Step = field(default=-CLEARING_COOLDOWN, name="stood_at")
