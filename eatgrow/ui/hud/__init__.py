"""What is drawn over the field: the clock, standings, minimap and announcements."""
