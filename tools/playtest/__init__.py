"""Whole rounds played without a window, measured against the design targets."""
