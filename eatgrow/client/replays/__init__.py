"""Records a round's stream and plays it back. docs/replays.md gives the format."""
