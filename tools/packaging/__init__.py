"""Builds the game and source archives, and checks them as a player would meet them."""
