"""Starts servers in a namespace, and reads what their processes cost."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from eatgrow.net.invite import Invite
from tools.bench.runner import SceneFailed
from tools.network.lab import Computer, Lab

ROOT = Path(__file__).resolve().parents[3]


class Server(NamedTuple):
    process: subprocess.Popen[str]
    invite: Invite


def serve(lab: Lab, computer: Computer, *flags: str, module: str = "eatgrow") -> Server:
    """Runs `--serve` until the lab closes."""
    folder = lab.enter_context(tempfile.TemporaryDirectory())
    where = ("--listen", computer.ipv4, "--port", "0", "--data-dir", folder)
    command = [sys.executable, "-m", module, "--serve", "--seed", "1", *where, *flags]
    process = computer.start(command, cwd=ROOT, stdout=subprocess.PIPE)
    assert process.stdout
    for line in process.stdout:
        if line.startswith("Invite: "):
            return Server(process, Invite.parse(line.removeprefix("Invite: ")))
    raise SceneFailed("the server ended before it gave an invite; its message is above")


def cpu_seconds(process: subprocess.Popen[str]) -> float:
    """Counts every thread, in the kernel too."""
    threads = Path(f"/proc/{process.pid}/task").iterdir()
    return sum(int((each / "schedstat").read_text().split()[0]) for each in threads) / 1e9
