"""What the player has earned: records, missions, the league and looks."""
