"""Arena: be the biggest when the time is up."""

from eatgrow.rules.modes.arena_mode import ArenaMode
from eatgrow.rules.modes.feast import Feast
from eatgrow.rules.modes.squeeze import Squeeze

SQUEEZE = Squeeze(at_finale=1, at_end=0.36)


class Biggest(ArenaMode):
    paid_rejoins = 1
    twists = (SQUEEZE, Feast(SQUEEZE))
