"""Tests and plays the game on Windows Python and Qt, under Wine."""
