"""Gives a test a network of its own, so that its multicast never reaches a real one."""

import shutil

import pytest

from tools.network.lab import Lab, NoNamespaces


def open_lab():
    """The body of a fixture."""
    if not shutil.which("ip"):
        pytest.skip("iproute2 is not installed")
    with Lab() as lab:
        try:
            lab.computer()
        except NoNamespaces as error:
            pytest.skip(str(error))
        yield lab
