"""All that a server says to its operator."""

import re
import unicodedata
from pathlib import Path

from eatgrow.host.online.guests import Guest
from eatgrow.host.online.news import Move, News
from eatgrow.net.reach import Reach, reach_of
from eatgrow.net.udp import ListenProblem
from eatgrow.protocol.online.addresses import Address
from eatgrow.protocol.online.link import Goodbye
from eatgrow.ui.text.notices import word_error

COMMANDS = "Commands: who, remove NAME, invite, renew, stop."
EMPTY = "Nobody is here."
LAPSED = "The old invite no longer works. Those who are here stay."
LEVEL_TOO_LONG = "the level is too long to send to guests; shorten its names and hints"
NO_HOME = "this user has no home folder; name a folder for the invite with --data-dir"
STOPPED = "Stopped."

MOVES = {
    Move.JOINED: "joined",
    Move.LEFT: "left",
    Move.CUT_OFF: "was cut off",
    Move.RETURNED: "is back",
    Move.TURNED_AWAY: "was turned away",
}
REASONS = {
    Goodbye.ROOM_FULL: "the room is full",
    Goodbye.ADDRESS_FULL: "too many are here from that address",
    Goodbye.REMOVED: "removed",
    Goodbye.SEAT_EXPIRED: "cut off for a minute",
    Goodbye.BROKE_PROTOCOL: "sent junk, or too much",
    Goodbye.SERVER_STOPPED: "the server is stopping",
}
LISTEN_PROBLEMS = {
    ListenProblem.PORT_IN_USE: "UDP port {port} is in use; choose another with --port",
    ListenProblem.NOT_ALLOWED: "this user may not listen on port {port}; try a --port above 1023",
    ListenProblem.NO_SUCH_ADDRESS: (
        "{address} is not an address of this computer; "
        "if it is the router's, give it with --public-address instead of --listen"
    ),
    ListenProblem.NO_NETWORK: "the system gives no UDP socket on {address}",
}
REACHES = {
    Reach.THIS_COMPUTER: "this computer",
    Reach.OWN_NETWORK: "this network",
    Reach.IPV6: "this network or over IPv6",
}
JOINERS = "\u200c\u200d"  # Scripts and emoji need these.


def quoted(text: object) -> str:
    """Spells out whatever could end the quotation or the line, or be taken for the invite's."""
    spelt = "".join(each if _is_plain(each) else f"<U+{ord(each):04X}>" for each in str(text))
    return '"{}"'.format(re.sub(r"(?i)(?<=invite):", "<U+003A>", spelt))


def _is_plain(character: str) -> bool:
    is_unseen = unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp")
    return character in JOINERS or not (is_unseen or character == '"')


def opening(name: str, capacity: int, listen: str | None, port: int) -> str:
    return f"Serving {quoted(name)} for up to {capacity} on UDP port {port} of {_place(listen)}."


def reach(addresses: tuple[Address, ...], was_given: bool = False) -> str | None:
    """Says what to do if the invite will not work from everywhere."""
    if (how_far := reach_of(addresses)) is Reach.INTERNET:
        return None
    if was_given:
        advice = "For people elsewhere, --public-address needs a public IPv4 address or a name."
    elif how_far is Reach.THIS_COMPUTER:
        advice = "For other people, listen on an address of a network."
    else:
        advice = (
            f"For people elsewhere, forward UDP port {addresses[0][1]} to this computer on the "
            "router, and start with --public-address and the router's address."
        )
    return f"This invite works only on {REACHES[how_far]}. {advice}"


def news(item: News) -> str:
    reason = f": {REASONS[item.goodbye]}" if item.goodbye in REASONS else ""
    return f"{quoted(item.name)} {MOVES[item.move]} ({item.address}){reason}"


def guest_line(guest: Guest) -> str:
    names = ", ".join(quoted(each.person.name) for each in guest.people)
    state = "cut off" if guest.cut_off else f"{guest.link.round_trip * 1000:.0f} ms"
    return (
        f"#{guest.computer} {names} ({guest.link.address}) {state}{', watching' * guest.watching}"
    )


def not_here(name: str) -> str:
    return f"Nobody here is {quoted(name)}. Give a name, or a number such as #3, from `who`."


def cannot_listen(problem: ListenProblem, listen: str | None, port: int) -> str:
    return LISTEN_PROBLEMS[problem].format(address=_place(listen), port=port)


def damaged_keys(path: Path) -> str:
    return f"{quoted(path)} is damaged; restore it from a backup, or start once with --new-invite"


def unreadable_keys(path: Path, error: OSError) -> str:
    return f"cannot read the invite from {quoted(path)}: {word_error(error)}"


def unwritable_keys(path: Path, error: OSError) -> str:
    return f"cannot save the invite in {quoted(path)}: {word_error(error)}; try another --data-dir"


def unsaved_renewal(path: Path, error: OSError) -> str:
    return (
        f"The new invite could not be saved in {quoted(path)}: {word_error(error)}. "
        "A restart would bring the old one back, so mend that and `renew` again."
    )


def _place(listen: str | None) -> str:
    return listen or "every address"
