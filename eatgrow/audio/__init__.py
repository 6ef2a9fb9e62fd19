"""Events in, sound out. No Qt."""
