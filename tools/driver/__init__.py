"""Plays the real game through mouse and key events, on a clock that is moved by hand."""

from tools.driver.devices import NO_KEYS
from tools.driver.driver import Driver, as_nearby
from tools.driver.hand_clock import HandClock

__all__ = ["NO_KEYS", "Driver", "HandClock", "as_nearby"]
