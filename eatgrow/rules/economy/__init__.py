"""Lives, the daily bonus, XP, the road, the shop and achievements."""
