"""The menu and the game modes. One screen is in the scene at a time."""
