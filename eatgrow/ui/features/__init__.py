"""A folder for each thing that a player can open. None imports another."""
