"""Draws what a boss's weakness lays on the field, with the signs that say how to use it."""
