"""Draws frames, for a live round and a replay alike."""
