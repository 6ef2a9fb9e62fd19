"""Levels and the daily challenge: an arena with a goal, and twists on its rules."""
