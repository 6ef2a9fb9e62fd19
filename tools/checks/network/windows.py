"""Takes three real windows from launch to a rematch.

The host and a neighbour are behind a router. A friend is outside it, across a bad link.
"""

import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from eatgrow.net.router import search
from tools.checks.network.players import expect
from tools.checks.network.router import LOCAL_NETWORK
from tools.checks.network.window import DESKTOP_SIZE, PICTURES, State, Window
from tools.desktop.virtual import virtual_desktop, wait_until
from tools.network.contacts import Contacts
from tools.network.home import Home
from tools.network.lab import BAD_LINK, Lab

STEPS_TO_WATCH = 60
UNITS_TO_STEER = 40


def photograph(moment: str, *windows: Window) -> None:
    for window in windows:
        window.photograph(moment)


def play_offline(window: Window) -> None:
    window.click("claim", "arena", "start")
    window.until(lambda state: state["in_play"], "a round")
    window.key("Escape")
    window.click("end_round", "menu", "together")
    window.see("join")
    window.key("w")
    window.key("Up")
    window.see("join")


def launch(host: Window, neighbour: Window, friend: Window) -> None:
    with ThreadPoolExecutor() as pool:
        for started in (
            pool.submit(host.click, "claim", "together", "host"),
            pool.submit(friend.click, "claim", "together", "join"),
            pool.submit(play_offline, neighbour),
        ):
            started.result()
    host.see("copy_invite")


def gather(host: Window, neighbour: Window, friend: Window) -> None:
    neighbour.click("join")
    neighbour.see("room_1")
    neighbour.photograph("1-nearby")
    neighbour.click("room_1")
    host.see("let_in")
    photograph("2-knock", host, neighbour)
    host.click("let_in")
    neighbour.until(lambda state: state["screen"] == "RoomScreen", "the room")
    expect(True, "a neighbour picks the room, and the host lets them in")

    host.click("open_port")
    host.reads("The port is open")
    host.click("copy_invite")
    wait_until(host.clipboard, "the invite is on the clipboard")
    friend.copy(f"[20:15] Ann: come and play! {host.clipboard()} :)")
    friend.click("paste_invite")
    friend.until(lambda state: state["screen"] == "RoomScreen", "the room")
    expect(True, "a friend outside pastes the invite, and gets in across the bad link")
    photograph("3-room", host, neighbour, friend)


def choose_one_round(host: Window) -> None:
    """After that the room waits for the host, where a second round would begin by itself."""
    host.click("rounds")
    host.until(lambda state: state["rounds"] == 5, "five rounds")
    host.click("rounds")
    host.until(lambda state: state["rounds"] == 1, "one round")


def see_play(window: Window) -> State:
    age = window.until(lambda state: state.get("age"), "a round")["age"]
    return window.until(lambda state: state.get("age", 0) > age + STEPS_TO_WATCH, "it go on")


def steer(window: Window, way: int, units: float) -> None:
    window.point(0.5 + 0.4 * way)
    past: list[float] = []

    def has_moved(state: State) -> bool:
        past.extend(x * way for x in state.get("xs", [])[:1])
        return bool(past) and past[-1] - min(past) > units

    window.until(has_moved, "their cell follow the pointer")


def steer_both_ways(window: Window) -> None:
    """It goes inward first, as the cell may lie at a wall."""
    state = window.until(lambda state: state.get("xs"), "their cell")
    inward = 1 if state["xs"][0] < state["width"] / 2 else -1
    steer(window, inward, 3 * UNITS_TO_STEER)
    steer(window, -inward, UNITS_TO_STEER)


def cut_off(host: Window, friend: Window) -> None:
    seat = friend.state()["seat"]
    friend.computer.cable.cut()
    friend.until(lambda state: state["stage"] == "RECONNECTING", "that they are cut off")
    host.until(lambda state: state["cut_off"], "that a guest is cut off")
    photograph("5-cut-off", host, friend)
    friend.computer.cable.restore()
    friend.until(lambda state: state["stage"] == "CONNECTED", "the way back")
    host.until(lambda state: not state["cut_off"], "the guest return")
    state = see_play(friend)
    steer_both_ways(friend)
    expect(state["seat"] == seat, "the friend is cut off, and gets the same seat back unaided")
    friend.photograph("6-back")


def rematch(host: Window, *guests: Window) -> None:
    host.key("Escape")
    host.click("end_round")
    host.see("rematch")
    for guest in guests:
        guest.see("scores")
    photograph("7-podium", host, *guests)
    guests[-1].click("scores")
    guests[-1].reads("Delay")
    guests[-1].photograph("8-scores")
    host.click("rematch")
    for window in (host, *guests):
        window.until(lambda state: state["phase"] == "PLAYING", "a new round")
        see_play(window)
    expect(True, "all three play a rematch")
    photograph("9-rematch", host, *guests)


def part(home: Home, host: Window, *guests: Window) -> None:
    statuses = [host.quit()]
    expect(not home.open_ports(), "the host's exit closes the port", home.open_ports())
    for guest in guests:
        guest.see("ok")
        guest.photograph("10-host-left")
        statuses.append(guest.quit())
    expect(True, "both guests are told that the host has gone")
    complaints = "".join(window.complaints for window in (host, *guests))
    expect(not any(statuses) and not complaints, "all exit cleanly", (statuses, complaints))


def three_windows() -> None:
    shutil.rmtree(PICTURES, ignore_errors=True)
    with Lab() as lab:
        home = Home(lab)
        home.start_upnp()
        computers = home.lan.computer(), home.lan.computer(), home.outside.computer(BAD_LINK)
        contacts = [Contacts(computer) for computer in computers]
        trace = Path(lab.enter_context(tempfile.TemporaryDirectory()), "sockets.txt")
        strace = "strace", "-D", "-f", "--seccomp-bpf", "-e", "trace=socket", "-o", str(trace)
        # X picks a free display by its own namespace, so the desktops stay outside the lab.
        desktops = [lab.enter_context(virtual_desktop(DESKTOP_SIZE)) for _ in computers]
        host = Window("host", lab, computers[0], desktops[0])
        neighbour = Window("neighbour", lab, computers[1], desktops[1], under=strace)
        friend = Window("friend", lab, computers[2], desktops[2])

        launch(host, neighbour, friend)
        opened = trace.read_text()
        expect("AF_INET" not in opened, "play on one computer opens no IP socket", opened)
        gather(host, neighbour, friend)
        expect("AF_INET" in trace.read_text(), "Join does, so the trace would have shown one")

        choose_one_round(host)
        host.click("start")
        for window in (host, neighbour, friend):
            see_play(window)
        steer_both_ways(friend)
        expect(True, f"all play, and the friend steers at a delay of {friend.state()['delay']} ms")
        photograph("4-round", host, neighbour, friend)
        cut_off(host, friend)
        rematch(host, neighbour, friend)
        part(home, host, neighbour, friend)

        known = {home.router.ipv4, home.public_ipv4, search.GROUPS[4], *LOCAL_NETWORK}
        known |= {computer.ipv4 for computer in computers}
        contacted = {ip for each in contacts for ip, _ in each.so_far()}
        expect(contacted <= known, "the games contacted nobody else", contacted - known)
