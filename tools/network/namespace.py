"""A network namespace that has no name, so that it cannot outlive the processes that use it."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from tools.desktop.virtual import running

CLONE_NEWNET = 0x40000000
OWN_NAMESPACE = Path("/proc/thread-self/ns/net")
# A new IPv6 address would otherwise be unusable for its first second or two.
NO_WAIT_FOR_IPV6 = "ipv6/conf/default/accept_dad"


class NoNamespaces(Exception):
    pass


class Namespace:
    def __init__(self) -> None:
        if sys.platform != "linux":
            raise NoNamespaces("network namespaces exist only on Linux")
        self._stack = ExitStack()
        try:
            with _returning():
                _libc("unshare", CLONE_NEWNET)
                self._handle = os.open(OWN_NAMESPACE, os.O_RDONLY)
        except OSError as error:
            advice = "that takes root, and in a container CAP_SYS_ADMIN and CAP_NET_ADMIN too"
            raise NoNamespaces(f"cannot make a network namespace ({error}); {advice}") from None
        self._stack.callback(os.close, self._handle)
        self.path = f"/proc/{os.getpid()}/fd/{self._handle}"  # `ip` takes this for a name
        self.set(NO_WAIT_FOR_IPV6, 0)
        self.ip("link set lo up")

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Move this thread in. The sockets, threads and processes that it makes there stay."""
        with _returning():
            _libc("setns", self._handle, CLONE_NEWNET)
            yield

    def start(self, command: Sequence[str], **options: Any) -> subprocess.Popen[str]:
        """Start a process that ends with the namespace, or with this thread if that is killed."""
        line = ["setpriv", "--pdeathsig", "KILL", *command]
        with self.entered():
            return self._stack.enter_context(running(line, **options))

    def run(self, *command: str, text: str = "") -> str:
        with self.entered():
            result = subprocess.run(command, input=text, text=True, capture_output=True, timeout=60)
        if result.returncode:
            raise OSError(f"{' '.join(command)} failed: {result.stderr.strip()}\n{text}")
        return result.stdout

    def ip(self, *commands: str) -> None:
        self.run("ip", "-batch", "-", text="\n".join(commands))

    def set(self, setting: str, value: int) -> None:
        with self.entered():
            Path("/proc/sys/net", setting).write_text(str(value))

    def close(self) -> None:
        self._stack.close()


@contextmanager
def _returning() -> Iterator[None]:
    with OWN_NAMESPACE.open("rb") as home:
        _libc("setns", home.fileno(), CLONE_NEWNET)  # Fail now, if there would be no way back.
        try:
            yield
        finally:
            _libc("setns", home.fileno(), CLONE_NEWNET)


def _libc(function: str, *arguments: int) -> None:
    """Python has os.unshare and os.setns only from 3.12."""
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments) != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
