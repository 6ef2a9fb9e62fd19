"""The backgrounds and window sizes. The command line checks them before msgspec is installed."""

BACKGROUNDS = ("white", "gray", "cream")
SMALLEST_WINDOW = (640, 480)
LARGEST_WINDOW = (10240, 5760)
