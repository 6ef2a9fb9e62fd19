"""The player's folder of replays."""
