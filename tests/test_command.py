import signal
import sys
from pathlib import Path

import pytest

from eatgrow import __version__, system
from eatgrow.options import Options, parse_options
from tests.processes import run_game, start_game
from tools.desktop import wait_until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux")


def test_every_flag(tmp_path):
    line = "--size 1280x720 --fullscreen --background cream --seed -3 --data-dir"
    options = parse_options([*line.split(), str(tmp_path)])
    assert options == Options((1280, 720), True, "cream", -3, tmp_path)


def test_the_level_flag_reads_the_file():
    file = Path(system.__file__).parent / "assets" / "levels" / "01-first-bites.toml"
    assert parse_options(["--level", str(file)]).level.name == "First Bites"


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--size", "big", "such as 1280x720"),
        ("--size", "639x480", "between 640x480"),
        ("--size", "99999x800", "between"),
        ("--background", "pink", "cream"),
        ("--seed", "1\n2", "whole number"),
        ("--data-dir", "", "empty"),
        ("--data-dir", str(Path(__file__) / "inside"), "is a file"),
        ("--level", "missing.toml", "missing.toml"),
        ("--level", "", "--level"),
        ("--colour", "x", "unrecognized"),
    ],
)
def test_a_bad_value_gets_one_line_and_status_2(capsys, flag, value, cause):
    with pytest.raises(SystemExit, match="2"):
        parse_options([flag, value])
    (line,) = capsys.readouterr().err.splitlines()
    assert flag in line and cause in line


def test_version_and_help_need_no_display():
    assert (
        run_game("--version", QT_QPA_PLATFORM="", DISPLAY="").stdout == f"eatgrow {__version__}\n"
    )
    assert "--data-dir" in run_game("--help", QT_QPA_PLATFORM="", DISPLAY="").stdout


@linux_only
def test_a_missing_display_is_named(monkeypatch):
    monkeypatch.setattr(system, "_loads", lambda library: True)
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert "no display" in system.startup_problem()


@linux_only
def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setitem(system.BASE_LIBRARIES, "libabsent.so.7", "libabsent7")
    first, second = system.startup_problem().splitlines()
    assert first.endswith("missing: libabsent.so.7") and second.endswith("install libabsent7")


@linux_only
def test_it_saves_in_the_platforms_folder_and_ctrl_c_quits_silently(tmp_path):
    with start_game() as game:
        wait_until((tmp_path / "home/EatAndGrow/profile.json").exists, "the bonus is saved")
        game.send_signal(signal.SIGINT)
        assert game.communicate(timeout=60) == ("", "")
    assert game.returncode == 0
