import subprocess
import sys
from pathlib import Path

import pytest

from tools import run
from tools.packaging import native, optimised_python
from tools.time_spent import worked_minutes


@pytest.fixture
def commands(monkeypatch):
    """What the script would have run."""
    seen = []

    def record(command, **_):
        seen.append(command)
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(run.subprocess, "run", record)
    monkeypatch.setattr(run.shutil, "which", lambda name: name)
    return seen


@pytest.mark.skipif(sys.platform != "linux", reason="about apt")
@pytest.mark.parametrize(("user", "answer", "start"), [(0, False, "apt-get"), (1000, True, "sudo")])
def test_root_installs_unasked_and_others_once_they_agree(
    commands, monkeypatch, user, answer, start
):
    monkeypatch.setattr(run.os, "geteuid", lambda: user)
    monkeypatch.setattr(run, "agrees", lambda _: answer)
    run.install_system_packages(["libegl1"])
    assert (commands[-1][0], commands[-1][-1]) == (start, "libegl1")


@pytest.mark.skipif(sys.platform != "linux", reason="about apt")
def test_a_refusal_installs_nothing_but_shows_the_command(commands, monkeypatch, capsys):
    monkeypatch.setattr(run.os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match="nothing was installed"):
        run.install_system_packages(["libegl1"])
    assert commands == [] and "sudo apt-get install" in capsys.readouterr().err


def test_packages_are_installed_again_only_when_more_is_asked(commands, monkeypatch, tmp_path):
    for name, value in [("ROOT", tmp_path), ("VENV", tmp_path), ("PYTHON", tmp_path / "python")]:
        monkeypatch.setattr(run, name, value)
    run.PYTHON.touch()
    installed = []
    for recipe, extras in [("a", ()), ("a", ()), ("a", ("dev",)), ("a", ()), ("b", ())]:
        (tmp_path / "pyproject.toml").write_text(recipe)
        commands.clear()
        run.prepare_environment(extras)
        installed.append(any("install" in command for command in commands))
    assert installed == [True, False, True, False, True]


def test_the_desktop_checks_ask_for_both_displays_and_a_screen_reader(monkeypatch, tmp_path):
    def libraries(platform):
        return {"libEGL": "libegl1", platform: f"lib{platform}"}

    monkeypatch.setattr("eatgrow.system.missing_libraries", libraries)
    monkeypatch.setattr(run.shutil, "which", lambda name: None if name == "gio" else name)
    monkeypatch.setattr(run, "FILE_IN", {package: tmp_path / package for package in run.FILE_IN})
    command = run.COMMANDS["check-desktops"]
    always = ["libegl1", "libxcb", "libwayland", "libglib2.0-bin"]
    by_file = ["at-spi2-core", "python3-pyatspi"]
    assert sorted(run.missing_packages(command)) == sorted(always + by_file)
    for file in run.FILE_IN.values():
        file.touch()
    assert run.missing_packages(command) == always


@pytest.mark.parametrize(("arguments", "packages"), [([], [["libegl1"]]), (["--serve"], [])])
def test_a_server_asks_for_none_of_qts_libraries(monkeypatch, arguments, packages):
    asked = []
    monkeypatch.setattr("eatgrow.system.missing_libraries", lambda _: {"libEGL": "libegl1"})
    monkeypatch.setattr(run, "PYTHON", run.ROOT)  # something that exists
    monkeypatch.setattr(run, "install_system_packages", asked.append)
    monkeypatch.setattr(run, "prepare_environment", sys.exit)
    with pytest.raises(SystemExit):
        run.main(arguments)
    assert asked == packages


def test_a_compiled_copy_plays_only_while_it_matches_the_source(monkeypatch, tmp_path, capsys):
    copy = tmp_path / "build/compiled/today"
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(native, "copy_folder", lambda: copy)
    assert run.game_folder() == tmp_path and not capsys.readouterr().err
    copy.with_name("yesterday").mkdir(parents=True)
    assert run.game_folder() == tmp_path and "`compile` again" in capsys.readouterr().err
    copy.mkdir()
    assert run.game_folder() == copy


@pytest.mark.parametrize(
    ("optimised", "micromamba", "programs"),
    [
        ({"venv"}, True, []),
        ({"running"}, True, ["running"]),
        (set(), True, ["micromamba", "python"]),
        (set(), False, []),
    ],
)
def test_the_environment_is_remade_only_for_a_better_python(
    commands, monkeypatch, tmp_path, optimised, micromamba, programs
):
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "venv")
    monkeypatch.setattr(sys, "executable", "running")
    monkeypatch.setattr(run.shutil, "which", lambda name: name if micromamba else None)
    monkeypatch.setattr(optimised_python, "is_optimised", lambda python: python.name in optimised)
    run.PYTHON.touch()
    run.optimise_environment()
    assert [Path(command[0]).name for command in commands] == programs
    assert run.PYTHON.exists() == (not programs)


def test_an_unknown_command_lists_the_known_ones(capsys):
    assert run.main(["tset"]) == 2
    assert "Choose from: test, lint" in capsys.readouterr().err


def test_time_spent_leaves_out_breaks():
    assert worked_minutes([600, 0, 1800, 90_000, 90_300]) == 35
