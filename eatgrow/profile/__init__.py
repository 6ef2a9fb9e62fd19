"""What is remembered of the player: the data, its file and the actions that change it."""
