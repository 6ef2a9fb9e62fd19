"""Programs that play with only the inputs and the view that a player has."""
