"""Keeps a round's periodic chores, such as the minimap and a checkpoint, to one in a frame."""

PATIENCE = 0.06  # seconds; at a low frame rate, chores must share frames or never be done


class Rota:
    def __init__(self) -> None:
        self._is_taken = False

    def begin_frame(self) -> None:
        self._is_taken = False

    def take_frame(self) -> None:
        """Takes the frame for work that cannot wait."""
        self._is_taken = True

    def has_turn(self, overdue: float) -> bool:
        """Returns whether to do a chore now. `overdue` is in seconds, and negative if it is not."""
        if overdue < (PATIENCE if self._is_taken else 0):
            return False
        self._is_taken = True
        return True
