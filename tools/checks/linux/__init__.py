"""Checks the game with the parts of a Linux desktop: Wayland, PulseAudio and a screen reader."""
