"""Draws the playing field of a frame."""
