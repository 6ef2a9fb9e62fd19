"""What each person holds when several play: half a keyboard, a gamepad or the mouse."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt

from eatgrow.rules.geometry import Point
from eatgrow.ui.input.keys import HALVES, KeyMap, key_name, spoken_key_name
from eatgrow.ui.input.pads import Pads, UnknownPad
from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.text.notices import (
    Message,
)

MOUSE = "mouse"


def seating(players: int, pads: Pads) -> list[str]:
    """Return a device for each player, while they last. SDL is loaded only if a pad is needed."""
    if players > len(HALVES):
        pads.load()
    return [*HALVES, *sorted(pads.connected), MOUSE][:players]


def seating_problem(players: int | None, pads: Pads) -> str | None:
    if players and (found := len(seating(players, pads))) < players:
        cause = pads.problem or "plug in a gamepad"
        return f"--players {players} needs {players} devices, and there are {found}: {cause}"
    return None


def unknown_pad_notice(pad: UnknownPad) -> Message:
    outcome = (
        "Its buttons are a guess: 1 splits and chooses, 2 ejects and goes back, and 10 pauses. "
        "If that is wrong, try its XInput mode"
        if pad.plays
        else "It is not a gamepad, so it does nothing here. To use it anyway"
    )
    cure = ", or put" if pad.plays else ", put"
    text = f"{outcome}{cure} a mapping in the SDL_GAMECONTROLLERCONFIG environment variable."
    return Message("Unknown Gamepad", f'The game does not know "{pad.name[:40]}".\n\n{text}')


def is_present(device: str, pads: Pads) -> bool:
    return device in (*HALVES, MOUSE, *pads.connected)


def device_name(device: str, keys: KeyMap) -> str:
    if device in HALVES:
        names = [key_name(keys[f"{device}.{way}"]) for way in ("up", "left", "down", "right")]
        if names == ["Up", "Left", "Down", "Right"]:
            return "Arrows"
        return ("" if all(len(name) == 1 for name in names) else " ").join(names)
    return "Mouse" if device == MOUSE else f"Gamepad {device[-1]}"


def button_name(device: str, action: str, keys: KeyMap, pads: Pads) -> str:
    """Return the name of the device's key or button for an action, such as Split."""
    if device in HALVES:
        return spoken_key_name(keys[f"{device}.{action}"])
    if pad := pads.connected.get(device):
        return pad.labels[action]
    return {"split": "Left click", "eject": "Right click", "emote": "Middle click"}[action]


@dataclass
class DeviceInput:
    """Someone who plays with others has just the one device."""

    device: str
    window: GameWindow
    keys: Callable[[], KeyMap]
    pads: Pads

    def steering(self) -> QPointF | Point:
        if self.device == MOUSE:
            return Point(0, 0) if self.window.pointer is None else self.window.pointer
        if pad := self.pads.connected.get(self.device):
            return pad.way()
        return self.keys().direction(self.window.held_keys.values(), f"{self.device}.")

    def hold_eject(self) -> bool:
        if self.device == MOUSE:
            return Qt.MouseButton.RightButton in self.window.held_buttons
        if pad := self.pads.connected.get(self.device):
            return pad.holds("eject")
        return f"{self.device}.eject" in self.keys().actions(self.window.held_keys.values())
