"""A private X desktop, with a hand to work the game on it and sight to look at its screen."""
