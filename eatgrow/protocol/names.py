"""Names that the menu and the command line need, without the rules that stand behind them."""

CLASSIC, EVOLVE = "classic", "evolve"
MODES = (CLASSIC, "arena", "league", "teams", "survival", EVOLVE)
UNNAMED = "ME"  # a player who has given no name
