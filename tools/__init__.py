"""Scripts that set up, check and build the game."""
