"""Makes a Windows player's machine: a prefix, Python, the project, and wheels in place of PyPI."""

import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from tools.checks.windows import shims
from tools.checks.windows.wine import Wine
from tools.packaging.archives import source_files
from tools.packaging.project import ROOT

PYTHON_VERSION = "3.11"  # 3.12 crashes Wine 8 when it asks WMI about the system
PYTHON_LIBRARIES = ("ffi-*", "libbz2", "libcrypto-*", "libexpat", "liblzma", "libssl-*", "sqlite3")
# pip judges markers by the host, so it misses colorama, which only Windows needs.
# The others are needed to build packages.
UNLISTED = ("colorama", "editables", "setuptools", "wheel")
KEPT = (".venv", "build", "dist")  # these survive each new copy of the project


def prepare(wine: Wine) -> None:
    if not (done := wine.prefix / "ready").exists():
        _make_machine(wine)
        done.touch()
    _copy_project(wine.project)


def fetch_wheels(wine: Wine, extras: tuple[str, ...], *more: str) -> None:
    recipe = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = [*recipe["build-system"]["requires"], *recipe["project"]["dependencies"], *UNLISTED]
    for extra in extras:
        wanted += recipe["project"]["optional-dependencies"][extra]
    wanted = [each for each in wanted if not each.startswith("eatgrow") and "'linux'" not in each]
    sources = [each for each in wanted if each.startswith("Nuitka")]  # it has no wheels
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet", "download"]
    pip += ["--dest", str(wine.wheels)]
    windows = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    subprocess.run([*pip, *windows, *sorted({*wanted, *more} - {*sources})], check=True)
    if sources:
        subprocess.run([*pip, "--no-deps", *sources], check=True)


def make_bare_machine(wine: Wine, like: Wine) -> None:
    """Make a prefix that has the same patches as `like`, but no Python."""
    _make_prefix(wine)
    for library in (*like.system.glob("icu*.dll"), like.system / "mscms.dll"):
        shutil.copy(library, wine.system)


def _make_prefix(wine: Wine) -> None:
    wine.prefix.mkdir(parents=True)
    with wine.desktop() as desktop:
        wine.run(desktop, "winecfg", "-v", "win10")


def _make_machine(wine: Wine) -> None:
    if not shutil.which("micromamba"):
        sys.exit("check-windows: micromamba is needed, to fetch a Windows Python from conda-forge.")
    print(f"Setting up Wine and Windows Python in {wine.folder}", flush=True)
    if wine.prefix.exists():
        shutil.rmtree(wine.prefix)  # left by a set-up that was cut short
    _make_prefix(wine)
    with tempfile.TemporaryDirectory(dir=wine.folder) as place:
        conda = Path(place, "conda")
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(conda)]
        origin = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
        subprocess.run([*create, *origin, f"python={PYTHON_VERSION}", "icu"], check=True)
        _lay_out_python(conda, wine.python.parent)
        shims.add_icu(conda / "Library" / "bin", wine.system)
    shims.add_color_management(wine.system)
    shims.refuse_links(wine.python.parent)


def _lay_out_python(conda: Path, target: Path) -> None:
    """Copy python.org's layout, so that nothing depends on conda's PATH or its C runtime."""
    for name in ("DLLs", "Lib", "include", "libs"):
        shutil.copytree(conda / name, target / name)
    for pattern in ("python*.exe", "python*.dll", "vcruntime140.dll", "vcruntime140_1.dll"):
        for file in conda.glob(pattern):
            shutil.copy(file, target)
    shutil.copy(conda / "zlib.dll", target)  # python311.dll itself imports it
    shutil.copy(conda / "LICENSE_PYTHON.txt", target / "LICENSE.txt")
    for pattern in PYTHON_LIBRARIES:
        for file in conda.glob(f"Library/bin/{pattern}.dll"):
            shutil.copy(file, target / "DLLs")


def _copy_project(target: Path) -> None:
    for old in target.glob("*"):
        if old.is_file():
            old.unlink()
        elif old.name not in KEPT:
            shutil.rmtree(old)
    for file in source_files(ROOT):
        copy = target / file.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(file, copy)
