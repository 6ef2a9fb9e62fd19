"""What a run of Evolve shows, whether one person plays it or two."""
