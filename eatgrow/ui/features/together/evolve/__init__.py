"""A run of Evolve for two, at one computer or in a room."""
