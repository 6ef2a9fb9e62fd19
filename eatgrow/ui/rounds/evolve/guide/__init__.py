"""The field guide, which the opening popup, the results and Records all open."""
