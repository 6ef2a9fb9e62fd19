"""Keeps a round's periodic chores, such as the minimap and a checkpoint, to one in a frame."""

PATIENCE = 0.09  # the most seconds for which a chore waits for a frame of its own
LONG_FRAME = 0.04  # seconds; when frames are this long, none is ever free, so nothing waits


class Rota:
    def __init__(self) -> None:
        self._is_taken = False

    def begin_frame(self) -> None:
        self._is_taken = False

    def take_frame(self) -> None:
        """Takes the frame for work that cannot wait."""
        self._is_taken = True

    def claim_frame(self, waited: float) -> bool:
        """Takes the frame if it is free, or for a chore that has `waited` too many seconds."""
        if self._is_taken and waited < PATIENCE:
            return False
        self._is_taken = True
        return True


class Chore:
    """Work that is due again `period` seconds after it was done. The first time it never waits."""

    def __init__(self, rota: Rota, period: float) -> None:
        self._rota, self._period = rota, period
        self._overdue = PATIENCE

    def has_turn(self, seconds: float) -> bool:
        """Lets some time pass, and returns whether to do the work now."""
        self._overdue += seconds
        waited = self._overdue if seconds < LONG_FRAME else PATIENCE
        if self._overdue < 0 or not self._rota.claim_frame(waited):
            return False
        self._overdue = -self._period
        return True
