"""The values of a level file, checked and turned into a level."""
