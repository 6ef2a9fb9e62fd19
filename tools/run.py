"""Sets the game up and runs it. Needs no package installed first.

usage: python3 tools/run.py [COMMAND] [ARGUMENTS]    (on Windows, py for python3)

With no command it plays, and the arguments go to the game.
"""

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# An old Python must get this far to say that it is too old. So the whole file keeps to the syntax
# of 3.6, and the check comes before any annotation is evaluated.
if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    from tools.packaging.limits import this_machine, unmet_limits

    causes = unmet_limits(this_machine())
    if causes:
        sys.exit("\n".join(f"run.py: {cause}" for cause in causes))


class Command(NamedTuple):
    module: str  # what follows `python -m`, with any fixed arguments
    summary: str
    extras: tuple[str, ...] = ("dev",)
    platforms: tuple[str, ...] = ("offscreen",)  # the Qt platforms it needs; () means the desktop's
    programs: tuple[str, ...] = ()  # the Debian packages of the programs that it runs
    compiles: bool = False  # whether it needs a C compiler, and an optimised Python with headers
    needs_qt: bool = True


VIRTUAL_DESKTOP = ("xvfb", "openbox", "xdotool")
X_TOOLS = ("wmctrl", "x11-xkb-utils", "x11-utils", "x11-xserver-utils")
MESA = ("libgl1-mesa-dri", "libglx-mesa0")
SCREEN_READER = ("at-spi2-core", "python3-pyatspi", "libglib2.0-bin")
PROGRAM_IN = {  # the program to look for, where it is not named after its package
    "xvfb": "Xvfb",
    "imagemagick": "convert",
    "x11-xkb-utils": "setxkbmap",
    "x11-utils": "xprop",
    "x11-xserver-utils": "xrandr",
    "pulseaudio-utils": "parec",
    "dbus": "dbus-daemon",
    "gcc-mingw-w64-x86-64-win32": "x86_64-w64-mingw32-gcc",
    "libglib2.0-bin": "gio",
}
FILE_IN = {  # the file to look for, where a package puts no program on PATH
    "at-spi2-core": Path("/usr/share/dbus-1/services/org.a11y.Bus.service"),
    "python3-pyatspi": Path("/usr/lib/python3/dist-packages/pyatspi/__init__.py"),
    **{package: Path("/usr/share/bug", package) for package in MESA},
    "iproute2": Path("/sbin/ip"),
    "nftables": Path("/usr/sbin/nft"),
    "miniupnpd-nftables": Path("/usr/sbin/miniupnpd"),
}
PLAY = Command("eatgrow", "play", extras=(), platforms=())
SERVE = PLAY._replace(needs_qt=False)
COMMANDS = {
    "test": Command("pytest -n auto --dist worksteal", "run the tests; needs no display"),
    "lint": Command("tools.checks.lint", "check style, types and the direction of imports"),
    "smoke": Command(
        "tools.checks.smoke",
        "play in a real window under Xvfb",
        platforms=("xcb",),
        programs=VIRTUAL_DESKTOP,
    ),
    "desktop": Command(
        "tools.checks.real_window",
        "try keyboard layouts, window states, signals and OpenGL in a real window",
        platforms=("xcb",),
        programs=(*VIRTUAL_DESKTOP, *MESA, *X_TOOLS),
    ),
    "network": Command(
        "tools.checks.network",
        "play online between network namespaces, with a router and a bad link; needs root",
        platforms=("xcb",),
        # Unlike the package miniupnpd, this one holds only the program, and starts no service.
        programs=(
            *VIRTUAL_DESKTOP,
            "xclip",
            "strace",
            "iproute2",
            "nftables",
            "miniupnpd-nftables",
        ),
    ),
    "check-desktops": Command(
        "tools.checks.linux",
        "play under Wayland, through PulseAudio and through a screen reader's bus",
        platforms=("xcb", "wayland"),
        programs=(
            *VIRTUAL_DESKTOP,
            "weston",
            "pulseaudio",
            "pulseaudio-utils",
            "dbus",
            *SCREEN_READER,
        ),
    ),
    "check-windows": Command(
        "tools.checks.windows",
        "test and play on Windows Python and Qt, under Wine",
        platforms=("xcb",),
        programs=(*VIRTUAL_DESKTOP, "wine", "gcc-mingw-w64-x86-64-win32"),
    ),
    "compile": Command(
        "tools.packaging.native",
        "compile the hot rules, so that large worlds play faster; needs a C compiler",
        extras=("compile",),
        compiles=True,
        needs_qt=False,
    ),
    "playtest": Command("tools.playtest", "measure the game with its autopilots"),
    "bench": Command(
        "tools.bench",
        "measure speed and memory beside a pygame-ce baseline",
        extras=("bench",),
        platforms=("xcb",),
        programs=(*VIRTUAL_DESKTOP, *MESA),
        compiles=True,
    ),
    "soak": Command("tools.checks.soak", "play at random for a long time, and watch for faults"),
    "package": Command(
        "tools.packaging.build",
        "build the game ZIP and the source ZIP in dist/",
        extras=("package",),
        platforms=("xcb",),
        compiles=True,
    ),
    "check-package": Command(
        "tools.packaging.check",
        "play both ZIPs, a wheel and a git install",
        extras=(),
        platforms=("xcb",),
        programs=(*VIRTUAL_DESKTOP, *MESA, "git", "unzip", "libglib2.0-bin"),
    ),
    "resources": Command(
        "tools.assets.resources", "compile resources.qrc after a change to the assets"
    ),
    "screenshots": Command(
        "tools.assets.screenshots",
        "redraw the pictures in docs/pictures",
        programs=("imagemagick", "gifsicle"),
    ),
    "sounds": Command("tools.assets.sounds", "synthesise the effects and the music"),
    "time-spent": Command("tools.time_spent", "update TIME_SPENT.md from the commit times"),
}


def say(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def succeed(command: list[str], failure: str) -> None:
    if subprocess.run(command, stdout=sys.stderr).returncode != 0:
        sys.exit(f"run.py: {failure}")


def missing_packages(command: Command) -> list[str]:
    from eatgrow.system import missing_libraries, qt_platform

    libraries: dict[str, str] = {}
    for platform in (command.platforms or (qt_platform(),)) if command.needs_qt else ():
        libraries |= missing_libraries(platform)
    packages = [*libraries.values(), *(p for p in command.programs if not is_installed(p))]
    if not PYTHON.exists() and importlib.util.find_spec("ensurepip") is None:
        packages.append("python3-venv")
    if command.compiles and sys.platform == "linux":  # elsewhere Nuitka finds or names a compiler
        packages += missing_build_tools()
    return packages


def is_installed(package: str) -> bool:
    if package in FILE_IN:
        return FILE_IN[package].exists()
    return shutil.which(PROGRAM_IN.get(package, package)) is not None


def missing_build_tools() -> list[str]:
    present = {
        "gcc": shutil.which("gcc"),
        "binutils": shutil.which("strip"),
        "libc6-dev": Path("/usr/include/stdio.h").exists(),
        "python3-dev": Path(sysconfig.get_path("include"), "Python.h").exists(),
    }
    return [package for package, found in present.items() if not found]


def install_system_packages(packages: list[str]) -> None:
    say(f"this system lacks: {' '.join(packages)}")
    if not shutil.which("apt-get"):
        sys.exit("run.py: those are Debian's names. Install this system's equals, then try again.")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    install = [*sudo, "apt-get", "install", "-y", "-q", "--no-install-recommends", *packages]
    say(f"to install them: {' '.join(install)}")
    if sudo and not (shutil.which("sudo") and agrees("Run that now? [y/N] ")):
        sys.exit("run.py: nothing was installed. Run the command above, then try again.")
    subprocess.run([*sudo, "apt-get", "update", "-q"], stdout=sys.stderr)  # this may fail
    succeed(install, "apt-get could not install them; its message is above.")


def agrees(question: str) -> bool:
    try:
        return sys.stdin.isatty() and input(question).strip().lower() in ("y", "yes")
    except EOFError:
        return False


def optimise_environment() -> None:
    """Make .venv afresh on an optimised Python, unless it is on one or none can be had."""
    from tools.packaging import optimised_python

    if optimised_python.is_optimised(PYTHON):
        return
    if not optimised_python.can_be_found():
        say("this Python is not optimised, so the game will be slower. See docs/packaging.md.")
        return
    say(f"making a virtual environment with an optimised Python in {VENV}")
    shutil.rmtree(VENV, ignore_errors=True)
    try:
        python = optimised_python.find(VENV / "base")
    except subprocess.CalledProcessError:
        sys.exit("run.py: micromamba could not install Python; its message is above.")
    succeed([str(python), "-m", "venv", str(VENV)], f"could not make {VENV}.")


def prepare_environment(extras: tuple[str, ...]) -> None:
    """Install the project into .venv, unless it is there as pyproject.toml now asks."""
    stamp = VENV / "eatgrow-installed.txt"
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    fingerprint = hashlib.sha256(recipe).hexdigest()
    installed = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    if fingerprint not in installed:
        installed = [fingerprint]
    elif set(extras) <= set(installed):
        return
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if not PYTHON.exists() or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        say(f"making a virtual environment in {VENV}")
        succeed([sys.executable, "-m", "venv", "--clear", str(VENV)], f"could not make {VENV}.")
    say("installing Python packages; the first time takes a minute or two")
    project = f"{ROOT}[{','.join(extras)}]" if extras else str(ROOT)
    succeed([*pip, "install", "--editable", project], "pip failed; its message is above.")
    # PySide compiles its own Python files at every launch, unless it has once unpacked them.
    unpack = [str(PYTHON), "-c", "import PySide6"]
    subprocess.run(unpack, env=os.environ | {"SBK_EMBED": "0"}, capture_output=True)
    stamp.write_text("\n".join({*installed, *extras}))


def game_folder() -> Path:
    """Return the folder of the compiled copy if there is one of this very game, or else its own."""
    if not (ROOT / "build/compiled").is_dir():
        return ROOT
    from tools.packaging.native import copy_folder

    copy = copy_folder()
    if copy.is_dir():
        return copy
    say("the game has changed, so it plays uncompiled until you run `compile` again.")
    return ROOT


def main(arguments: list[str]) -> int:
    command = PLAY
    if arguments and arguments[0] in COMMANDS:
        command, arguments = COMMANDS[arguments[0]], arguments[1:]
    elif arguments and not arguments[0].startswith("-"):
        say(f"{arguments[0]!r} is not a command. Choose from: {', '.join(COMMANDS)}")
        return 2
    else:
        from eatgrow.options import asks_to_serve, check_flags

        if {"-h", "--help"} & set(arguments):
            print(__doc__, *(f"  {n:14} {c.summary}" for n, c in COMMANDS.items()), "", sep="\n")
        check_flags(arguments)  # a mistake is reported before any download
        command = SERVE if asks_to_serve(arguments) else PLAY

    packages = missing_packages(command)
    if packages:
        install_system_packages(packages)
    if command.compiles:
        optimise_environment()
    prepare_environment(command.extras)
    line = [str(PYTHON), "-m", *command.module.split(), *arguments]
    if command in (PLAY, SERVE):
        # The install's own note of the path will not do: Python 3.11 misreads an accent in it.
        os.environ["PYTHONPATH"] = str(game_folder())
        line.insert(1, "-P")  # or a game in the current folder would come first
    else:
        os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, line)
    signal.signal(signal.SIGINT, lambda *_: None)  # the child gets Ctrl+C too, and acts on it
    return subprocess.run(line).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
