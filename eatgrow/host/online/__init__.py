"""A room: it lets computers in, and runs matches for the people at them."""
