"""The screens and popups that every live round shares."""
