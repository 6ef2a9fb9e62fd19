"""Classic's screen and popups."""
