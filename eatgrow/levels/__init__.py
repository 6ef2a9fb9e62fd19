"""Levels as files and as text. Nothing here needs Qt, and `format` needs no files either."""
