"""The items that show an arena: the world under a camera, and the instruments above it."""
