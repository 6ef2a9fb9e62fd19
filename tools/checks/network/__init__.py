"""Tries online play between network namespaces, with a real router's program and a bad link."""
