"""The interface reads state each frame, and this tells it when the state has changed."""


class ChangeDetector:
    def __init__(self, *values: object) -> None:
        self._values = values

    def changed(self, *values: object) -> bool:
        """Return whether the values differ from those of the last call."""
        before, self._values = self._values, values
        return values != before
