"""Runs a round for people at other computers, and sends each what they may see."""
