"""My Levels, and the editor."""
