"""The interface reads state each frame. This tells it when there is something new to show."""


class ChangeDetector:
    def __init__(self, *values: object) -> None:
        self._values = values

    def changed(self, *values: object) -> bool:
        """Return whether the values differ from those of the last call."""
        before, self._values = self._values, values
        return values != before
