"""Buttons, labels, popups and their theme. Nothing here knows the game."""
