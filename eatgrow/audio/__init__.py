"""Turns a round's events into sound, without Qt."""
