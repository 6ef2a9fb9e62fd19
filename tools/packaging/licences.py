"""Finds the licence of everything that is really in a build, and refuses what has none."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from fnmatch import fnmatch
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from eatgrow.ui.input.sdl import library_path
from tools.packaging.archives import files_under
from tools.packaging.project import PROGRAM, ROOT

TEXTS = Path(__file__).parent / "texts"  # the licences that their packages do not include
QT_TEXTS = ("Qt-NOTICE.txt", "LGPL-3.0.txt", "GPL-3.0.txt", "Qt-third-party.txt")
QT_DISTRIBUTIONS = ("pyside6_essentials", "shiboken6")
COMMON_LICENCES = Path("/usr/share/common-licenses")
# A binary starts with the magic number of ELF, Windows, Mach-O or universal Mach-O.
BINARY_STARTS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


class Unlicensed(Exception):
    pass


class Component(NamedTuple):
    name: str
    version: str
    texts: tuple[Path, ...]


Bundled = dict[Component, list[str]]  # each component, and the files that hold it


def components(folder: Path, report_file: Path) -> Bundled:
    """The folder says which libraries there are, and Nuitka's report where each came from."""
    # The report calls its encoding "utf8", which the XML parser takes for ASCII, so decode it here.
    report = ElementTree.fromstring(report_file.read_text(encoding="utf-8"))
    origins = {
        Path(node.attrib["dest_path"]).name: _expand(node.attrib["source_path"], report_file.parent)
        for node in report
        if node.tag in ("included_dll", "included_extension")
    } | {library_path().name: library_path()}  # SDL goes in as a data file
    compiled_in = {
        name
        for node in report.iter("module")
        for name in node.get("distribution", "").split(",")
        if name not in ("", "eatgrow")
    }
    inside = [python(), *map(distribution, ["Nuitka", *sorted(compiled_in)]), *fonts(ROOT)]
    bundled: Bundled = {component: [PROGRAM] for component in inside}
    for path in files_under(folder):
        if path.name in (PROGRAM, f"{PROGRAM}.exe") or not _is_binary(path):
            continue
        if path.name not in origins:
            raise Unlicensed(f"{path.name} is bundled, and Nuitka does not say from where.")
        # The game's own extension modules hold mypyc's runtime.
        is_ours = origins[path.name].is_relative_to(report_file.parent / "eatgrow")
        owner = distribution("mypy") if is_ours else library(origins[path.name])
        bundled.setdefault(owner, []).append(path.relative_to(folder).as_posix())
    return bundled


def library(origin: Path) -> Component:
    name = origin.name.lower()
    # Python's licence on Windows carries Microsoft's terms for its runtime.
    if name.startswith(("libpython", "vcruntime", "msvcp")) or _comes_with_python(origin):
        return python()
    if owner := _installed_files().get(origin.resolve()):
        if fnmatch(name, "libicu*"):  # ICU is in Qt's wheel, but has its own licence
            return Component("ICU", name.partition(".so.")[2], (TEXTS / "ICU.txt",))
        return distribution(owner)
    return conda_package(origin) or debian_package(origin)


def python() -> Component:
    places = [
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
    ]
    if not (found := [path for path in places if path.is_file()]):
        raise Unlicensed(f"the Python in {sys.base_prefix} has no LICENSE.txt.")
    texts = (found[0], TEXTS / "Python-third-party.txt")
    return Component("Python", platform.python_version(), texts)


def distribution(name: str) -> Component:
    installed = metadata.distribution(name)
    if name.lower().replace("-", "_") in QT_DISTRIBUTIONS:
        return Component("Qt-and-PySide6", installed.version, tuple(TEXTS / t for t in QT_TEXTS))
    texts = tuple(
        Path(str(file.locate()))
        for file in installed.files or ()
        if file.parts[0].endswith(".dist-info")
        and re.search(r"licen[cs]e|copying|notice", "/".join(file.parts[1:]), re.IGNORECASE)
    )
    if not texts:
        raise Unlicensed(f"{name} is bundled, and its distribution holds no licence file.")
    if installed.name == "qh3":  # Its bill of materials lists the Rust code inside it.
        bills = [Path(str(f.locate())) for f in installed.files or () if "sboms" in f.parts]
        texts = (*texts, *bills, TEXTS / "qh3-third-party.txt")
    return Component(installed.name, installed.version, texts)


def fonts(root: Path) -> list[Component]:
    found = []
    for entry in ElementTree.parse(root / "resources.qrc").iter("file"):
        font = root / (entry.text or "")
        if font.suffix in (".ttf", ".otf"):
            family = font.stem.partition("-")[0]
            text = font.with_name(f"{family}-LICENSE.txt")
            if not text.is_file():
                raise Unlicensed(f"{font.name} is bundled, and there is no {text.name} beside it.")
            found.append(Component(family, "font", (text,)))
    return found


def conda_package(origin: Path) -> Component | None:
    """conda-forge's Python brings its own OpenSSL, zlib and so on, each with a record."""
    prefix = Path(sys.base_prefix).resolve()
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if any(prefix / name == origin.resolve() for name in package["files"]):
            texts = files_under(Path(package["extracted_package_dir"], "info/licenses"))
            return Component(package["name"], package["version"], tuple(texts)) if texts else None
    return None


def debian_package(origin: Path) -> Component:
    real = str(origin.resolve())
    # dpkg may know /usr/lib by its older name, /lib.
    for path in (real, real.removeprefix("/usr")) if shutil.which("dpkg-query") else ():
        owner = _dpkg("--search", path).partition(": ")[0]
        name = owner.partition(":")[0]
        text = Path("/usr/share/doc", name, "copyright")
        if owner and text.is_file():
            cited = re.findall(r"common-licenses/([\w.+-]*\w)", text.read_text(errors="replace"))
            common = [COMMON_LICENCES / licence for licence in sorted(set(cited))]
            version = _dpkg("--show", "--showformat=${Version}", owner)
            return Component(name, version, (text, *filter(Path.is_file, common)))
    raise Unlicensed(f"{origin} is bundled, and no licence was found for it.")


def write_licences(folder: Path, bundled: Bundled) -> None:
    index = ["What this game bundles. Each name is a folder here, which holds its licence."]
    for component, files in sorted(bundled.items()):
        for text in component.texts:
            # A distribution's licence files may share a name, so they keep their folders.
            below = text.as_posix().partition(".dist-info/")[2].removeprefix("licenses/")
            target = folder / component.name / (below or text.name)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, target)
        index += [f"\n{component.name} ({component.version}), in:", *(f"    {f}" for f in files)]
    (folder / "INDEX.txt").write_text("\n".join(index) + "\n", encoding="utf-8")


def _comes_with_python(origin: Path) -> bool:
    if sys.platform == "win32":
        return origin.parent in (Path(sys.base_prefix), Path(sys.base_prefix, "DLLs"))
    return origin.parent.name == "lib-dynload" or origin.name == "Python"  # macOS's framework


def _expand(path: str, stage: Path) -> Path:
    names = {"${sys.real_prefix}": sys.base_prefix, "${sys.prefix}": sys.prefix, "${cwd}": stage}
    for name, value in names.items():
        path = path.replace(name, str(value))
    return Path(path).expanduser()


def _is_binary(path: Path) -> bool:
    if path.is_symlink():
        return False
    with path.open("rb") as file:
        return file.read(4).startswith(BINARY_STARTS)


@cache
def _installed_files() -> dict[Path, str]:
    return {
        Path(str(file.locate())).resolve(): name
        for installed in metadata.distributions()
        for name in [installed.name]  # `name` would parse the metadata again for every file
        for file in installed.files or ()
    }


def _dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout
