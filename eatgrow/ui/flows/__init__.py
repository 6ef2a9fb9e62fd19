"""Where each button leads: which screen or popup follows which."""
