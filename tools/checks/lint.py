"""Runs every static check, and fails if any does."""

import subprocess
import sys
import sysconfig
from pathlib import Path

CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])

if __name__ == "__main__":
    scripts = Path(sysconfig.get_path("scripts"))
    failed = [
        " ".join([tool, *arguments])
        for tool, *arguments in CHECKS
        if subprocess.run([str(scripts / tool), *arguments]).returncode != 0
    ]
    sys.exit(f"failed: {', '.join(failed)}" if failed else 0)
