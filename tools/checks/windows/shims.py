"""Adds what Windows has and Wine 8 lacks. These patches are never shipped."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

TOOLS = "x86_64-w64-mingw32-"
COLOR_FUNCTIONS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)
NO_LINKS = """import os


def symlink(*_, **__):
    raise OSError(None, "A required privilege is not held by the client", None, 1314)


os.symlink = symlink
"""


def refuse_links(python: Path) -> None:
    """Wine claims to make a symbolic link and makes none. Windows refuses an ordinary user."""
    (python / "Lib" / "sitecustomize.py").write_text(NO_LINKS)


def add_icu(libraries: Path, system: Path) -> None:
    """Qt imports Windows' icuuc.dll: ICU, without the version that ICU adds to each name."""
    (real,) = libraries.glob("icuuc[0-9]*.dll")
    version = real.stem.removeprefix("icuuc")
    for name in (real.name, f"icudt{version}.dll"):
        shutil.copy(libraries / name, system)
    table = subprocess.check_output([f"{TOOLS}objdump", "-p", real], text=True)
    names = sorted(set(re.findall(rf"\b(ucnv_\w+)_{version}$", table, re.MULTILINE)))
    _link(system / "icuuc.dll", [f"{name} = {real.stem}.{name}_{version}" for name in names])


def add_color_management(system: Path) -> None:
    """Qt calls a function that Wine's mscms.dll lacks. This stand-in fails every call."""
    exports = [f"{name} = refuse" for name in COLOR_FUNCTIONS]
    _link(system / "mscms.dll", exports, ".globl refuse\nrefuse:\nxor %eax, %eax\nret\n")


def _link(library: Path, exports: list[str], assembly: str = "") -> None:
    with tempfile.TemporaryDirectory() as place:
        code, names = Path(place, "code.o"), Path(place, "names.def")
        names.write_text("\n".join([f"LIBRARY {library.name}", "EXPORTS", *exports, ""]))
        subprocess.run([f"{TOOLS}as", "-o", code], input=assembly, text=True, check=True)
        library.unlink(missing_ok=True)
        link = [f"{TOOLS}ld", "--shared", "--entry=0", "-o", str(library), str(code), str(names)]
        subprocess.run(link, check=True)
