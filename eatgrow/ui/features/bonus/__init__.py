"""The daily bonus."""
