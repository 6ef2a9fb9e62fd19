"""`eatgrow --serve`: one room with no window. It never loads Qt, and holds its own words."""
