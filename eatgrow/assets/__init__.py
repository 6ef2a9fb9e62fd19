"""The game's data: sounds, levels, and the fonts and art that resources.qrc compiles."""

from pathlib import Path

ASSETS = Path(__file__).parent  # importlib.resources would add several milliseconds to the launch
