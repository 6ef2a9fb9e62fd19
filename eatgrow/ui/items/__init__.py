"""The scene items that screens and popups are built from."""
