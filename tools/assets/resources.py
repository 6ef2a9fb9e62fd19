"""Compiles resources.qrc into the binary file that the game loads."""

import subprocess
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
COMPILED = ROOT / "eatgrow" / "assets" / "resources.rcc"


def compile_resources() -> bytes:
    rcc = Path(sysconfig.get_path("scripts")) / "pyside6-rcc"
    # Format 1 holds no file times, and Qt's Windows and macOS wheels may lack zstd.
    command = [str(rcc), "--binary", "--no-zstd", "--format-version", "1", "resources.qrc"]
    with TemporaryDirectory() as folder:
        output = Path(folder) / COMPILED.name
        subprocess.run([*command, "--output", output], cwd=ROOT, check=True)
        return output.read_bytes()


if __name__ == "__main__":
    COMPILED.write_bytes(compile_resources())
    print(f"Wrote {COMPILED.relative_to(ROOT)}")
