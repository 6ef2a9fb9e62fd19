"""The road of rewards."""
