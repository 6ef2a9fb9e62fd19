"""The popups before and after a round of any of Arena's modes."""
