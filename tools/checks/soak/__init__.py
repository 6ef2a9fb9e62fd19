"""Plays the game and a server at random for a long time, and watches for faults and growth."""
