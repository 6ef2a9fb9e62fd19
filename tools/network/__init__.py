"""Computers, cables and routers made of Linux's network namespaces, with no way out."""
