"""The sources of frames that a screen can draw, and what reads along with them."""
