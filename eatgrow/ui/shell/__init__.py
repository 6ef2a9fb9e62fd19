"""What outlives every screen: the order of a frame, who gets a key, and loading the features."""
