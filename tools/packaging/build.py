"""Writes the game archive and the source archive to dist/."""

import argparse
import shutil
import sys
from pathlib import Path

from tools.packaging.agreement import Disagreement, check_agreement
from tools.packaging.archives import files_under, source_files, write_zip
from tools.packaging.deploy import Build, compile_game, copy_game
from tools.packaging.extras import add_extras
from tools.packaging.licences import Unlicensed, components, write_licences
from tools.packaging.native import CompileFailed, compile_rules
from tools.packaging.project import GAME_NAME, GAME_ZIP, ROOT, SOURCE_NAME, SOURCE_ZIP

STAGE = ROOT / "build" / "package"


def assemble(build: Build, folder: Path) -> None:
    bundled = components(build.folder, build.report)
    # Nothing may be added inside a .app, which is signed.
    target = folder / build.folder.name if build.folder.suffix == ".app" else folder
    shutil.copytree(build.folder, target, symlinks=True)
    write_licences(folder / "licenses", bundled)
    add_extras(folder, build.icon, sys.platform)


def main() -> None:
    parser = argparse.ArgumentParser("run.py package", description=__doc__)
    parser.add_argument(
        "--nuitka",
        action="append",
        default=[],
        metavar="OPTION",
        help="pass an option on to Nuitka, as in --nuitka=--lto=no",
    )
    parser.add_argument("--plain", action="store_true", help="do not compile the rules with mypyc")
    options = parser.parse_args()
    for archive in (GAME_ZIP, SOURCE_ZIP):
        archive.unlink(missing_ok=True)  # a failed build must not leave an old one to be checked
    if STAGE.exists():
        shutil.rmtree(STAGE)
    write_zip(SOURCE_ZIP, SOURCE_NAME, ROOT, source_files(ROOT))
    print("Compiling the game; this takes a few minutes.", flush=True)
    folder = STAGE / GAME_NAME
    copy_game(STAGE)
    try:
        if not options.plain:
            compile_rules(STAGE)
            check_agreement(STAGE)
        assemble(compile_game(STAGE, options.nuitka), folder)
    except (CompileFailed, Disagreement) as error:
        sys.exit(f"package: {error}\nWith --plain, the rules are left as Python, which is slower.")
    except Unlicensed as error:
        sys.exit(f"package: {error}\nLeave it out, or add its licence: see docs/packaging.md.")
    write_zip(GAME_ZIP, GAME_NAME, folder, files_under(folder))
    for archive in (GAME_ZIP, SOURCE_ZIP):
        print(f"Wrote {archive.relative_to(ROOT)}, {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
