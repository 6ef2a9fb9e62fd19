"""Says why the game's wheels cannot be installed here, which pip would report as no such version.

The limits are those of the PySide6-Essentials wheels, the narrowest of any dependency's.
This runs before anything is installed, so it keeps to the standard library and to Python 3.6.
"""

import os
import platform
import re
import sys
import sysconfig
from typing import NamedTuple

QT_WHEELS = "6.12.1"  # the release that the limits were read from
OLDEST_PYTHON = (3, 11)  # the game and miniaudio both need this
NEWEST_PYTHON = (3, 15)
OLDEST_MACOS = (14,)
OLDEST_WINDOWS = (10, 0, 17763)  # version 1809, from Qt's documentation; no wheel tag says it
OLDEST_GLIBC = {"x86-64": (2, 34), "ARM64": (2, 39)}
PROCESSORS = {"x86_64": "x86-64", "amd64": "x86-64", "aarch64": "ARM64", "arm64": "ARM64"}
HIDDEN_MACOS = (10, 16)  # what any later macOS tells a Python that was built for an earlier one


class Machine(NamedTuple):
    python: "tuple[int, ...]"
    implementation: str
    free_threaded: bool
    bits: int
    processor: str
    system: str
    release: "tuple[int, ...]"  # of Windows, macOS or glibc; empty if there is none to be read


def this_machine() -> Machine:
    return Machine(
        python=sys.version_info[:2],
        implementation=platform.python_implementation(),
        free_threaded=bool(sysconfig.get_config_var("Py_GIL_DISABLED")),
        bits=64 if sys.maxsize > 2**32 else 32,
        processor=platform.machine(),
        system=sys.platform,
        release=_release(),
    )


def unmet_limits(machine: Machine) -> "list[str]":
    """Return every cause at once, so that nobody mends one only to be told of the next."""
    causes = []
    if not OLDEST_PYTHON <= machine.python <= NEWEST_PYTHON:
        wanted = f"{_dotted(OLDEST_PYTHON)} to {_dotted(NEWEST_PYTHON)}"
        causes.append(f"Python {wanted} is needed, and this is {_dotted(machine.python)}.")
    if machine.implementation != "CPython":
        causes.append(f"the standard Python is needed, and this is {machine.implementation}.")
    if machine.free_threaded:
        causes.append("the standard Python is needed, and this is a free-threaded build.")
    processor = PROCESSORS.get(machine.processor.lower())
    if machine.bits != 64:
        causes.append(f"a 64-bit system and Python are needed, and this is {machine.bits}-bit.")
    elif not processor:
        causes.append(f"an x86-64 or ARM64 processor is needed, and this is {machine.processor}.")
    cause = _system_cause(machine.system, machine.release, processor)
    return [*causes, cause] if cause else causes


def _system_cause(system: str, release: "tuple[int, ...]", processor: "str | None") -> "str | None":
    found = _dotted(release)
    if system == "win32":
        if release < OLDEST_WINDOWS:
            return f"Windows 10 version 1809 or newer is needed, and this is Windows NT {found}."
    elif system == "darwin":
        if release and release != HIDDEN_MACOS and release < OLDEST_MACOS:
            return f"macOS {_dotted(OLDEST_MACOS)} or newer is needed, and this is {found}."
    elif system != "linux":
        return f"Windows, macOS or Linux is needed, and this is {system}."
    elif not release:
        return "a Linux with glibc is needed, and this has another C library, such as musl."
    elif processor and release < OLDEST_GLIBC[processor]:
        oldest = _dotted(OLDEST_GLIBC[processor])
        return f"glibc {oldest} or newer is needed on {processor}, and this system has {found}."
    return None


def _release() -> "tuple[int, ...]":
    if sys.platform == "win32":
        return tuple(sys.getwindowsversion()[:3])
    if sys.platform == "darwin":
        text = platform.mac_ver()[0]
    else:
        try:
            text = os.confstr("CS_GNU_LIBC_VERSION") or ""
        except (OSError, ValueError):
            text = ""
    return tuple(int(number) for number in re.findall(r"\d+", text)[:2])


def _dotted(version: "tuple[int, ...]") -> str:
    return ".".join(map(str, version))
