"""The real command, with its signals, its streams and its systemd unit."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from eatgrow.net.invite import Invite
from eatgrow.net.network import Network
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.spec import Person
from eatgrow.server import log
from tests.processes import PIPES, ROOT, run_game
from tools.desktop.virtual import running, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="about Linux")

UNIT = ROOT / "eatgrow/server/eatgrow@.service"
LEVEL = ROOT / "eatgrow/assets/levels/01-first-bites.toml"
SERVE = ["--serve", "--listen=127.0.0.1", "--port=0"]
NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": ""}


@contextmanager
def serving(*flags, environment=None, **streams):
    command = [sys.executable, "-m", "eatgrow", *SERVE, *map(str, flags)]
    environment = os.environ | NO_DISPLAY | (environment or {})
    with running(command, env=environment, **PIPES | streams) as server:
        yield server


def read_until(server, text):
    return next(line for line in server.stdout if text in line)


@contextmanager
def visiting(invite, name):
    network = Network(time.monotonic, "127.0.0.1", threaded=False, discovery=False)
    with closing(network.join(invite, [Person(name)])) as visit:
        wait_until(lambda: visit.poll() or visit.session.round, "the guest is in a round")
        yield visit


def times_woken(process):
    tasks = Path(f"/proc/{process.pid}/task").glob("*/status")
    return [line for task in tasks for line in task.read_text().splitlines() if "ctxt" in line]


def test_it_serves_a_level_without_qt_in_any_locale_and_tells_the_players_of_sigterm(tmp_path):
    level = tmp_path / "level.toml"
    level.write_text(LEVEL.read_text().replace("First Bites", "e\u0301" * 24), encoding="utf-8")
    ascii_only = {"PYTHONIOENCODING": "ascii"}
    with serving("--level", level, environment=ascii_only, stdin=subprocess.DEVNULL) as server:
        with visiting(Invite.parse(read_until(server, "Invite: ")), "Zoë") as visit:
            assert '"Zo\\xeb" joined' in read_until(server, "joined")
            assert visit.session.contest.level.name.startswith("e\u0301")
            loaded = Path(f"/proc/{server.pid}/maps").read_text()
            assert [name for name in ("libQt", "PySide", "libGL", "libX11") if name in loaded] == []
            server.terminate()
            wait_until(lambda: visit.poll() or visit.session.goodbye, "the guest is told")
            assert visit.session.goodbye is Goodbye.SERVER_STOPPED
        assert (server.wait(10), server.stderr.read()) == (0, "")
        assert server.stdout.read().endswith("Stopped.\n")


def test_it_sleeps_while_empty_wakes_for_a_command_and_outlives_its_streams():
    def is_asleep():
        before = times_woken(server)
        time.sleep(0.2)
        return times_woken(server) == before

    with serving("--world=small", stdin=subprocess.PIPE) as server:
        invite = Invite.parse(read_until(server, "Invite: "))
        wait_until(is_asleep, "nothing wakes it")
        print("who", file=server.stdin, flush=True)
        read_until(server, "Nobody is here")
        server.stdin.close()
        server.stdout.close()
        with visiting(invite, "Ann"):
            server.send_signal(signal.SIGINT)
        assert (server.wait(10), server.stderr.read()) == (0, "")


@contextmanager
def stalled_pipe():
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with os.fdopen(reader) as output, os.fdopen(writer, "w") as stream:
        with suppress(BlockingIOError):
            while True:
                os.write(writer, b"\n" * 4096)
        os.set_blocking(writer, True)
        yield output, stream


def test_a_stalled_reader_does_not_keep_it_from_obeying_or_from_ending():
    with stalled_pipe() as (_, stream), serving(stdin=subprocess.PIPE, stdout=stream) as server:
        assert (server.communicate("who\nstop\n", timeout=30)[1], server.returncode) == ("", 0)


def test_a_reader_who_comes_back_is_told_what_was_left_out_and_gets_the_invite(monkeypatch):
    monkeypatch.setattr(log, "MOST_WAITING", 3)
    with stalled_pipe() as (output, stream), closing(log.Log(stream)) as stalled:
        for _ in range(50):
            stalled.note("Ann joined")
        stalled.say("Invite: CODE")
        lines = list(filter(str.strip, iter(output.readline, "Invite: CODE\n")))
    left_out = sum(int(line.split()[-1]) for line in lines if "left out" in line)
    assert left_out == 50 - sum("Ann" in line for line in lines) >= 46


def test_a_server_that_cannot_start_says_why_in_one_line(folder, port):
    folder.mkdir()
    (folder / f"server-{port}.key").write_text("hello")
    done = run_game(*SERVE, "--port", port, "--data-dir", folder, **NO_DISPLAY)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout, "is damaged" in line) == (1, "", True)


@pytest.mark.skipif(
    not (shutil.which("systemd-analyze") or os.environ.get("CI")), reason="needs systemd"
)
def test_systemd_finds_the_unit_sound_and_well_confined(tmp_path):
    instance = shutil.copy(UNIT, tmp_path / "eatgrow@47800.service")
    for check in (["verify"], ["security", "--offline=true", "--threshold=15"]):
        done = subprocess.run(["systemd-analyze", *check, instance], text=True, timeout=60, **PIPES)
        assert (done.returncode, "eatgrow" in done.stderr) == (0, False), done.stderr


def test_the_units_command_line_takes_commands_from_its_pipe(tmp_path, port):
    def command(key):
        lines = UNIT.read_text().replace("\\\n", "").splitlines()
        line = next(each for each in lines if each.startswith(key)).removeprefix(key)
        for name, value in values.items():
            line = line.replace(name, str(value))
        return shlex.split(line.replace("$$", "$"))

    values = {
        "${PROGRAM}": shlex.join([sys.executable, "-m", "eatgrow"]),
        "${RUNTIME_DIRECTORY}": tmp_path,
        "${STATE_DIRECTORY}": tmp_path,
        "$FLAGS": "--listen 127.0.0.1",
        "%i": port,
    }
    subprocess.run(command("ExecStartPre="), check=True)
    environment = os.environ | {"RUNTIME_DIRECTORY": str(tmp_path)}
    with running(command("ExecStart="), env=environment, **PIPES) as server:
        first = read_until(server, "Invite: ")
        (tmp_path / "commands").write_text("renew\n")
        assert read_until(server, "Invite: ") != first
        (tmp_path / "commands").write_text("stop\n")
        assert server.wait(10) == 0 and (tmp_path / f"server-{port}.key").exists()
