"""The person at the window, as a seat: keys, pointer and fingers in, and controls out."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QPointF, Qt

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.classic import PLAYER_SPEED
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Circle, Point
from eatgrow.ui.input.keys import KeyMap
from eatgrow.ui.input.presses import WaitingPresses
from eatgrow.ui.input.touch import TouchButtons
from eatgrow.ui.input.window import GameWindow

KEY_REACH, RESTING_REACH = 300, 0.1  # how far ahead the keys aim, in interface units


class Hands:
    """What the person is doing now."""

    def __init__(self, window: GameWindow, keys: Callable[[], KeyMap], touch: TouchButtons) -> None:
        self._window = window
        self._keys = keys
        self._touch = touch

    def steering(self) -> QPointF | Point:
        """The pointer's place in the scene, or else the way that the keys point."""
        window = self._window
        way = self._keys().direction(window.held_keys.values())
        return way if any(way) or window.pointer is None else window.pointer

    def hold_eject(self) -> bool:
        return (
            "eject" in self._keys().actions(self._window.held_keys.values())
            or Qt.MouseButton.RightButton in self._window.held_buttons
            or self._touch.holds("eject")
        )


class ClassicSeat:
    def __init__(self, hands: Hands, player: Circle, to_field: Callable[[QPointF], QPointF]):
        self._hands = hands
        self._player = player
        self._to_field = to_field
        self.goal = QPointF(player.x, player.y)  # on the field

    def controls(self) -> Controls:
        player, steering = self._player, self._hands.steering()
        if isinstance(steering, Point):
            aim = Point(steering.x * PLAYER_SPEED, steering.y * PLAYER_SPEED)
        else:
            place = self._to_field(steering)
            aim = Point(place.x() - player.x, place.y() - player.y)
        self.goal = QPointF(player.x + aim.x, player.y + aim.y)
        return Controls(aim)


class Lens(Protocol):
    """Turns what a person sees into the world's units."""

    def aim_at(self, pointer: QPointF) -> Point: ...

    def aim_along(self, way: Point) -> Point: ...


class ArenaSeat:
    def __init__(self, hands: Hands, frame: Frame, player: Contestant, lens: Lens) -> None:
        self._hands = hands
        self._frame = frame
        self._player = player
        self.lens = lens
        self.presses = WaitingPresses()
        self.heading = Point(0, 0)  # of the keys

    def controls(self) -> Controls:
        player, now = self._player, self._frame.age + 1
        if not player.cells:
            self.presses.clear()
        split = self.presses.take("split", now >= player.splits_from)
        eject = self.presses.take("eject", now >= player.ejects_from)
        return Controls(self._aim(), split, eject or self._hands.hold_eject())

    def _aim(self) -> Point:
        steering = self._hands.steering()
        if not isinstance(steering, Point):
            return self.lens.aim_at(steering)
        # With no key down it all but stops, and still faces the way that it went.
        self.heading, reach = (
            (steering, KEY_REACH) if any(steering) else (self.heading, RESTING_REACH)
        )
        return self.lens.aim_along(Point(self.heading.x * reach, self.heading.y * reach))
