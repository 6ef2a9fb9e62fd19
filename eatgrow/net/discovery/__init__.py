"""Finds the rooms on the local network. A Finder asks once a second, and each Beacon answers."""

from eatgrow.net.discovery.beacon import Beacon as Beacon
from eatgrow.net.discovery.finder import Finder as Finder
from eatgrow.net.discovery.finder import NearbyRoom as NearbyRoom
from eatgrow.net.discovery.packets import Advert as Advert
