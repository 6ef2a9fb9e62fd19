"""Synthesises the sounds in eatgrow/assets/sounds, and measures them."""
