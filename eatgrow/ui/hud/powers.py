"""The power-ups that are running, each with a bar for the time that it has left."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.protocol.frame import Frame
from eatgrow.rules.twists.power_ups import DURATIONS
from eatgrow.ui.render.items import Group
from eatgrow.ui.widgets.labels import Icon
from eatgrow.ui.widgets.plates import Bar

BADGE, TIME = QRectF(-60, 0, 56, 56), QRectF(-60, 60, 56, 12)
PITCH = 66


class Powers(Group):
    """Its position is its upper right corner."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self._badges: dict[str, tuple[Icon, Bar]] = {}

    def show_powers(self, frame: Frame, viewers: Sequence[int]) -> None:
        players = (frame.players[viewer] for viewer in viewers if viewer in frame.players)
        running = ((kind, left) for each in players for kind, left in each.powers.items())
        shares = {kind: left / DURATIONS[kind] for kind, left in running if kind in DURATIONS}
        for kind in self._badges.keys() - shares.keys():
            delete(self._badges.pop(kind)[0])
        for index, (kind, share) in enumerate(shares.items()):
            if kind not in self._badges:
                badge = Icon(self, f"power_{kind}", BADGE)
                self._badges[kind] = badge, Bar(badge, TIME)
            badge, bar = self._badges[kind]
            badge.setX(-PITCH * index)
            bar.set_share(share)
