"""Runs the real command in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

from tools.desktop.virtual import running

ROOT = Path(__file__).resolve().parent.parent
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": ROOT}
# The offscreen platform alone complains that it has no window manager to tell.
QUIET = {"QT_LOGGING_RULES": "default.warning=false"}


def run_game(*arguments, **environment):
    command = [sys.executable, "-m", "eatgrow", *map(str, arguments)]
    return subprocess.run(command, text=True, timeout=60, env=os.environ | environment, **PIPES)


def start_game(*arguments):
    command = [sys.executable, "-m", "eatgrow", *map(str, arguments)]
    return running(command, env=os.environ | QUIET, **PIPES)
