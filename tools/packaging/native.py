"""Compiles the hot rules with mypyc, in a copy of the package. The tree itself stays plain Python.

usage: python -m tools.packaging.native    (makes the copy that tools/run.py then plays)

A compiled class cannot be patched or have an interpreted subclass, and its functions check the
types of their arguments. So `World`, `Host` and the systems are not among these modules.
"""

import argparse
import ast
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COPIES = ROOT / "build" / "compiled"
LIBRARY = "eatgrow.hot_rules"  # All the code is in this one, and each module is a stub beside it.
MODULES = (
    "host/bots",
    "host/frames",
    "host/online/caretaker",  # for its subclass of BotMind
    "protocol/packed_food",
    "rules/ai/hunting",
    "rules/ai/mine_shots",
    "rules/ai/rivals",
    "rules/ai/senses",
    "rules/ai/stalker",
    "rules/ai/steering",
    "rules/ai/teamwork",
    "rules/ai/unstick",
    "rules/arena/aiming",
    "rules/arena/beasts",
    "rules/arena/bodies",
    "rules/arena/eating",
    "rules/arena/food",
    "rules/arena/mines",
    "rules/arena/movement",
    "rules/arena/placement",
    "rules/arena/sight",
    "rules/arena/spatial_index",
    "rules/arena/spawning",
    "rules/arena/step",
    "rules/backdrop",  # for its subclass of Circle
    "rules/beasts/moves",
    "rules/classic",
    "rules/geometry",
)
# Each result must round as Python's does, so no operations are fused. MSVC fuses none by itself.
EXACT_FLOATS = "-ffp-contract=off -fno-builtin-sin -fno-builtin-cos -fno-builtin-pow"
SETUP = """
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify({arguments!r}, opt_level="1", debug_level="0", **{options!r})
setup(name="eatgrow", packages=[], ext_modules=modules)
"""


class CompileFailed(Exception):
    """The message ends with the compiler's own."""


def compile_rules(folder: Path) -> None:
    """Puts an extension module in place of each hot module of `folder`/eatgrow."""
    if folder.resolve() == ROOT:
        raise CompileFailed("the rules are compiled in a copy, and never in the project's own tree")
    sources = _sources()
    for source in sources:
        text = (folder / source).read_text(encoding="utf-8")
        (folder / source).write_text(text + _annotations_in(text), encoding="utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        arguments = ["--config-file=", f"--cache-dir={os.devnull}", *map(str, sources)]
        options = {"group_name": LIBRARY, "target_dir": scratch}
        (setup := Path(scratch, "setup.py")).write_text(
            SETUP.format(arguments=arguments, options=options), encoding="utf-8"
        )
        build = ["build_ext", "--build-lib", ".", "--build-temp", scratch]
        done = subprocess.run(
            [sys.executable, setup, "--quiet", *build],
            cwd=folder,
            env=os.environ | {"CFLAGS": f"{os.environ.get('CFLAGS', '')} {EXACT_FLOATS}"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
    if done.returncode:
        raise CompileFailed(f"mypyc could not compile the rules:\n{done.stdout.strip()}")
    for source in sources:
        (folder / source).unlink()


def copy_folder() -> Path:
    """Returns where the compiled copy of today's package belongs. Any edit gives another name."""
    digest = hashlib.sha256(Path(__file__).read_bytes())
    for folder, folders, files in os.walk(ROOT / "eatgrow"):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(files):
            content = Path(folder, name).read_bytes()
            digest.update(os.fsencode(f"{folder} {name} {len(content)} ") + content)
    return COPIES / digest.hexdigest()[:16]


def make_copy() -> Path:
    """Returns a folder with a compiled copy of today's package, which replaces any older one."""
    if (folder := copy_folder()).is_dir() and any(folder.glob(f"eatgrow/*{EXTENSION_SUFFIXES[0]}")):
        return folder
    shutil.rmtree(COPIES, ignore_errors=True)
    unfinished, skipped = COPIES / "unfinished", shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "eatgrow", unfinished / "eatgrow", ignore=skipped)
    try:
        compile_rules(unfinished)
        for source in _sources():  # for tracebacks, and for any other version of Python
            shutil.copy(ROOT / source, unfinished / source)
        if copy_folder() != folder:
            raise CompileFailed("a file was changed while the rules were compiled, so try again")
        return unfinished.rename(folder)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def _sources() -> list[Path]:
    return [Path("eatgrow", f"{name}.py") for name in MODULES]


def _annotations_in(text: str) -> str:
    """Returns lines that give each class its annotations back, as mypyc drops their ranges."""
    lines = []
    for node in ast.parse(text).body:
        if isinstance(node, ast.ClassDef):
            fields = (each for each in node.body if isinstance(each, ast.AnnAssign))
            if hints := {ast.unparse(each.target): ast.unparse(each.annotation) for each in fields}:
                lines.append(f"setattr({node.name}, '__annotations__', {hints!r})\n")
    return "".join(lines)


if __name__ == "__main__":
    argparse.ArgumentParser("run.py compile", description="Compile the hot rules.").parse_args()
    print("Compiling the rules; this takes about a minute.", flush=True)
    try:
        make_copy()
    except CompileFailed as error:
        sys.exit(f"compile: {error}\nThe game still plays as before, with its plain rules.")
    print("Done. The game now plays with the compiled rules, until one of its files changes.")
