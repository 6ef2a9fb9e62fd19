"""A round that runs on another computer."""
