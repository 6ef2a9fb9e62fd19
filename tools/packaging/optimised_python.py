"""Finds a Python that was built with profile-guided optimisation, to go into the game's archive.

One that was built without it, as pyenv's and Debian's shared library are, is about 15% slower.
This runs before anything is installed, so it keeps to the standard library.
"""

import shutil
import subprocess
import sys
from pathlib import Path

ASK_FOR_OPTIONS = "import sysconfig; print(sysconfig.get_config_var('CONFIG_ARGS'))"


def is_optimised(python: Path) -> bool:
    if sys.platform == "win32":  # It records no options, and all its usual builds are optimised.
        return python.exists()
    return python.exists() and b"--enable-optimizations" in subprocess.check_output(
        [python, "-c", ASK_FOR_OPTIONS]
    )


def can_be_found() -> bool:
    return is_optimised(Path(sys.executable)) or shutil.which("micromamba") is not None


def find(folder: Path) -> Path:
    """Return the running Python if it will do, or else install conda-forge's in the folder."""
    if is_optimised(running := Path(sys.executable)):
        return running
    version = "python={}.{}".format(*sys.version_info)
    source = ["--override-channels", "--channel", "conda-forge"]
    install = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder), *source]
    subprocess.run([*install, version], stdout=sys.stderr, check=True)
    return folder / "bin/python"
