"""The text of a level file: finding lines in it, advice on its syntax, and rewriting it."""
