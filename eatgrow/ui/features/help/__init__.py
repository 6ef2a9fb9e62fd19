"""How to Play."""
