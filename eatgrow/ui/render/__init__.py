"""Drawing that knows nothing of the game: items, sprites, text, art and animation."""
