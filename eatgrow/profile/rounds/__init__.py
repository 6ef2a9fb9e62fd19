"""What a round costs and pays, and how it is saved while it runs."""
