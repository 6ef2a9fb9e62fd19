"""Exports another revision of the project, so that it can be measured."""

import subprocess
from pathlib import Path


class BadRevision(Exception):
    """The message is one line for the user."""


def export(repository: Path, revision: str, folder: Path) -> None:
    def git(*arguments: str) -> subprocess.CompletedProcess[bytes]:
        try:
            return subprocess.run(["git", *arguments], cwd=repository, capture_output=True)
        except FileNotFoundError:
            raise BadRevision("--against needs git, which is not installed") from None

    if git("rev-parse", "--git-dir").returncode:
        raise BadRevision(f"--against needs a git checkout, and {repository} is not one")
    found = git("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if found.returncode:
        raise BadRevision(f"{revision!r} is not a commit of this repository")
    archive = git("archive", found.stdout.decode().strip())
    archive.check_returncode()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    for module in ("scenes", "frames", "game", "launch"):
        if not (folder / f"tools/bench/{module}.py").exists():
            raise BadRevision(f"{revision!r} is too old: it has no tools/bench/{module}.py")
