"""Compiles resources.qrc into the module that the game imports."""

import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MODULE = ROOT / "eatgrow" / "assets" / "resources_rc.py"


def compile_resources() -> str:
    rcc = Path(sysconfig.get_path("scripts")) / "pyside6-rcc"
    # Format 1 holds no file times, and Qt's Windows and macOS wheels may lack zstd.
    command = [str(rcc), "--no-zstd", "--format-version", "1", "resources.qrc"]
    output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    # The compiler's own header names its version, which would differ between machines.
    body = output[output.index("from PySide6") :].strip()
    return f"# Generated from resources.qrc by `python3 tools/run.py resources`.\n\n{body}\n"


if __name__ == "__main__":
    MODULE.write_text(compile_resources(), encoding="utf-8", newline="\n")
    print(f"Wrote {MODULE.relative_to(ROOT)}")
