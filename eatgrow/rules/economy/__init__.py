"""Lives, the daily bonus, the shop and achievements."""
