"""Bosses: their fights, their weaknesses and the list of them."""
