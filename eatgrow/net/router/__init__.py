"""Asks the router, by UPnP, to let guests through to a room's port."""

from eatgrow.net.router.router import Router as Router
from eatgrow.net.router.state import RouterState as RouterState
