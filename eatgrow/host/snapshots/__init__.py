"""Suspended rounds: the whole state of a host as data, and back again."""
