"""Checks who sees a room on the local network."""

import sys
import tempfile
from pathlib import Path

from eatgrow.client.online.connection import Connection
from eatgrow.net.invite import Invite
from eatgrow.protocol.online.link import Goodbye
from tools.checks.network.players import Players, expect
from tools.network.lab import Lab


def find_and_knock(lab: Lab, players: Players, network: str) -> None:
    lan = lab.lan(ipv4=network == "IPv4", ipv6=network != "IPv4")
    host, guest = lan.computer(), lan.computer()
    if network == "link-local IPv6":
        for computer in (host, guest):
            computer.ip(f"address delete {computer.ipv6}/64 dev {computer.devices[0]}")
    hosting, finder = players.host(host), players.finder(guest)
    players.see(lambda: finder.rooms, f"a room appears over {network}")
    visit = players.join(guest, finder.rooms[0])
    players.until(lambda: hosting.session.knocks, "the host hears a knock")
    hosting.session.answer(hosting.session.knocks[0].computer, True)
    players.until(lambda: visit.session.stage is Connection.CONNECTED, "the guest is in")
    players.see(lambda: finder.rooms[0].people == 2, f"the host's yes lets one in over {network}")
    hosting.close()
    players.see(lambda: not finder.rooms, f"a room that closes goes from the list over {network}")


def listen_in_one_place(lab: Lab, players: Players) -> None:
    here, there = lab.lan(), lab.lan()
    server, near, far = here.computer(), here.computer(), there.computer()
    other_address, _ = there.plug(server)
    folder = lab.enter_context(tempfile.TemporaryDirectory())
    flags = "--serve", "--listen", server.ipv4, "--data-dir", folder
    log = Path(folder, "printed.txt")
    with log.open("w") as file:
        server.start([sys.executable, "-m", "eatgrow", *flags], stdout=file)
    players.until(lambda: "Invite: " in log.read_text(), "the server prints its invite")
    invite = Invite.parse(log.read_text())
    far_finder, near_finder = players.finder(far), players.finder(near)
    players.see(lambda: near_finder.rooms, "a server is seen where it listens")
    players.wait(2)
    expect(not far_finder.rooms, "a server is not seen on its other network", far_finder.rooms)
    session = players.join(near, invite).session
    expect(session.stage is Connection.CONNECTED, "its invite works", session.goodbye)
    elsewhere = ((other_address, invite.addresses[0][1]),)
    session = players.join(far, Invite(elsewhere, invite.fingerprint, invite.secret)).session
    is_shut = session.goodbye is Goodbye.NOBODY_LISTENS
    expect(is_shut, "it cannot be joined at its other address", session.goodbye)
