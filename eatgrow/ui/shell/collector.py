"""Keeps Python's slowest garbage collection out of the moments when a stall would show."""

import gc

USUAL = gc.get_threshold()
SELDOM = 1000  # lesser collections to a full one, which bounds the garbage of a very long round


def put_off_full_collections(put_off: bool) -> None:
    """A full one visits every pellet, which takes three frames in the largest world."""
    gc.set_threshold(*USUAL[:2], SELDOM if put_off else USUAL[2])
