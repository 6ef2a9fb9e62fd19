"""Checks that go beyond the tests: static ones, long ones, and those in a real window."""
