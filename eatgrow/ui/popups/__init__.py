"""Modal panels that slide over a darkened screen."""
