"""Records and achievements."""
