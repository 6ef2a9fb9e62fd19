import socket

import pytest


@pytest.fixture
def port():
    """One that is free on loopback."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
