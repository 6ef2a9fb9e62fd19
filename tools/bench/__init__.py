"""Measures the real game in a real window, beside a pygame-ce baseline."""
