"""A private Wine prefix, whose user has a space and accents in their name."""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from tools.desktop.virtual import Desktop, virtual_desktop

USER = "Zoé Müller"
# Wine hands the environment on to Windows programs, for which these would be wrong.
HOST_ONLY = ("PYTHON", "PIP_", "QT_", "WINE", "VIRTUAL_ENV", "CONDA", "SSL_CERT")
SWITCHED_OFF = (
    "mscoree,mshtml",  # they offer to download Mono and Gecko
    "winemenubuilder.exe,winealsa.drv,winepulse.drv",  # they use the host's menus and speakers
    "winedbg.exe",  # after a crash it waits for a click
    "xinput1_4,xinput1_3,xinput9_1_0",  # its thread runs on, and crashes, once SDL unloads it
)


class Wine:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.prefix = self.folder / "prefix"
        self.drive = self.prefix / "drive_c"
        self.system = self.drive / "windows" / "system32"
        self.home = self.drive / "users" / USER
        self.python = self.home / "Python311" / "python.exe"
        self.wheels = self.drive / "wheels"  # pip splits its list of folders at spaces
        self.recipe = self.prefix / "set-up-for.toml"
        self.project = self.home / "Mes jeux" / "eatgrow"
        self.scripts = self.project / ".venv" / "Scripts"
        self.saves = self.home / "AppData" / "Roaming" / "EatAndGrow"

    def path(self, path: Path) -> str:
        """Return the path as Windows programs know it."""
        return str(PureWindowsPath("C:/", path.relative_to(self.drive)))

    def command(self, *arguments: str | Path) -> list[str]:
        return ["wine", *(self.path(a) if isinstance(a, Path) else a for a in arguments)]

    def environment(self, host: Mapping[str, str]) -> dict[str, str]:
        return {name: value for name, value in host.items() if not name.startswith(HOST_ONLY)} | {
            "USER": USER,
            "LC_ALL": "C.UTF-8",  # which gives Windows the code page 1252
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{','.join(SWITCHED_OFF)}=;mscms=n",
            "PIP_COMPILE": "0",  # compiling would take minutes under Wine
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": self.path(self.wheels),
        }

    @contextmanager
    def desktop(self) -> Iterator[Desktop]:
        """Wine cannot change to another display, so it is stopped when the desktop closes."""
        with virtual_desktop() as desktop:
            desktop.environment = self.environment(desktop.environment)
            try:
                yield desktop
            finally:
                self.stop()

    def stop(self) -> None:
        """Ends the programs of this prefix, and no others."""
        for flag in ("--kill", "--wait"):
            subprocess.run(["wineserver", flag], env=self.environment(os.environ))

    def run(self, desktop: Desktop, *arguments: str | Path, cwd: Path | None = None) -> None:
        """Run a program through pipes, as Windows Python cannot start on a Linux file or socket."""
        line = self.command(*arguments)
        with subprocess.Popen(
            line,
            cwd=cwd,
            env=desktop.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            try:
                while chunk := os.read(process.stdout.fileno(), 4096):
                    print(chunk.decode("cp1252", "replace"), end="", flush=True)
            except BaseException:
                process.terminate()
                raise
        if process.returncode != 0:
            sys.exit(f"check-windows: status {process.returncode} from: {' '.join(line)}")
