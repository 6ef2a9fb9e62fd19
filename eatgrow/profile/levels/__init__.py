"""The player's own levels in the data folder, with their drafts, copies and best wins."""
