"""Draws the rule and the surprise of each habitat of Evolve, from the frame alone."""
