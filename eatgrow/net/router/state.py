"""How far the router has been persuaded."""

from enum import Enum, auto


class RouterState(Enum):
    CLOSED = auto()  # it has not been asked, or the port has been closed again
    ASKING = auto()
    OPEN = auto()
    NO_ROUTER = auto()  # none answered, which mostly means that its UPnP is switched off
    REFUSED = auto()
    PORT_TAKEN = auto()  # each outside port that was tried leads to another computer
    BEHIND_NAT = auto()  # it has no public address: a carrier's NAT or another router lies beyond
