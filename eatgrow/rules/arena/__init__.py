"""Arena: a scrolling world of pellets, mines and rivals. Mass is the radius squared."""
