"""Chooses the project's source files, and writes ZIP files that keep run bits and links."""

import os
import shutil
import stat
import subprocess
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_symlink() or path.is_file())


def source_files(root: Path) -> list[Path]:
    """Return every file that git would not ignore, so the source matches the game built here."""
    if (root / ".git").exists() and shutil.which("git"):
        command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        listed = subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE).stdout
        paths = {root / os.fsdecode(name) for name in listed.split(b"\0")}
        return sorted(path for path in paths if path.is_file())
    # Without git, as in an unzipped source archive, match .gitignore, which has only plain names.
    patterns = [".git", *(line.rstrip("/") for line in (root / ".gitignore").read_text().split())]

    def kept(names: list[str]) -> list[str]:
        return [name for name in names if not any(fnmatch(name, p) for p in patterns)]

    found = []
    for folder, folders, names in os.walk(root):
        folders[:] = kept(folders)
        found += [Path(folder, name) for name in kept(names)]
    return sorted(found)


def write_zip(archive: Path, top: str, root: Path, files: Iterable[Path]) -> None:
    """Store `files`, which lie under `root`, in one folder named `top`."""
    archive.parent.mkdir(exist_ok=True)
    unfinished = archive.with_suffix(".part")
    with zipfile.ZipFile(unfinished, "w") as output:
        for path in files:
            name = f"{top}/{path.relative_to(root).as_posix()}"
            entry = zipfile.ZipInfo.from_file(path, name, strict_timestamps=False)
            if path.is_symlink():  # a macOS bundle's signature covers its links
                entry.filename = name  # from_file adds a slash to a link to a folder
                mode, content = stat.S_IFLNK | 0o777, os.fsencode(path.readlink())
            else:
                runs = path.stat().st_mode & stat.S_IXUSR
                mode, content = stat.S_IFREG | (0o755 if runs else 0o644), path.read_bytes()
            entry.create_system, entry.external_attr = 3, mode << 16  # 3 is Unix
            output.writestr(entry, content, zipfile.ZIP_DEFLATED)
    unfinished.replace(archive)
