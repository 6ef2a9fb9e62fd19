"""Keys, the pointer and fingers, and what each press is meant for."""
