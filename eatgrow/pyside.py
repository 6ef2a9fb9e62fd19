"""Loads PySide without its import hook. Import this before the rest of the game.

The hook serves `from __feature__ import ...`, which the game never uses. It reads the source of
every module that is imported and keeps it, which costs 10 MB and a tenth of the launch.
"""

import builtins

import PySide6  # noqa: F401

builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
