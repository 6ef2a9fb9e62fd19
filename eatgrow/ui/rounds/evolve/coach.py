"""What a player of Evolve must know just now, which comes before any other hint."""

from collections.abc import Callable

from eatgrow.protocol.frame import Frame
from eatgrow.rules.evolve.journey import habitat_of
from eatgrow.rules.evolve.nature import SURPRISES
from eatgrow.rules.evolve.scales import CROSSING
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.text import habitat_text
from eatgrow.ui.text.mutation_text import MUTATIONS, ButtonNames, gift_of

RULE_STEPS, POWER_STEPS = CROSSING + ARENA.steps(6), ARENA.steps(7)


class Coach:
    def __init__(self, frame: Frame, seat: int, buttons: Callable[[], ButtonNames]) -> None:
        self._seat, self._buttons = seat, buttons
        self._taught = set(frame.players[seat].mutations if seat in frame.players else ())
        self._power, self._until = "", 0

    def line(self, frame: Frame) -> str:
        """Returns a surprise's advice, else a new habitat's rule, else a new power's button."""
        if not (journey := frame.journey) or self._seat not in frame.players:
            return ""
        habitat = habitat_of(journey).key
        if journey.land and journey.land.is_surprising(frame.age):
            return habitat_text.SURPRISES[SURPRISES[habitat]].advice
        if journey.scale and frame.age < journey.began + RULE_STEPS:
            return habitat_text.HABITATS[habitat].rule
        build = frame.players[self._seat].mutations
        for key in build.keys() - self._taught:
            self._taught.add(key)
            if MUTATIONS[key].use:
                self._power, self._until = key, frame.age + POWER_STEPS
        if frame.age < self._until and self._power in build:
            return gift_of(self._power, self._buttons())
        return ""
