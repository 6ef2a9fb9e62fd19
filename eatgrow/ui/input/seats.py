"""Turns a person's keys, pointer, fingers and pads into the controls of their seat."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QPointF, Qt

from eatgrow.client.source import LiveSource
from eatgrow.rules.arena.movement import FULL_SPEED_DISTANCE
from eatgrow.rules.classic import PLAYER_SPEED
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Circle, Point
from eatgrow.ui.input.keys import KeyMap
from eatgrow.ui.input.pads import Pads
from eatgrow.ui.input.touch import TouchButtons
from eatgrow.ui.input.window import GameWindow

KEY_REACH, RESTING_REACH = 300, 0.1  # how far ahead the keys aim, in interface units


class PlayerInput(Protocol):
    """The devices that one person plays with."""

    def steering(self) -> QPointF | Point:
        """Returns the pointer's place in the scene, or a direction. A short one means slowly."""

    def hold_eject(self) -> bool: ...


@dataclass
class SoloInput:
    """Someone who plays alone may pick up any device, and the one that was moved last steers."""

    window: GameWindow
    keys: Callable[[], KeyMap]
    touch: TouchButtons
    pads: Pads

    def steering(self) -> QPointF | Point:
        window = self.window
        if (pad := self.pads.steering) and any(way := pad.way()):
            window.pointer, self.pads.in_use = None, pad  # The mouse must move to steer again.
            return way
        held = window.held_keys.values()
        way = self.keys().direction(held) if held else Point(0, 0)
        return way if any(way) or window.pointer is None else window.pointer

    def hold_eject(self) -> bool:
        held = self.window.held_keys.values()
        return (
            (bool(held) and "eject" in self.keys().actions(held))
            or Qt.MouseButton.RightButton in self.window.held_buttons
            or self.touch.holds("eject")
            or any(pad.holds("eject") for pad in self.pads.connected.values())
        )


class ClassicSeat:
    def __init__(
        self, player_input: PlayerInput, player: Circle, to_field: Callable[[QPointF], QPointF]
    ):
        self._input = player_input
        self._player = player
        self._to_field = to_field
        self.goal = QPointF(player.x, player.y)  # where the player is heading on the field

    def controls(self) -> Controls:
        player, steering = self._player, self._input.steering()
        if isinstance(steering, Point):
            aim = Point(steering.x * PLAYER_SPEED, steering.y * PLAYER_SPEED)
        else:
            place = self._to_field(steering)
            aim = Point(place.x() - player.x, place.y() - player.y)
        self.goal = QPointF(player.x + aim.x, player.y + aim.y)
        return Controls(aim)


class AimingView(Protocol):
    """Turns what a person sees into the world's units."""

    def aim_at(self, pointer: QPointF) -> Point: ...

    def aim_along(self, way: Point) -> Point: ...


class ArenaSeat:
    def __init__(
        self, player_input: PlayerInput, source: LiveSource, seat: int, view: AimingView
    ) -> None:
        self._input = player_input
        self._source = source
        self.id = seat
        self.view = view
        # A press between two steps, or during a cooldown, waits here until it can act.
        self.presses: Counter[str] = Counter()
        self.heading = Point(0, 0)  # the direction in which the keys or the stick last steered

    def steer(self) -> None:
        """Gives the source this person's controls for the coming step."""
        self._source.steer(self.id, self._controls())

    def _controls(self) -> Controls:
        frame = self._source.frame
        player, now = frame.players[self.id], frame.age + 1
        if not frame.contestants[self.id].cells:  # a spook's presses act at once, or not at all
            split, eject = (self._take_press(action, True) for action in ("split", "eject"))
            self.presses.clear()
            return Controls(self._aim(), split, eject or self._input.hold_eject())
        split = self._take_press("split", now >= player.splits_from)
        eject = self._take_press("eject", now >= player.ejects_from)
        return Controls(self._aim(), split, eject or self._input.hold_eject())

    def _take_press(self, action: str, ready: bool) -> bool:
        due = ready and self.presses[action] > 0
        self.presses[action] -= due
        return due

    def _aim(self) -> Point:
        steering = self._input.steering()
        if not isinstance(steering, Point):
            return self.view.aim_at(steering)
        if 0 < math.hypot(*steering) < 0.999:  # a stick is pushed part of the way
            self.heading = steering
            return Point(steering.x * FULL_SPEED_DISTANCE, steering.y * FULL_SPEED_DISTANCE)
        # With no key down the cell almost stops, but still faces the way that it went.
        reach = KEY_REACH if any(steering) else RESTING_REACH
        self.heading = steering if any(steering) else self.heading
        return self.view.aim_along(Point(self.heading.x * reach, self.heading.y * reach))
