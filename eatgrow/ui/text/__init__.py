"""The words that the player reads, where more than one feature needs them."""
