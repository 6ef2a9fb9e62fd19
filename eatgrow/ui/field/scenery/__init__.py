"""What lies under the bodies: the ground, the border and the food."""
