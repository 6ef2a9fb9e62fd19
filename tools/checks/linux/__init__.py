"""Plays the game on what a Linux desktop is made of: Wayland, a sound server, a screen reader."""
