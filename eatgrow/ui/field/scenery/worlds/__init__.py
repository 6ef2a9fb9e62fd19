"""The design of each world's border."""
