"""The ways in which bosses are beaten, one to a file, and the small beasts that they bring."""
