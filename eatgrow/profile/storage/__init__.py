"""Reads, writes and merges the profile's file."""
