"""Playing together: the lobby, the split screen and the scoreboard."""
