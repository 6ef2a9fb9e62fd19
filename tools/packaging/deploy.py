"""Compiles the game with pyside6-deploy, in a folder of its own so that the tree stays clean."""

import compileall
import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import shiboken6

from eatgrow import __version__
from eatgrow.ui.input.sdl import library_path
from tools.packaging.icons import write_icon
from tools.packaging.limits import OLDEST_MACOS
from tools.packaging.project import BUNDLE_ID, PROGRAM, ROOT, TITLE

# With eatgrow/__main__.py as the entry, pyside6-deploy would write into the package.
LAUNCHER = "import sys\n\nfrom eatgrow.__main__ import main\n\nsys.exit(main())\n"
# macOS shows this when it asks whether the game may use the local network.
LOCAL_NETWORK_USE = "The game finds rooms nearby and plays with their people when you host or join."
# The art and the fonts are compiled into resources.rcc.
NOT_SHIPPED = shutil.ignore_patterns("__pycache__", "*.svg", "*.ttf", "*-LICENSE.txt")


class Build(NamedTuple):
    folder: Path  # the program and its libraries; on macOS, the .app
    report: Path  # Nuitka's account of what it put there
    icon: Path


def nuitka_options(system: str, dependencies: list[str]) -> list[str]:
    """Return the options that vary. The fixed ones are in pyproject.toml."""
    options = {
        "linux": [
            f"--output-filename={PROGRAM}",
            "--static-libpython=no",
            # The system has these two, and its OpenGL driver must not be given conda's.
            "--noinclude-dlls=libgcc_s*",
            "--noinclude-dlls=libzstd*",
        ],
        "win32": [
            "--windows-console-mode=attach",  # opens no console, yet --help prints in a terminal
            f"--product-name={TITLE}",
            f"--file-description={TITLE}",  # the name that Task Manager and the taskbar show
            f"--product-version={__version__}",
        ],
        "darwin": [
            f"--macos-app-name={TITLE}",
            f"--macos-signed-app-name={BUNDLE_ID}",  # the default would have spaces in it
            f"--macos-app-version={__version__}",
            f"--macos-app-macos-min-version={OLDEST_MACOS[0]}.0",  # Qt needs more than Python
            "--macos-app-category-type=public.app-category.arcade-games",
            f"--macos-app-protected-resource=NSLocalNetworkUsageDescription:{LOCAL_NETWORK_USE}",
        ],
    }[system]
    options.append("--include-package=eatgrow")  # the rules of each mode are imported by name
    if any(dependency.lower().startswith("miniaudio") for dependency in dependencies):
        options.append("--include-module=_cffi_backend")  # imported from C, unseen by Nuitka
    return options


def write_settings(stage: Path, icon: Path, more_options: Sequence[str]) -> None:
    """pyside6-deploy reads the pyproject.toml that lies beside the launcher."""
    recipe = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    settings = recipe["tool"]["pyside6"]["deploy"] | {"icon": icon.name}
    options = nuitka_options(sys.platform, recipe["project"]["dependencies"])
    sdl = library_path()  # only SDL's core library is shipped
    options.append(f"--include-data-files={sdl}={sdl.name}")
    options += more_options
    settings["extra_args"] = shlex.join([*shlex.split(settings["extra_args"]), *options])
    lines = [f"{key} = {json.dumps(value)}\n" for key, value in settings.items()]
    (stage / "pyproject.toml").write_text("".join(["[tool.pyside6.deploy]\n", *lines]), "utf-8")


def pyside_bytecode(stage: Path) -> list[str]:
    """Return the option that ships PySide's own Python files, which run.py unpacks, as bytecode.

    Without them, it would compile them at every launch.
    """
    copy = stage / "files.dir"
    unpacked = Path(shiboken6.__file__).with_name(copy.name)
    if not unpacked.exists():
        return []
    shutil.copytree(unpacked, copy, ignore=NOT_SHIPPED)
    compileall.compile_dir(copy, quiet=1, legacy=True, stripdir=str(stage))
    for source in list(copy.rglob("*.py")):
        source.unlink()
    return [f"--include-raw-dir={copy.name}=shiboken6/{copy.name}"]


def copy_game(stage: Path) -> None:
    shutil.copytree(ROOT / "eatgrow", stage / "eatgrow", ignore=NOT_SHIPPED)


def compile_game(stage: Path, more_options: Sequence[str] = ()) -> Build:
    """Build the program from the copy of the game in `stage`."""
    icon = write_icon(stage, sys.platform)
    write_settings(stage, icon, [*pyside_bytecode(stage), *more_options])
    launcher = stage / f"{PROGRAM}.py"
    launcher.write_text(LAUNCHER, encoding="utf-8")

    scripts = Path(sysconfig.get_path("scripts"))
    activated = {"VIRTUAL_ENV": sys.prefix, "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}"}
    command = [str(scripts / "pyside6-deploy"), launcher.name, "--no-install"]
    # pyside6-deploy's final copy would follow the links in a signed .app, so use Nuitka's folder.
    command.append("--keep-deployment-files")
    status = subprocess.run(command, cwd=stage, env=os.environ | activated).returncode
    folder = stage / "deployment" / f"{PROGRAM}{'.app' if sys.platform == 'darwin' else '.dist'}"
    if status != 0 or not folder.is_dir():
        sys.exit("package: pyside6-deploy failed; its message is above.")
    if sys.platform == "linux":
        strip_python(folder)
    return Build(folder, stage / "report.xml", icon)


def strip_python(folder: Path) -> None:
    """A Python built from source carries some 25 MB of debugging symbols. Qt comes stripped."""
    if libraries := [*folder.glob("libpython*"), *folder.glob("*.so")]:
        subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)
