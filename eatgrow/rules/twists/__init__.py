"""Changes to the rules that can be combined with any mode and with each other."""
