"""The signals by which a system or a terminal asks a program to end."""

import signal
from collections.abc import Callable

END_REQUESTS = ("SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGBREAK")  # No system has all five.


def on_end_request(action: Callable[[], object]) -> None:
    for request in signal.Signals:
        under_nohup = request.name == "SIGHUP" and signal.getsignal(request) == signal.SIG_IGN
        if request.name in END_REQUESTS and not under_nohup:
            signal.signal(request, lambda *_: action())
