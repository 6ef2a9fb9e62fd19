"""Runs rounds for the people seated at them, with no Qt, files or clock."""
