"""The keys of a level file, and the reader that turns their values into a level."""
