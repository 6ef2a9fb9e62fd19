"""Buttons, labels and popups that know nothing of the game."""
