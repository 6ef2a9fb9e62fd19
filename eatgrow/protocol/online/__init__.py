"""What a room and the computers in it say to each other."""
