"""The way into an online room and out again: finding one, its people, and its invite."""
