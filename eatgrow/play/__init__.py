"""A round from its spec to its outcome, with no Qt, files or clock."""
