"""Ends a round by each signal, in a real window, and checks that it was saved and suspended."""

import json
import signal
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tools.desktop.virtual import Desktop, running, wait_until

SIGNALS = ("SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM")


def end_a_round(command: Sequence[str], request: int, **launch: Any) -> None:
    """A round is counted only when it is saved, so the count shows that the signal saved it."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "profile.json"
        # With no popup to close, the round starts by itself.
        days = [time.strftime("%Y-%m-%d", time.localtime(time.time() + s)) for s in (0, 600)]
        start = {"bonus_dates": days, "bonus_every_launch": False}
        path.write_text(json.dumps({"version": 1, "lives": 5, "coins": 0} | start))

        def saved() -> Any:
            return json.loads(path.read_bytes())

        line = [*command, "--mode", "arena", "--seed", "1", "--data-dir", folder]
        # Under nohup SIGHUP is ignored, and the game would inherit that.
        before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
        try:
            with running(line, **launch) as game:
                wait_until(lambda: saved()["lives"] == 4, "the round has started")
                assert not saved()["totals"], "the round was saved before it was ended"
                game.send_signal(request)
                assert game.wait(60) == 0, f"exit status {game.returncode}"
        finally:
            signal.signal(signal.SIGHUP, before)
        assert saved()["totals"].get("rounds") == 1, "the round was not saved"
        assert saved()["suspended_round"], "the round was not suspended"
        assert not path.with_name("profile.lock").exists(), "the lock was left"


def check_endings(desktop: Desktop, command: Sequence[str], **launch: Any) -> None:
    environment = desktop.environment | launch.pop("env", {})
    for name in SIGNALS:
        end_a_round(command, signal.Signals[name], env=environment, **launch)
        print(f"ok: {name} saves the round", flush=True)
