"""What outlives every screen: the order of a frame, navigation, and who gets a key."""
