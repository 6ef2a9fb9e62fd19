"""Replays and suspended rounds as bytes. docs/replays.md gives the formats and their limits."""
