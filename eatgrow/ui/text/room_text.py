"""The words about an online room: who can reach it, and why a connection failed or ended."""

from collections.abc import Sequence

from eatgrow.net.reach import Reach, reach_of
from eatgrow.net.router.state import RouterState
from eatgrow.net.udp import ListenProblem
from eatgrow.protocol.online.addresses import Address
from eatgrow.protocol.online.limits import MAX_PEOPLE_FROM_ADDRESS
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.room_state import Knock, RoomState
from eatgrow.ui.text.notices import Message

WHO_CAN_JOIN = {
    Reach.THIS_COMPUTER: "Only games on this computer can join",
    Reach.OWN_NETWORK: "Only people on your network can join so far",
    Reach.IPV6: "People on your network can join, and maybe friends with IPv6",
    Reach.INTERNET: "Friends anywhere can join with the invite",
}
IPV6_OPEN = "People on your network can join, and friends who have IPv6"
NO_NETWORK_ADVICE = "Connect to a network, or start the game without --listen."
PUBLIC_ADVICE = "If they cannot get through, let UDP port {port} through your firewall."
ROUTER_ADVICE = {
    RouterState.CLOSED: "For friends elsewhere, press Open Port and then send them the invite.",
    RouterState.ASKING: "Asking your router to let friends through...",
    RouterState.OPEN: "The port is open until you leave. Now copy the invite, and send it.",
    RouterState.NO_ROUTER: "No router answered.\n"
    "Switch on UPnP in its settings and ask again, or let a friend host.",
    RouterState.REFUSED: "Your router said no.\n"
    "Allow UPnP in its settings and ask again, or let a friend host.",
    RouterState.PORT_TAKEN: "Your router has given every port that was tried to others.\n"
    "Restart it and ask again, or let a friend host.",
    RouterState.BEHIND_NAT: "Your provider, or a second router, hides you from the internet.\n"
    "Let a friend host, or use a VPN or a server.",
}
CANNOT_LISTEN = {
    ListenProblem.PORT_IN_USE: "Another program is using the room's port. "
    "Close it, or start the game with another --port.",
    ListenProblem.NOT_ALLOWED: "This computer does not let the game use that port. "
    "Allow the game in your firewall, or start it with a --port above 1023.",
    ListenProblem.NO_SUCH_ADDRESS: "The address after --listen is not one of this computer's. "
    "Start the game without it.",
    ListenProblem.NO_NETWORK: "This computer has no network. Connect to one, and try again.",
}
GOODBYES = {
    Goodbye.LEFT: Message("Room Closed", "The connection was closed. Join again to go on."),
    Goodbye.HOST_LEFT: Message(
        "Room Closed", "The host has closed the room. Their next one will have a new invite."
    ),
    Goodbye.SERVER_STOPPED: Message(
        "Server Stopped", "The server has stopped. The same invite will work once it is back."
    ),
    Goodbye.REMOVED: Message("Removed", "The host has removed you from this room."),
    Goodbye.ROOM_FULL: Message(
        "Room Full", "There is no place for everyone here. Try again when someone has left."
    ),
    Goodbye.ADDRESS_FULL: Message(
        "Too Many Here",
        f"A server takes {MAX_PEOPLE_FROM_ADDRESS} people from one network. "
        "Try again when someone on yours has left.",
    ),
    Goodbye.WRONG_INVITE: Message(
        "Invite Needed", "This room takes only its latest invite. Ask the host to send it."
    ),
    Goodbye.DECLINED: Message("Not This Time", "The host said no. Ask them for an invite."),
    Goodbye.UNANSWERED: Message(
        "No Reply", "The host did not answer, and may be in a round. Try again, or get an invite."
    ),
    Goodbye.HOST_IS_NEWER: Message(
        "Update Needed", "The host has a newer version of the game. Update yours to join."
    ),
    Goodbye.HOST_IS_OLDER: Message(
        "Update Needed", "The host has an older version of the game. Ask them to update it."
    ),
    Goodbye.BUSY: Message(
        "Room Busy", "Too many are connecting, or too many from here. Try again in a minute."
    ),
    Goodbye.BROKE_PROTOCOL: Message(
        "Disconnected",
        "Your game and the host's did not understand each other. Update both, and try again.",
    ),
    Goodbye.TOO_SLOW: Message(
        "Disconnected", "Your game fell too far behind. Stop any downloads, and try again."
    ),
    Goodbye.SEAT_EXPIRED: Message(
        "Cut Off", "You were cut off for over a minute, and lost your seat. You can join again."
    ),
    Goodbye.CUT_OFF: Message(
        "Cut Off",
        "The connection was lost. The host's game may have stopped, "
        "or either network may be down. Check yours, and try again.",
    ),
    Goodbye.NO_ANSWER: Message(
        "No Answer",
        "The room may have closed, or a firewall is in the way. "
        "Ask the host to press Open Port, and then to send the invite again.",
    ),
    Goodbye.NO_ROUTE: Message(
        "No Network", "This computer has no way to the host. Check your network, and try again."
    ),
    Goodbye.WRONG_HOST: Message(
        "Old Invite", "Another room answers at that address. Ask the host for a new invite."
    ),
    Goodbye.NOBODY_LISTENS: Message(
        "No Room There",
        "The room has closed. Ask the host to open one, and to send its invite. "
        "A server's invite works again once it is back.",
    ),
}
UNREACHED = (Goodbye.NO_ANSWER, Goodbye.NO_ROUTE)
UNREACHED_BECAUSE = {  # what an invite's own addresses say about that
    Reach.THIS_COMPUTER: "This invite works only on the host's own computer. "
    "They need to connect to a network, and host again.",
    Reach.OWN_NETWORK: "This invite works only on the host's own network. If you are elsewhere, "
    "ask them to press Open Port and send it again. If not, their firewall may be in the way.",
    Reach.IPV6: "From elsewhere, this invite works only over IPv6, which your network may lack. "
    "Ask the host to press Open Port and send it again, or host the room yourself.",
}
NEARBY_UNREACHED = (
    "The room is nearby, but does not answer. Ask the host to allow the game in their firewall."
)
SERVER_AWAY = Message(
    "Server Not Back", "The server does not answer yet. The same invite will work once it is back."
)
# Trying the same invite again could not help after these.
FINAL = (
    Goodbye.HOST_LEFT,
    Goodbye.REMOVED,
    Goodbye.WRONG_INVITE,
    Goodbye.DECLINED,
    Goodbye.HOST_IS_NEWER,
    Goodbye.HOST_IS_OLDER,
    Goodbye.WRONG_HOST,
)
# Someone who has given no name gets one of these, so that a room is not full of "ME".
# No bot has any of them.
STAND_INS = (
    "Alpaca", "Badger", "Dolphin", "Ferret", "Gecko", "Hedgehog", "Koala", "Lemur",
    "Meerkat", "Narwhal", "Otter", "Panda", "Puffin", "Quokka", "Toucan", "Wombat",
)  # fmt: skip
NO_FILES = Message("Still in a Room", "Leave the room first, and then drop the file again.")
REPLAY_KEPT = "The replay of what you saw is in Records."


def reach_text(
    addresses: Sequence[Address], router: RouterState, ipv6_open: bool
) -> tuple[str, str]:
    """Returns who can join the host's room now, and what to try next."""
    reach = Reach.INTERNET if router is RouterState.OPEN else reach_of(addresses)
    advice = ROUTER_ADVICE[router]
    if router is RouterState.CLOSED:
        needs_no_router = {Reach.THIS_COMPUTER: NO_NETWORK_ADVICE, Reach.INTERNET: PUBLIC_ADVICE}
        advice = needs_no_router.get(reach, advice)
    who = IPV6_OPEN if ipv6_open and reach is not Reach.INTERNET else WHO_CAN_JOIN[reach]
    return who, advice.format(port=addresses[-1][1])


def refusal(
    goodbye: Goodbye, addresses: Sequence[Address], is_nearby: bool, was_server: bool = False
) -> Message:
    """Says why a room could not be joined. Only an earlier stay can tell that it `was_server`."""
    if was_server and goodbye in (Goodbye.NOBODY_LISTENS, Goodbye.NO_ANSWER):
        return SERVER_AWAY
    title, text = GOODBYES[goodbye]
    if goodbye in UNREACHED:
        text = NEARBY_UNREACHED if is_nearby else UNREACHED_BECAUSE.get(reach_of(addresses), text)
    return Message(title, text)


def parting(goodbye: Goodbye, has_replay: bool) -> Message:
    """Says why someone who was in a room is no longer."""
    title, text = GOODBYES[Goodbye.CUT_OFF if goodbye in UNREACHED else goodbye]
    return Message(title, f"{text}\n\n{REPLAY_KEPT}" if has_replay else text)


def stand_in_name(now: float) -> str:
    return STAND_INS[int(now) % len(STAND_INS)]


def host_name(room: RoomState) -> str:
    return next((each.person.name for each in room.members if each.is_host), room.name)


def room_title(room: RoomState) -> str:
    return (room.name or "Server") if room.is_server else f"{host_name(room)}'s Room"


def knock_text(knock: Knock) -> str:
    first, others = next(iter(knock.names), "") or "Someone", len(knock.names) - 1
    return f"{first} and {others} more want to join" if others > 0 else f"{first} wants to join"
