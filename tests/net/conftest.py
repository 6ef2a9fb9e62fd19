import pytest

from tests.wires import Wires


@pytest.fixture
def wires():
    made = Wires()
    yield made
    made.close()
