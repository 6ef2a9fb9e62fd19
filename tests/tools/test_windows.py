import struct
from pathlib import Path

import pytest

from tools.checks.windows import executable
from tools.checks.windows.__main__ import parse
from tools.checks.windows.wine import Wine
from tools.packaging import deploy, icons


@pytest.mark.parametrize(
    ("line", "steps", "tests"),
    [
        ("", ["setup", "test", "play"], []),
        ("--only play-zip --only package", ["package", "play-zip"], []),
        ("tests/profile -k lock", ["test"], ["tests/profile", "-k", "lock"]),
    ],
)
def test_the_command_line_chooses_steps_and_tests(line, steps, tests):
    options = parse(line.split())
    assert (options.steps, options.tests) == (steps, tests)


def test_tests_that_would_not_be_run_are_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(["--only", "play", "tests/profile"])
    assert "tests/profile" in capsys.readouterr().err


def test_windows_gets_its_own_paths_and_none_of_the_hosts_settings(tmp_path):
    wine = Wine(tmp_path)
    assert wine.command(wine.python, "-V")[1:] == [
        r"C:\users\Zoé Müller\Python311\python.exe",
        "-V",
    ]
    host = {"PYTHONPATH": "/x", "PIP_INDEX_URL": "/x", "WINEPREFIX": "/x", "DISPLAY": ":9"}
    environment = wine.environment(host)
    assert "/x" not in environment.values() and environment["DISPLAY"] == ":9"
    assert Path(environment["WINEPREFIX"]).parent == tmp_path.resolve()


@pytest.mark.parametrize(("subsystem", "windowed"), [(2, True), (3, False)])
def test_a_program_that_opens_a_console_is_told_apart(subsystem, windowed):
    program = struct.pack("<2s58xI4s20x68xH", b"MZ", 64, b"PE", subsystem)
    assert executable.is_windowed(program) == windowed


def test_a_program_without_our_icon_is_told_apart(qapp, tmp_path):
    icon = icons.write_icon(tmp_path, "win32").read_bytes()
    assert executable.has_icon(b"MZ" + icon[22:], icon)
    assert not executable.has_icon(b"MZ" + icon[22:-1], icon)


def test_more_options_reach_nuitka(tmp_path):
    deploy.write_settings(tmp_path, tmp_path / "icon.ico", ["--lto=no"])
    assert "--lto=no" in (tmp_path / "pyproject.toml").read_text(encoding="utf-8")
