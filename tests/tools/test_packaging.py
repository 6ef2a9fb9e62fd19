import json
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
import zipfile
from fnmatch import fnmatch
from pathlib import Path

import PySide6.QtCore
import pytest
from PySide6.QtCore import QLibraryInfo
from PySide6.QtGui import QImage

from tools import run
from tools.packaging import archives, check, deploy, icons, licences
from tools.packaging.project import ROOT, platform_name

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's files")


def put(path, content=b""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """Write the licences of a fake build, given each library's origin and the compiled modules."""
    real = licences.distribution  # Nuitka is installed only for packaging
    monkeypatch.setattr(licences, "distribution", lambda n: real(n.replace("Nuitka", "pluggy")))

    def licences_of(origins, modules=()):
        nodes = [f'<module distribution="{name}"/>' for name in modules]
        for name, origin in origins.items():
            put(tmp_path / "game" / name, b"\x7fELF")
            if origin:
                nodes.append(f'<included_dll dest_path="{name}" source_path="{origin}"/>')
        start = "<?xml version='1.0' encoding='utf8'?><report><option value='/jeux préférés'/>"
        report = put(tmp_path / "report.xml", f"{start}{''.join(nodes)}</report>".encode())
        licences.write_licences(tmp_path / "out", licences.components(tmp_path / "game", report))
        return tmp_path / "out"

    return licences_of


def test_each_bundled_thing_brings_its_licence(bundle):
    folder = bundle({"QtCore.so": PySide6.QtCore.__file__}, ["eatgrow", "pytest", "qh3"])
    for file, words in [
        ("Qt-and-PySide6/LGPL-3.0.txt", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("Qt-and-PySide6/GPL-3.0.txt", "GNU GENERAL PUBLIC LICENSE"),
        ("Python/LICENSE.txt", "PYTHON SOFTWARE FOUNDATION"),
        ("PaytoneOne/PaytoneOne-LICENSE.txt", "Open Font License"),
        ("pytest/LICENSE", "MIT"),
        ("qh3/qh3-third-party.txt", "Apache License"),
        ("qh3/sboms/qh3.cyclonedx.json", "aws-lc"),
        ("INDEX.txt", "QtCore.so"),
    ]:
        assert words in (folder / file).read_text(encoding="utf-8")
    assert not (folder / "ICU").exists()


@pytest.mark.parametrize("origin", [None, "${cwd}/libstray.so"])
def test_a_library_with_no_licence_stops_the_build(bundle, origin):
    with pytest.raises(licences.Unlicensed, match=r"libstray\.so"):
        bundle({"libstray.so": origin})


def test_a_library_of_condas_python_brings_the_licence_of_its_package(
    bundle, tmp_path, monkeypatch
):
    record = {"name": "openssl", "version": "3", "files": ["lib/libssl.so"]}
    record["extracted_package_dir"] = str(tmp_path / "cache")
    put(tmp_path / "conda/conda-meta/openssl.json", json.dumps(record).encode())
    text = put(tmp_path / "cache/info/licenses/LICENSE.txt", b"Apache")
    library = {"libssl.so": put(tmp_path / "conda/lib/libssl.so")}
    python = licences.python()
    monkeypatch.setattr(licences, "python", lambda: python)
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "conda"))
    assert (bundle(library) / "openssl/LICENSE.txt").read_bytes() == b"Apache"
    text.unlink()
    with pytest.raises(licences.Unlicensed, match="libssl"):
        bundle(library)


def test_the_compiled_rules_bring_the_licence_of_their_runtime(bundle):
    folder = bundle({"step.so": "${cwd}/eatgrow/step.so"})
    assert "MIT" in (folder / "mypy/LICENSE").read_text(encoding="utf-8")


def test_a_distribution_with_no_licence_stops_the_build(bundle, tmp_path, monkeypatch):
    put(tmp_path / "site/bare-1.dist-info/METADATA", b"Name: bare\nVersion: 1\n")
    put(tmp_path / "site/bare-1.dist-info/RECORD", b"bare-1.dist-info/METADATA,,\n")
    monkeypatch.syspath_prepend(tmp_path / "site")
    with pytest.raises(licences.Unlicensed, match="bare"):
        bundle({}, ["bare"])


def test_a_font_with_no_licence_stops_the_build(tmp_path):
    put(tmp_path / "resources.qrc", b"<RCC><file>New-Bold.ttf</file></RCC>")
    with pytest.raises(licences.Unlicensed, match=r"New-LICENSE\.txt"):
        licences.fonts(tmp_path)


@on_linux
def test_a_zip_keeps_run_bits_and_links(tmp_path):
    put(tmp_path / "in/program").chmod(0o700)
    put(tmp_path / "in/data/é.txt").chmod(0o600)
    (tmp_path / "in/link").symlink_to("data")
    files = archives.files_under(tmp_path / "in")
    archives.write_zip(tmp_path / "out.zip", "top", tmp_path / "in", files)
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        modes = {entry.filename: entry.external_attr >> 16 for entry in archive.infolist()}
        assert archive.read("top/link") == b"data"
    assert modes == {"top/program": 0o100755, "top/data/é.txt": 0o100644, "top/link": 0o120777}


@pytest.mark.skipif(not shutil.which("git"), reason="compares with git")
def test_the_source_is_the_same_with_and_without_git(tmp_path):
    wanted = [put(tmp_path / name) for name in (".ci/run", "TIME_SPENT.md", "eatgrow/app.py")]
    wanted.append(Path(shutil.copy(ROOT / ".gitignore", tmp_path)))
    for name in (".venv/x", "dist/x.zip", "build/x", ".ruff_cache/x", "eatgrow/__pycache__/x.pyc"):
        put(tmp_path / name)
    assert archives.source_files(tmp_path) == sorted(wanted)
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    assert archives.source_files(tmp_path) == sorted(wanted)


@pytest.mark.parametrize(
    ("system", "start"), [("linux", b"\x89PNG"), ("win32", b"\0\0\1\0"), ("darwin", b"icns")]
)
def test_each_system_gets_an_icon_in_its_format(qapp, tmp_path, system, start):
    icon = icons.write_icon(tmp_path, system)
    image = QImage(str(icon))
    assert icon.read_bytes().startswith(start)
    assert image.pixelColor(image.rect().center()).alpha() == 255


def test_platforms_have_the_names_that_players_know():
    assert platform_name("win32", "AMD64") == "windows-x86_64"
    assert platform_name("darwin", "arm64") == "macos-arm64"


def options_for(system, stage, monkeypatch):
    """Return the options as pyside6-deploy reads them from the settings written for it."""
    sdl = deploy.library_path()
    with monkeypatch.context() as patch:
        patch.setattr(deploy, "library_path", lambda: sdl)
        patch.setattr(deploy.sys, "platform", system)
        deploy.write_settings(stage, stage / "icon", [])
    settings = tomllib.loads((stage / "pyproject.toml").read_text(encoding="utf-8"))
    options = shlex.split(settings["tool"]["pyside6"]["deploy"]["extra_args"])
    return dict(option.partition("=")[::2] for option in options)


def test_jpeg_is_the_one_image_plugin_that_is_bundled():
    recipe = tomllib.loads((deploy.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    options = shlex.split(recipe["tool"]["pyside6"]["deploy"]["extra_args"])
    patterns = [each.partition("=")[2] for each in options if "noinclude-dlls" in each]
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "imageformats")
    paths = [f"PySide6/qt-plugins/imageformats/{path.name}" for path in plugins.iterdir()]
    kept = [path for path in paths if not any(fnmatch(path, each) for each in patterns)]
    assert len(kept) == 1 and "qjpeg" in kept[0]
    assert "--noinclude-qt-plugins=imageformats" not in options


def test_the_macos_bundle_is_described_as_apple_asks(tmp_path, monkeypatch):
    options = options_for("darwin", tmp_path, monkeypatch)
    assert re.fullmatch(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+){2,}", options["--macos-signed-app-name"])
    assert re.fullmatch(r"\d+\.\d+\.\d+", options["--macos-app-version"])
    assert options["--macos-app-name"] == "Eat and Grow"
    assert options["--macos-app-macos-min-version"] == "14.0"
    assert options["--macos-app-protected-resource"].startswith("NSLocalNetworkUsageDescription:")


def test_the_windows_program_has_the_games_name_and_a_version_of_numbers(tmp_path, monkeypatch):
    options = options_for("win32", tmp_path, monkeypatch)
    assert options["--file-description"] == options["--product-name"] == "Eat and Grow"
    assert re.fullmatch(r"\d+(\.\d+){0,3}", options["--product-version"])


def test_miniaudio_brings_its_hidden_import():
    option = "--include-module=_cffi_backend"
    assert option in deploy.nuitka_options("win32", ["miniaudio>=1.61"])
    assert option not in deploy.nuitka_options("win32", ["numpy"])


@on_linux
def test_a_new_machine_is_given_a_compiler(monkeypatch):
    monkeypatch.setattr(run.shutil, "which", lambda _: None)
    assert {"gcc", "binutils"} <= set(run.missing_packages(run.COMMANDS["package"]))
    assert "gcc" not in run.missing_packages(run.COMMANDS["test"])


def test_a_write_into_the_game_folder_is_noticed(tmp_path):
    file = put(tmp_path / "library", b"one")
    before = check.snapshot(tmp_path)
    assert check.snapshot(tmp_path) == before
    file.write_bytes(b"two")
    assert check.snapshot(tmp_path) != before
