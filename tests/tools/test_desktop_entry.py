import shutil
import subprocess
import sys

import pytest

from tools.packaging.extras import add_extras

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("gio"), reason="needs Linux and its gio program"
)
ENTRY = "EatAndGrow.desktop"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    (home := tmp_path / "Zoë's $HOME").mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")  # gio would tell a real desktop
    return home


def unpack(folder):
    """Put the extras in a folder, beside a stand-in for the game that prints its own path."""
    folder.mkdir()
    (program := folder / "EatAndGrow").write_text('#!/bin/sh\nprintf %s "$0" "$@"\n')
    program.chmod(0o755)
    (icon := folder.parent / "EatAndGrow.png").write_bytes(b"icon")
    add_extras(folder, icon, "linux")
    return program


def follow_readme(folder):
    lines = (folder / "README.txt").read_text(encoding="utf-8").splitlines()
    commands = "\n".join(line for line in lines if line.startswith("    "))
    subprocess.run(["sh", "-ec", commands], cwd=folder, check=True)


def launch(entry, cwd):
    """gio does not wait for the program, but the pipes stay open until it ends."""
    command = ["gio", "launch", entry]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=30, check=True)


@pytest.mark.parametrize(
    "name", ["Mes jeux préférés", """it's "mine" """, "$HOME `id` $(id)", "100% %k %%f", "-a\\b;*"]
)
def test_the_entry_starts_the_game_from_any_folder(tmp_path, home, name):
    program = unpack(folder := tmp_path / name)
    assert launch(f"./{ENTRY}", cwd=folder).stdout == str(program)
    follow_readme(folder)
    for entry in (folder / ENTRY, home / ".local/share/applications" / ENTRY):
        assert launch(entry, cwd=home).stdout == str(program)


def test_the_menu_follows_a_moved_game_and_has_its_icon(tmp_path, home, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(data := tmp_path / "my data"))
    follow_readme(unpack(tmp_path / "old").parent)
    follow_readme(folder := (tmp_path / "old").rename(tmp_path / "new"))
    entry = data / "applications" / ENTRY
    assert launch(entry, cwd=home).stdout == str(folder / "EatAndGrow")
    assert "\nIcon=EatAndGrow\n" in entry.read_text(encoding="utf-8")
    assert (data / "icons/hicolor/256x256/apps/EatAndGrow.png").read_bytes() == b"icon"


def test_an_entry_that_is_told_its_path_prefers_the_game_beside_it(tmp_path, home):
    follow_readme(unpack(tmp_path / "installed").parent)
    entry = (program := unpack(tmp_path / "l'autre $copie")).with_name(ENTRY)
    (home / "told").symlink_to(entry)
    entry.write_text(entry.read_text().replace(" %k", " told"))  # as a file manager fills it in
    assert launch(entry, cwd=home).stdout == str(program)


def test_an_entry_with_no_game_says_so_and_starts_no_namesake(tmp_path, home):
    program = unpack(tmp_path / "game")
    shutil.move(program, home)
    result = launch(program.with_name(ENTRY), cwd=home)
    assert result.stdout == "" and "was not found" in result.stderr
