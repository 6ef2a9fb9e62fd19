"""How bots decide. A mind sees only what is near, and has only a player's controls."""
