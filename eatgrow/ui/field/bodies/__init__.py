"""The things that move on the field: cells, mines, props and beasts."""
