"""Where a seat's predicted bodies are drawn. A correction becomes an offset that fades."""

from collections.abc import Mapping

from eatgrow.rules.arena.bodies import Body

FADE = 0.12  # the share of an offset that goes in a step
FASTEST = 0.1  # of the radius in a step, so that a correction never looks like a jump
SLOWEST_FADE = 0.03  # An offset of many radii, as after a blackout, must still go soon.

Bodies = Mapping[int, Body]  # by id


class Offsets:
    def __init__(self) -> None:
        self._offsets: dict[int, complex] = {}
        self._pulled: dict[int, complex] = {}  # what some offsets are to be after this step

    def places(self, bodies: Bodies) -> dict[int, complex]:
        offsets = self._offsets
        return {key: complex(each.x, each.y) + offsets.get(key, 0) for key, each in bodies.items()}

    def rebase(self, shown: Mapping[int, complex], bodies: Bodies, newest_sure: int) -> None:
        """Keeps corrected bodies where they were shown.

        The host may give the ids after `newest_sure` to other halves than prediction did, so those
        go by nearness. So does a piece that was not foreseen, which comes out of its neighbour.
        """
        unsure = [place for key, place in shown.items() if key > newest_sure]
        self._offsets = {}
        for key, body in bodies.items() if shown else ():
            place = complex(body.x, body.y)
            if key in shown and key <= newest_sure:
                was = shown[key]
            else:
                was = min(unsure or shown.values(), key=lambda each: abs(each - place))
                if unsure:
                    unsure.remove(was)
            self._offsets[key] = was - place

    def inherit(self, half: int, parent: int) -> None:
        self._offsets[half] = self._offsets.get(parent, 0)

    def pull(self, key: int, goal: complex, share: float) -> None:
        """In this step the offset goes a share of the way to a goal, and does not fade."""
        before = self._offsets.get(key, 0)
        self._pulled[key] = before + (goal - before) * share

    def fade(self, key: int, radius: float) -> tuple[complex, complex]:
        """Moves on by a step, and returns a body's offset before and after."""
        before = self._offsets.get(key, 0)
        share = max(SLOWEST_FADE, min(FADE, FASTEST * radius / abs(before))) if before else 0
        after = self._offsets[key] = self._pulled.pop(key, before * (1 - share))
        return before, after
