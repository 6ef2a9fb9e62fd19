"""What a player finds beside the program: a note, the icon and, on Linux, a desktop entry."""

import shutil
from pathlib import Path

from eatgrow import __version__
from tools.packaging.project import PROGRAM, TITLE

# An entry cannot hold a relative path, so a shell finds the program from the entry's own (%k).
DESKTOP_ENTRY = rf"""[Desktop Entry]
Type=Application
Name={TITLE}
Comment=Steer a circle, eat smaller ones, and keep off the mines
Exec=sh -c "exec \\"\\$(dirname \\"\\$(readlink -f \\"\\$0\\")\\")/{PROGRAM}\\"" %k
Icon={PROGRAM}
Terminal=false
Categories=Game;ArcadeGame;
StartupWMClass={PROGRAM}
"""
HOW_TO_START = {
    "linux": f"""Run ./{PROGRAM}. If a system library is missing, it names the package to install.

To add the game to your applications menu, run this in its folder:

    mkdir -p ~/.local/share/applications ~/.local/share/icons
    ln -sf "$PWD/{PROGRAM}.desktop" ~/.local/share/applications/
    ln -sf "$PWD/{PROGRAM}.png" ~/.local/share/icons/""",
    "win32": f"Extract the whole folder, then open {PROGRAM}.exe.",
    "darwin": f"Open {PROGRAM}.app. It is not notarised, so macOS will ask you to allow it.",
}


def add_extras(folder: Path, icon: Path, system: str) -> None:
    shutil.copy(icon, folder)
    note = (
        f"{TITLE} {__version__}\n\n{HOW_TO_START[system]}\n\n"
        "Your progress is saved in your user folder, so this folder can be moved or replaced.\n"
        "The licences of the bundled software and fonts are in the folder named licenses.\n"
    )
    (folder / "README.txt").write_text(note, encoding="utf-8")
    if system == "linux":
        entry = folder / f"{PROGRAM}.desktop"
        entry.write_text(DESKTOP_ENTRY, encoding="utf-8")
        entry.chmod(0o755)  # file managers start only an entry that has its run bit
