"""Makes the generated files that are committed: the resources, the sounds and the screenshots."""
