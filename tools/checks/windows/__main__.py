"""Tests and plays the game on Windows Python and Qt, under Wine."""

import argparse
import shutil
import sys
import time
from pathlib import Path

from tools.checks.windows import install, package, play
from tools.checks.windows.wine import Wine
from tools.packaging.project import ROOT

USUAL_STEPS = ("setup", "test", "play")
STEPS = (*USUAL_STEPS, "package", "play-zip")  # the last two are slow, and run only when asked for


def set_up(wine: Wine) -> None:
    """Fetch the wheels, then run a Windows developer's first command, which makes .venv."""
    install.fetch_wheels(wine, ("dev", "bench"))
    with wine.desktop() as desktop:
        wine.run(desktop, wine.python, "tools/run.py", "test", "--version", cwd=wine.project)
    shutil.copy(ROOT / "pyproject.toml", wine.recipe)


def is_set_up(wine: Wine) -> bool:
    """A change of dependencies needs new wheels, as pip has no registry under Wine."""
    recipe = (ROOT / "pyproject.toml").read_bytes()
    return wine.recipe.exists() and wine.recipe.read_bytes() == recipe


def test(wine: Wine, arguments: list[str]) -> None:
    with wine.desktop() as desktop:
        wine.run(desktop, wine.python, "tools/run.py", "test", "-ra", *arguments, cwd=wine.project)


def play_source(wine: Wine) -> None:
    play.fail_to_start(wine, [wine.scripts / "pythonw.exe", "-m", "eatgrow"])
    play.play_through(wine, [wine.python, "tools/run.py"])


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "run.py check-windows",
        description=__doc__,
        epilog="Other arguments, such as the paths of tests, go to pytest.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--only",
        dest="steps",
        action="append",
        choices=STEPS,
        help=f"run this step; may be repeated (default: {', '.join(USUAL_STEPS)})",
    )
    parser.add_argument(
        "--folder", type=Path, default=ROOT / "build" / "windows", help="keep Wine's files here"
    )
    options, tests = parser.parse_known_args(arguments)
    chosen = options.steps or (["test"] if tests else USUAL_STEPS)
    if tests and "test" not in chosen:
        parser.error(f"only the test step takes these: {' '.join(tests)}")
    options.steps, options.tests = [step for step in STEPS if step in chosen], tests
    return options


def main() -> None:
    options = parse(sys.argv[1:])
    if sys.platform != "linux":
        sys.exit("check-windows: this needs Linux. On Windows, run `py tools/run.py test`.")
    wine = Wine(options.folder)
    actions = {
        "setup": lambda: set_up(wine),
        "test": lambda: test(wine, options.tests),
        "play": lambda: play_source(wine),
        "package": lambda: package.build(wine),
        "play-zip": lambda: package.check(wine),
    }
    install.prepare(wine)
    steps = options.steps
    if {"test", "play"} & set(steps) and not is_set_up(wine):
        steps = list(dict.fromkeys(["setup", *steps]))
    for step in steps:
        print(f"== {step}", flush=True)
        start = time.monotonic()
        try:
            actions[step]()
        except TimeoutError as error:
            sys.exit(f"check-windows: {error}")
        print(f"== {step} took {time.monotonic() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
