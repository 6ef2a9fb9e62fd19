"""Loads PySide quickly. Import this before the rest of the game.

It leaves out two slow parts that the game never uses. One is the writer of PySide's stubs, which
compiles large regular expressions. The other is the import hook for `from __feature__ import ...`.
That reads the source of every module and keeps it, which costs 10 MB and a tenth of the launch.
"""

import builtins
import ctypes
import os
import sys
from contextlib import suppress
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from threading import Thread

STUB_WRITER = "shibokensupport.signature.lib.pyi_generator"
LIBRARIES = (  # in the order in which the launch needs them
    "QtCore.abi3.so",
    "QtGui.abi3.so",
    "QtWidgets.abi3.so",
    "Qt/lib/libQt6XcbQpa.so.6",
)


class _EmptyStubWriter:
    """Shiboken clears its modules out of `sys.modules`, so only a finder can stand in for one."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, None, is_package=True) if name == STUB_WRITER else None


def _link_ahead(folder: str) -> None:
    """Links Qt and reads the system's fonts on another core, while Python imports.

    Whatever fails here is left to Qt. `ctypes.CDLL` itself would hold the GIL as it links.
    """
    libc = ctypes.CDLL(None)
    for name in LIBRARIES:
        libc.dlopen(os.fsencode(f"{folder}/{name}"), os.RTLD_NOW)
    with suppress(OSError):
        ctypes.CDLL("libfontconfig.so.1").FcInit()


if sys.platform == "linux" and (_spec := find_spec("PySide6")) and _spec.submodule_search_locations:
    Thread(target=_link_ahead, args=_spec.submodule_search_locations[:1], name="linker").start()
sys.meta_path.insert(0, _finder := _EmptyStubWriter())
try:
    import PySide6  # noqa: F401
finally:
    sys.meta_path.remove(_finder)
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
