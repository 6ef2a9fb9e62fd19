import ast
import inspect
import os
import platform
import runpy
import shutil
import subprocess
import sys
from importlib import metadata

import pytest

from tools import run
from tools.packaging import limits
from tools.packaging.limits import Machine, this_machine, unmet_limits

LINUX = Machine((3, 11), "CPython", False, 64, "x86_64", "linux", (2, 34))
ARM_LINUX = LINUX._replace(processor="aarch64", release=(2, 39))
WINDOWS = LINUX._replace(processor="AMD64", system="win32", release=(10, 0, 17763))
MAC = LINUX._replace(processor="arm64", system="darwin", release=(14, 0))


@pytest.mark.parametrize(
    "machine",
    [
        LINUX,
        ARM_LINUX,
        WINDOWS,
        MAC,
        LINUX._replace(python=(3, 15)),
        WINDOWS._replace(processor="ARM64", release=(10, 0, 26100)),
        MAC._replace(processor="x86_64", release=(10, 16)),
        MAC._replace(release=()),
        this_machine(),
    ],
)
def test_a_machine_within_the_limits_passes(machine):
    assert unmet_limits(machine) == []


@pytest.mark.parametrize(
    ("machine", "needed", "found"),
    [
        (LINUX._replace(python=(3, 10)), "3.11 to 3.15", "3.10"),
        (LINUX._replace(python=(3, 16)), "3.11 to 3.15", "3.16"),
        (LINUX._replace(implementation="PyPy"), "standard Python", "PyPy"),
        (LINUX._replace(free_threaded=True), "standard Python", "free-threaded"),
        (WINDOWS._replace(bits=32), "64-bit", "32-bit"),
        (LINUX._replace(bits=32, processor="armv7l"), "64-bit", "32-bit"),
        (LINUX._replace(processor="riscv64"), "x86-64 or ARM64", "riscv64"),
        (LINUX._replace(release=(2, 33)), "glibc 2.34", "2.33"),
        (ARM_LINUX._replace(release=(2, 38)), "glibc 2.39", "2.38"),
        (LINUX._replace(release=()), "glibc", "musl"),
        (MAC._replace(release=(13, 7)), "macOS 14", "13.7"),
        (WINDOWS._replace(release=(10, 0, 17134)), "1809", "17134"),
        (LINUX._replace(system="freebsd14", release=()), "Windows, macOS or Linux", "freebsd14"),
    ],
)
def test_each_limit_is_named_with_what_was_found(machine, needed, found):
    (cause,) = unmet_limits(machine)
    assert needed in cause and found in cause


def test_all_causes_are_named_at_once():
    assert len(unmet_limits(LINUX._replace(python=(3, 6), release=(2, 28)))) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="about Linux's C library")
def test_glibc_is_read_and_its_absence_noticed(monkeypatch):
    def as_musl(_):
        raise OSError

    assert ".".join(map(str, this_machine().release)) == platform.libc_ver()[1]
    monkeypatch.setattr(os, "confstr", as_musl)
    assert this_machine().release == ()


def test_the_script_stops_before_it_installs_anything(monkeypatch):
    monkeypatch.setattr(limits, "this_machine", lambda: MAC._replace(release=(13, 7)))
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr(sys, "argv", ["run.py", "no-such-command"])
    with pytest.raises(SystemExit, match=r"run\.py: macOS 14"):
        runpy.run_path(run.__file__, run_name="__main__")


@pytest.mark.parametrize("module", [run, limits])
def test_the_script_keeps_to_old_syntax(module):
    ast.parse(inspect.getsource(module), feature_version=(3, 6))


@pytest.mark.parametrize("version", ["3.6", "3.8", "3.10"])
def test_a_real_old_python_is_told_so(version):
    python = shutil.which(f"python{version}")
    options = {"env": os.environ | {"PYENV_VERSION": version}, "capture_output": True, "text": True}
    if not python or subprocess.run([python, "-V"], **options).returncode:
        pytest.skip(f"needs Python {version}")
    result = subprocess.run([python, "-B", run.__file__, "--help"], **options)
    assert result.returncode == 1
    assert result.stderr == f"run.py: Python 3.11 to 3.15 is needed, and this is {version}.\n"


def test_the_limits_are_those_of_the_installed_wheel():
    wheel = metadata.distribution("PySide6-Essentials")
    if wheel.version != limits.QT_WHEELS:
        pytest.skip(f"the limits were read from {limits.QT_WHEELS}; read them again")
    assert f"<3.{limits.NEWEST_PYTHON[1] + 1}" in wheel.metadata["Requires-Python"]
    tags = [
        "manylinux_{}_{}_x86_64".format(*limits.OLDEST_GLIBC["x86-64"]),
        "manylinux_{}_{}_aarch64".format(*limits.OLDEST_GLIBC["ARM64"]),
        f"macosx_{limits.OLDEST_MACOS[0]}_0_universal2",
        "win_amd64",
        "win_arm64",
    ]
    assert any(f"abi3-{tag}" in wheel.read_text("WHEEL") for tag in tags)


def test_the_readme_gives_the_same_limits():
    readme = " ".join((run.ROOT / "README.md").read_text(encoding="utf-8").split())
    for words in (
        "{}.{} to {}.{}".format(*limits.OLDEST_PYTHON, *limits.NEWEST_PYTHON),
        "macOS {} or newer".format(*limits.OLDEST_MACOS),
        "glibc {}.{} or newer".format(*limits.OLDEST_GLIBC["x86-64"]),
        "{}.{} on ARM64".format(*limits.OLDEST_GLIBC["ARM64"]),
    ):
        assert words in readme
