"""The screen of an online round, and its results."""
