"""Checks a room behind miniupnpd, and whom its host and its guests contact."""

import time

from eatgrow.client.online.connection import Connection
from eatgrow.net.discovery import packets
from eatgrow.net.invite import Invite
from eatgrow.net.router import RouterState, search
from eatgrow.protocol.online.link import Goodbye
from tools.checks.network.players import Players, expect
from tools.network.contacts import Contacts
from tools.network.home import CARRIER_IPV4, Home
from tools.network.lab import Lab

SECONDS_TO_SAY_WHY = 10
LOCAL_NETWORK = {"127.0.0.1", "::1", *packets.GROUPS.values()}


def let_a_guest_in(lab: Lab, players: Players) -> None:
    home = Home(lab)
    host, guest = home.lan.computer(), home.outside.computer()
    of_host, of_guest = Contacts(host), Contacts(guest)
    home.start_upnp()
    hosting = players.host(host)
    players.finder(guest)

    began = time.monotonic()
    cause = players.join(guest, hosting.invite).session.goodbye
    seconds = time.monotonic() - began
    is_told = cause is Goodbye.NO_ANSWER and seconds < SECONDS_TO_SAY_WHY
    expect(is_told, f"a guest outside is told of no answer, in {seconds:.1f} s", cause)
    expect(not of_host.so_far(), "the host sends nothing unasked", of_host.so_far())

    state = players.ask_router(hosting)
    expect(state is RouterState.OPEN and home.open_ports(), "the router opens the port", state)
    session = players.join(guest, Invite.parse(str(hosting.invite))).session
    expect(session.stage is Connection.CONNECTED, "the guest outside gets in", session.goodbye)
    hosting.session.start()
    players.until(lambda: session.round, "a round begins")
    players.wait(1)
    hosting.close()
    players.see(lambda: session.goodbye is Goodbye.HOST_LEFT, "the guest hears that the host left")
    players.see(lambda: not home.open_ports(), "the port is closed afterwards")

    contacted = {ip for ip, _ in of_host.so_far()}
    allowed = {guest.ipv4, home.router.ipv4, search.GROUPS[4]}
    expect(contacted == allowed, "the host contacts only its guest and its router", contacted)
    contacted = {ip for ip, _ in of_guest.so_far()} - LOCAL_NETWORK
    allowed = {host.ipv4, home.public_ipv4}
    expect(contacted == allowed, "the guest contacts only the host and neighbours", contacted)


def share_an_old_router(lab: Lab, players: Players) -> None:
    home = Home(lab)
    home.start_upnp("force_igd_desc_v1=yes")
    first, second = (players.host(home.lan.computer()) for _ in range(2))
    states = [players.ask_router(hosting) for hosting in (first, second)]
    expect(states == [RouterState.OPEN] * 2, "two hosts share a router with IGD 1", states)
    session = players.join(home.outside.computer(), second.invite).session
    expect(session.stage is Connection.CONNECTED, "the second gets another port", session.goodbye)


def be_turned_down(lab: Lab, players: Players) -> None:
    home = Home(lab)
    hosting = players.host(home.lan.computer())
    state = players.ask_router(hosting)
    expect(state is RouterState.NO_ROUTER, "a router without UPnP is reported", state)
    home.start_upnp("deny 0-65535 0.0.0.0/0 0-65535")
    state = players.ask_router(hosting)
    expect(state is RouterState.REFUSED, "a router's refusal is reported", state)


def pass_a_carrier_by_ipv6(lab: Lab, players: Players) -> None:
    home = Home(lab, CARRIER_IPV4, ipv6=True)
    home.start_upnp()
    host, guest = home.lan.computer(), home.outside.computer()
    hosting = players.host(host)
    state = players.ask_router(hosting)
    expect(state is RouterState.BEHIND_NAT, "a carrier's NAT is reported", state)
    players.until(lambda: hosting.router.is_open_for_ipv6, "the IPv6 firewall opens")
    session = players.join(guest, hosting.invite).session
    expect(session.stage is Connection.CONNECTED, "a guest gets in by IPv6", session.goodbye)
    hosting.close()
    players.see(lambda: not home.open_ports(), "the IPv6 firewall is closed afterwards")
