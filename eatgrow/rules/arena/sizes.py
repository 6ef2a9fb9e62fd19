"""Apart from the set-up, since the profile checks them at launch, before any body is loaded."""

SIZES = {"standard": 1, "huge": 10}  # times the area, and all that is in it
