"""The level format, from the text of a file to a checked level."""
