"""Checks the OpenGL viewport in a real window, with Mesa's software renderer as the driver."""
