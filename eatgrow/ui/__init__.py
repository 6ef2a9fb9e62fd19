"""Everything on screen. It shows the rules and never decides them."""
