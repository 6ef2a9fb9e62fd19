"""The names and places that building and checking share."""

import platform
import sys
from pathlib import Path

from eatgrow import __version__

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
PROGRAM = "EatAndGrow"
TITLE = "Eat and Grow"
# A domain name backwards, as macOS expects. The game has none, and nobody can own one in .local.
BUNDLE_ID = f"local.eatgrow.{PROGRAM}"


def platform_name(system: str, machine: str) -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(system, system)
    machine = machine.lower()
    return f"{system}-{'x86_64' if machine == 'amd64' else machine}"


# Each archive holds one folder, named as the archive is.
GAME_NAME = f"eatgrow-{__version__}-{platform_name(sys.platform, platform.machine())}"
SOURCE_NAME = f"eatgrow-{__version__}-source"
GAME_ZIP = DIST / f"{GAME_NAME}.zip"
SOURCE_ZIP = DIST / f"{SOURCE_NAME}.zip"
