"""Eat and Grow: steer a circle, eat smaller ones, and keep off the mines."""

__version__ = "1.0.0"
