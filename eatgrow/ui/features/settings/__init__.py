"""The Settings popup and its pages."""
