import os
import sys
from importlib.resources import files

import pytest
from hypothesis import HealthCheck, settings

from eatgrow.options import Options
from tools.driver import Driver, HandClock
from tools.virtual_pad import PRODUCT, VENDOR

pytest_plugins = ["tests.pace", "tests.painting"]

# Many tests start the game in a new process, which should not compile all of it each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where that platform knows no fonts, and warns of it
    os.environ["QT_QPA_FONTDIR"] = str(files("eatgrow") / "assets" / "fonts")
os.environ["SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"] = f"{VENDOR:#06x}/{PRODUCT:#06x}"
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_profile(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))


@pytest.fixture
def clock():
    """Noon on 2 October, the 32nd day of autumn."""
    return HandClock()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def launch(qtbot, folder, clock):
    """Starts the game, after quitting the one started before and then calling `meanwhile`."""
    running = []

    def launch(size=(1520, 800), seed=1, meanwhile=lambda: None, **options):
        if running:
            running.pop().close()
        meanwhile()
        running.append(Driver(Options(size=size, seed=seed, **options), folder, clock))
        running[0].wait()
        return running[0]

    yield launch
    if running:
        running.pop().close()


@pytest.fixture
def game(launch):
    """On the menu, with the bonus in the wallet."""
    driver = launch()
    driver.click("claim", then_wait=1.5)
    return driver


@pytest.fixture(params=[(1024, 768), (1280, 720), (1520, 800)], ids=["4:3", "16:9", "default"])
def size(request):
    return request.param
