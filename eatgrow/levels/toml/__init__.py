"""Reads and edits the text of level files."""
