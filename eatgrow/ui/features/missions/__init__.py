"""The day's missions."""
