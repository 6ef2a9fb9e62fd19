"""Plays the real interface at random for a long time, and watches for faults and growth."""
