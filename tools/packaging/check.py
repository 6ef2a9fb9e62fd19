"""Tries each way of getting the game as its user would, far from this checkout."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.checks.smoke import play_through
from tools.packaging.extras import ADD_TO_MENU, ICONS, SERVICE
from tools.packaging.online import host_and_join
from tools.packaging.opengl import play_through_opengl
from tools.packaging.picture import wear_a_photo
from tools.packaging.project import GAME_ZIP, PROGRAM, SOURCE_ZIP

LARGEST_BYTES = 80_000_000
AWKWARD_NAME = "Mes jeux préférés"
NO_REAL_PADS = {"SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT": "0xffff/0xffff"}
QUICK_TESTS = ("tests/rules", "tests/ui/features/test_menu.py", "tests/tools/test_resources.py")


def require(condition: object, what: str) -> None:
    if not condition:
        sys.exit(f"check-package: it is not true that {what}")
    print(f"ok: {what}", flush=True)


def run(*command: str | Path, cwd: Path) -> None:
    if subprocess.run(command, cwd=cwd).returncode != 0:
        sys.exit(f"check-package: this failed: {' '.join(map(str, command))}")


def unzip(archive: Path, place: Path) -> Path:
    """Use the real unzip, since Python's zipfile drops run bits."""
    if not archive.exists():
        sys.exit(f"check-package: there is no {archive.name}. Run `tools/run.py package` first.")
    (destination := place / AWKWARD_NAME).mkdir()
    run("unzip", "-q", archive, cwd=destination)
    return destination / archive.stem


def snapshot(folder: Path) -> dict[Path, tuple[int, str]]:
    """Return each path's time and hash. A folder's time reveals a file that came and went."""
    return {
        path: (
            path.stat().st_mtime_ns,
            hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else "",
        )
        for path in [folder, *folder.rglob("*")]
    }


def check_game(place: Path) -> None:
    folder = unzip(GAME_ZIP, place)
    size = GAME_ZIP.stat().st_size
    require(size <= LARGEST_BYTES, f"{size / 1e6:.1f} MB is within {LARGEST_BYTES / 1e6:.0f} MB")
    for name in (PROGRAM, f"{PROGRAM}.desktop"):
        require(os.access(folder / name, os.X_OK), f"{name} keeps its run bit")
    for name in (f"{PROGRAM}.png", "licenses/INDEX.txt", SERVICE.name):
        require((folder / name).is_file(), f"{name} is there")
    (nothing := place / "empty").mkdir()
    run("chmod", "-R", "a-w", folder, cwd=place)
    before = snapshot(folder)  # root may write whatever the modes say
    play_through([str(folder / PROGRAM)], cwd=folder, env={"PATH": str(nothing)})
    host_and_join([str(folder / PROGRAM)], cwd=folder, env={"PATH": str(nothing)})
    plugins = [path.name for path in folder.glob("**/imageformats/*")]
    require(plugins == ["libqjpeg.so"], "Qt's only image plugin is the one for JPEG")
    wear_a_photo([str(folder / PROGRAM)], cwd=folder, env={"PATH": str(nothing)})
    play_through_opengl([str(folder / PROGRAM)], cwd=folder, env={"PATH": str(nothing)})
    require(any(folder.glob("eatgrow/*__mypyc*")), "the hot rules are compiled")
    # Four players need a pad, and the refusal gives the cause: none plugged in, or SDL not loading.
    party = [str(folder / PROGRAM), "--mode=arena", "--players=4", f"--data-dir={place / 'data'}"]
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen", **NO_REAL_PADS}
    refusal = subprocess.run(party, env=offscreen, capture_output=True, text=True, timeout=60)
    require("plug in a gamepad" in refusal.stderr, "the game loads its own SDL")
    check_menu_entry(folder, place)
    require(snapshot(folder) == before, "the game left its read-only folder untouched")


def check_menu_entry(folder: Path, place: Path) -> None:
    share = place / "share"
    # An entry passes no arguments, so the game shows that it started by missing its display.
    bare = {"PATH": os.environ["PATH"], "HOME": str(place), "XDG_DATA_HOME": str(share)}
    subprocess.run(["sh", "-ec", ADD_TO_MENU], cwd=folder, env=bare, check=True)
    require((share / ICONS / f"{PROGRAM}.png").is_file(), "the menu has the icon")
    launch = ["gio", "launch", str(share / "applications" / f"{PROGRAM}.desktop")]
    said = subprocess.run(launch, cwd=place, env=bare, capture_output=True, text=True, timeout=60)
    require("there is no display" in said.stderr, "gio starts the game from the menu's entry")


def check_source(place: Path) -> None:
    folder = unzip(SOURCE_ZIP, place)
    require((folder / "TIME_SPENT.md").is_file(), "TIME_SPENT.md is there")
    require(os.access(folder / ".ci/run", os.X_OK), ".ci/run keeps its run bit")
    # The tests go first: they set up .venv, whose messages play_through would take for errors.
    run("python3", "tools/run.py", "test", "-q", *QUICK_TESTS, cwd=folder)
    play_through(["python3", "tools/run.py"], cwd=folder)
    host_and_join(["python3", "tools/run.py"], cwd=folder)


def check_installs(place: Path) -> None:
    source = unzip(SOURCE_ZIP, place)
    run(sys.executable, "-m", "venv", "venv", cwd=place)
    pip = (place / "venv/bin/pip", "--disable-pip-version-check", "--quiet")
    run(*pip, "wheel", "--no-deps", "--wheel-dir", place, source, cwd=place)
    # A repository of its own, so that this also works where the project came as an archive.
    git = ("git", "-c", "user.name=check", "-c", "user.email=check@example.invalid")
    run(*git, "init", "--quiet", cwd=source)
    run(*git, "add", ".", cwd=source)
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "-m", "Check", cwd=source)
    run(*git, "clone", "--quiet", "--bare", source, "eatgrow.git", cwd=place)
    shutil.rmtree(source)
    for origin in (str(*place.glob("*.whl")), f"git+{(place / 'eatgrow.git').as_uri()}"):
        print(f"-- pip install {origin}", flush=True)
        run(*pip, "install", origin, cwd=place)
        play_through([str(place / "venv/bin/eatgrow")], cwd=place)
        host_and_join([str(place / "venv/bin/eatgrow")], cwd=place)
        run(*pip, "uninstall", "--yes", "eatgrow", cwd=place)


CHECKS = {"game": check_game, "source": check_source, "installs": check_installs}


def main() -> None:
    parser = argparse.ArgumentParser("run.py check-package", description=__doc__)
    parser.add_argument("--only", choices=CHECKS, help="run one check instead of all")
    only = parser.parse_args().only
    if sys.platform != "linux":
        sys.exit("check-package: this needs Linux, as it plays under Xvfb.")
    os.environ.pop("PYTHONPATH", None)  # it could lend the checkout's modules to a broken install
    for name in [only] if only else CHECKS:
        print(f"== {name}", flush=True)
        with tempfile.TemporaryDirectory() as place:
            CHECKS[name](Path(place))


if __name__ == "__main__":
    main()
