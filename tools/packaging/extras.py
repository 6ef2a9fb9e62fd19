"""Adds what lies beside the program: a note, the icon and, on Linux, a desktop entry and a unit."""

import re
import shutil
from pathlib import Path

from eatgrow import __version__
from tools.packaging.icons import FORMATS
from tools.packaging.project import PROGRAM, ROOT, TITLE

SERVICE = ROOT / "eatgrow/server/eatgrow@.service"
DATA_HOME = "${XDG_DATA_HOME:-$HOME/.local/share}"
# An entry cannot hold a relative path, so a shell looks for the program beside the entry. Its own
# path (%k) is empty under an older `gio launch`, which leaves the menu's link to it, and last the
# current folder. No path is ever written into the entry, so none needs quoting.
FIND_AND_START = (
    f'for entry in "$1" "{DATA_HOME}/applications/{PROGRAM}.desktop" {PROGRAM}.desktop; do '
    f'game="$(dirname "$(readlink -f -- "$entry")")/{PROGRAM}"; '
    'if [ -f "$entry" ] && [ -x "$game" ]; then exec "$game"; fi; done; '
    f'echo "{TITLE} was not found. Add it to the menu as its README.txt says." >&2; exit 1'
)
# The script is escaped twice: as a quoted argument, and as a value in the file.
EXEC_ARGUMENT = re.sub(r'["$]', r"\\\\\g<0>", FIND_AND_START)
DESKTOP_ENTRY = f"""[Desktop Entry]
Type=Application
Name={TITLE}
Comment=Steer a circle, eat smaller ones, and keep off the mines
Exec=sh -c "{EXEC_ARGUMENT}" sh %k
Icon={PROGRAM}
Terminal=false
Categories=Game;ArcadeGame;
StartupWMClass={PROGRAM}
"""
ICON_SIDE = FORMATS["linux"][1]
ICONS = f"icons/hicolor/{ICON_SIDE}x{ICON_SIDE}/apps"
# Wayland finds a window's icon by the entry's file name. The touch outdates any icon cache.
ADD_TO_MENU = f"""\
    data="{DATA_HOME}"
    mkdir -p "$data/applications" "$data/{ICONS}"
    ln -sf "$PWD/{PROGRAM}.desktop" "$data/applications/"
    ln -sf "$PWD/{PROGRAM}.png" "$data/{ICONS}/"
    touch "$data/icons/hicolor"
"""
HOW_TO_START = {
    "linux": f"""Run ./{PROGRAM}. If a system library is missing, it names the package to install.

To add the game to your applications menu, run this in its folder, and again if you move it:

{ADD_TO_MENU.rstrip()}""",
    "win32": f"Extract the whole folder, then open {PROGRAM}.exe.",
    "darwin": f"""{PROGRAM}.app is not notarised, so macOS blocks it at first. If you trust it:

1. Open {PROGRAM}.app, and close the warning without moving the app to the Trash.
2. Open System Settings, then Privacy & Security, and scroll down to Security.
3. Click Open Anyway, and confirm. macOS may ask for your password.

From then on it opens like any other app. Control-click and Open no longer works from macOS 15.
Apple's instructions are at https://support.apple.com/en-us/102445""",
}


def add_extras(folder: Path, icon: Path, system: str) -> None:
    shutil.copy(icon, folder)
    note = (
        f"{TITLE} {__version__}\n\n{HOW_TO_START[system]}\n\n"
        "To run a server for online play, start the program with --serve. --help lists its flags.\n"
        "Your progress is saved in your user folder, so this folder can be moved or replaced.\n"
        "The licences of the bundled software and fonts are in the folder named licenses.\n"
    )
    (folder / "README.txt").write_text(note, encoding="utf-8")
    if system == "linux":
        shutil.copy(SERVICE, folder)
        entry = folder / f"{PROGRAM}.desktop"
        entry.write_text(DESKTOP_ENTRY, encoding="utf-8")
        entry.chmod(0o755)  # file managers start only an entry that has its run bit
