"""The mutations of Evolve, by what they are for."""
