"""One computer's stay in a room."""
