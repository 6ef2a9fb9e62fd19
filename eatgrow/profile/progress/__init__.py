"""What the player has earned: XP, records, missions, the league and looks."""
