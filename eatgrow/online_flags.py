"""The flags for joining and hosting. Like `options.py`, it needs no package installed."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from eatgrow.flag_values import whole_between

if TYPE_CHECKING:
    from eatgrow.net.invite import Invite

LAST_PORT = 65535


def add_online_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("online play").add_argument
    add("--join", type=_invite, metavar="INVITE", help="join the room that an invite names")
    add("--listen", type=_own_address, metavar="ADDRESS", help="host on this IP address alone")
    port = partial(whole_between, 0, LAST_PORT)
    add("--port", type=port, metavar="N", help="host on this UDP port (default: 47800)")
    outside = "the address or name, and any :PORT, that the invite should give"
    add("--public-address", type=_public_address, metavar="ADDRESS", help=outside)


def rejoin_invite(arguments: Sequence[str]) -> list[str]:
    """Makes one argument of --join and the words after it, as a chat may have split an invite."""
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1].startswith("--join=") and not re.match(r"--[a-z]|-h$", argument):
            joined[-1] += f"\n{argument}"
        else:
            joined.append("--join=" if argument == "--join" else argument)
    return joined


def hide_invite(message: str) -> str:
    """Cuts a misplaced invite out of an error, which people paste in public when they need help."""
    shown, hidden = re.subn(r"(?is)EAG[1-9](?:[\s-]*\w){20}.*", "an invite", message)
    return f"{shown} (it belongs after --join)" if hidden else message


def _invite(text: str) -> "Invite":
    from eatgrow.net.invite import BadInvite, Invite
    from eatgrow.ui.text.invite_text import INVITE_PROBLEMS

    try:
        return Invite.parse(text)
    except BadInvite as error:
        raise ArgumentTypeError(INVITE_PROBLEMS[error.problem]) from None


def _own_address(text: str) -> str:
    from eatgrow.protocol.online.addresses import is_one_computer, parse_ip

    host = text.strip().removeprefix("[").removesuffix("]")
    ip = parse_ip("127.0.0.1" if host.lower() == "localhost" else host)
    if ip is None:
        raise ArgumentTypeError(
            f"{text!r} is not an IP address such as 192.168.1.5; a port goes after --port"
        )
    if not (ip.is_unspecified or is_one_computer(str(ip))):
        raise ArgumentTypeError(f"{text!r} is not the address of one computer")
    return str(ip)


def _public_address(text: str) -> tuple[str, int | None]:
    from eatgrow.protocol.online.addresses import is_one_computer, parse_ip

    # An IPv6 address has colons of its own, so it needs brackets before a port.
    with_port = re.fullmatch(r"(\[.*\]|[^:]*):([0-9]+)", text.strip())
    host = (with_port[1] if with_port else text.strip()).removeprefix("[").removesuffix("]")
    host = str(parse_ip(host) or host.lower().removesuffix("."))
    if "%" in host or not is_one_computer(host):
        raise ArgumentTypeError(f"{text!r} is not an IP address or a name such as play.example.org")
    return host, whole_between(1, LAST_PORT, with_port[2]) if with_port else None
