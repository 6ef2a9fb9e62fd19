"""The game itself: no Qt, no files, no clock and no global randomness."""
