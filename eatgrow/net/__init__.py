"""Sockets: the encrypted transport, invites, finding rooms nearby and the router. It uses no Qt."""
