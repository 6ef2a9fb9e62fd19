"""Loads PySide without two slow parts that the game never uses. Import this before the rest.

One is the writer of PySide's stubs, which compiles large regular expressions. The other is the
import hook for `from __feature__ import ...`. It reads the source of every module that is imported
and keeps it, which costs 10 MB and a tenth of the launch.
"""

import builtins
import sys
from importlib.machinery import ModuleSpec

STUB_WRITER = "shibokensupport.signature.lib.pyi_generator"


class _EmptyStubWriter:
    """Shiboken clears its modules out of `sys.modules`, so only a finder can stand in for one."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, None, is_package=True) if name == STUB_WRITER else None


sys.meta_path.insert(0, _finder := _EmptyStubWriter())
try:
    import PySide6  # noqa: F401
finally:
    sys.meta_path.remove(_finder)
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
