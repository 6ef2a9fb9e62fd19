"""Builds the Windows ZIP with `run.py package` under Wine, and plays it without Python."""

import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from eatgrow import __version__
from tools.checks.windows import executable, play
from tools.checks.windows.install import fetch_wheels, make_bare_machine
from tools.checks.windows.play import require
from tools.checks.windows.shims import TOOLS
from tools.checks.windows.wine import Wine
from tools.packaging.check import LARGEST_BYTES, snapshot
from tools.packaging.project import DIST, PROGRAM

ARCHIVE = DIST / f"eatgrow-{__version__}-windows-x86_64.zip"
# Nuitka would download a compiler, ccache and Dependency Walker; none is in a package registry.
NUITKA_OPTIONS = (
    "--mingw64",
    "--experimental=force-accept-windows-gcc",
    "--experimental=force-dependencies-pefile",
    "--disable-cache=ccache",
    "--lto=no",
)


def build(wine: Wine) -> None:
    ARCHIVE.unlink(missing_ok=True)  # a failed build must not leave an old one to be checked
    fetch_wheels(wine, ("package",))
    compiler = _add_compiler(wine.drive / "mingw")
    # mypyc would need Microsoft's compiler.
    options = ["--plain", *(f"--nuitka={option}" for option in NUITKA_OPTIONS)]
    with wine.desktop() as desktop:
        desktop.environment |= {"CC": wine.path(compiler), "WINEPATH": wine.path(compiler.parent)}
        wine.run(desktop, wine.python, "tools/run.py", "package", *options, cwd=wine.project)
    DIST.mkdir(exist_ok=True)
    shutil.copy(wine.project / "dist" / ARCHIVE.name, ARCHIVE)


def check(wine: Wine) -> None:
    if not ARCHIVE.exists():
        sys.exit(f"check-windows: there is no {ARCHIVE.name}. Run `--only package` first.")
    size = ARCHIVE.stat().st_size
    require(size <= LARGEST_BYTES, f"{size / 1e6:.1f} MB is within {LARGEST_BYTES / 1e6:.0f} MB")
    with tempfile.TemporaryDirectory(dir=wine.folder) as place:
        player = Wine(Path(place))
        make_bare_machine(player, like=wine)
        with zipfile.ZipFile(ARCHIVE) as archive:
            archive.extractall(player.home / "Mes jeux")
        folder = player.home / "Mes jeux" / ARCHIVE.stem
        program, icon = folder / f"{PROGRAM}.exe", folder / f"{PROGRAM}.ico"
        require(executable.is_windowed(program.read_bytes()), "the program asks for no console")
        require(executable.has_icon(program.read_bytes(), icon.read_bytes()), "it has our icon")
        icu = list(folder.rglob("icu*.dll"))
        require(not icu and not any(folder.rglob("mscms.dll")), "no patch for Wine is shipped")
        before = snapshot(folder)
        play.play_through(player, [program], double_click=True)
        play.fail_to_start(player, [program])
        require(snapshot(folder) == before, "the game left its own folder untouched")


def _add_compiler(folder: Path) -> Path:
    """Build a bridge to Linux's MinGW, since Zig for Windows cannot lock its cache under Wine 8."""
    folder.mkdir(exist_ok=True)
    source, compiler = Path(__file__).with_name("bridge.c"), folder / "gcc.exe"
    subprocess.run([f"{TOOLS}gcc", "-municode", "-O1", source, "-o", compiler], check=True)
    shutil.copy(compiler, folder / "objdump.exe")
    return compiler
