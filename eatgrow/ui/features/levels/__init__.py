"""The level map, and a level's popups."""
