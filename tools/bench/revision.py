"""Makes the copies of the project that are measured: of another revision, and as it is shipped."""

import shutil
import subprocess
import sys
from pathlib import Path


class BadRevision(Exception):
    """The message is one line for the user."""


def commit_of(repository: Path, revision: str) -> str:
    """Return the revision's whole hash."""
    if _git(repository, "rev-parse", "--git-dir").returncode:
        raise BadRevision(f"comparing needs a git checkout, and {repository} is not one")
    name = f"{revision}^{{commit}}"
    found = _git(repository, "rev-parse", "--verify", "--end-of-options", name)
    if found.returncode:
        raise BadRevision(f"{revision!r} is not a commit of this repository")
    return found.stdout.decode().strip()


def export(repository: Path, revision: str, folder: Path) -> None:
    archive = _git(repository, "archive", commit_of(repository, revision))
    archive.check_returncode()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    for module in ("scenes", "frames", "game", "launch"):
        if not (folder / f"tools/bench/{module}.py").exists():
            raise BadRevision(f"{revision!r} is too old: it has no tools/bench/{module}.py")


def compile_copy(source: Path, copy: Path) -> None:
    """Copy a tree, and compile its rules as its own packaging does, if it does."""
    game = source / "eatgrow"
    if (compiler := source / "tools/packaging/native.py").exists():
        if subprocess.run([sys.executable, "-P", compiler], stdout=subprocess.DEVNULL).returncode:
            raise BadRevision("the rules could not be compiled; --plain measures them as they are")
        [game] = source.glob("build/compiled/*/eatgrow")
    for package in (game, source / "tools"):
        shutil.copytree(package, copy / package.name)


def _git(repository: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["git", *arguments], cwd=repository, capture_output=True)
    except FileNotFoundError:
        raise BadRevision("comparing needs git, which is not installed") from None
