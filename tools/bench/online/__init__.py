"""Measures how online play feels and what it costs, across a bad link between namespaces."""
