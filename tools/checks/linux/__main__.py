"""Plays under Wayland, through PulseAudio, and by way of a screen reader's bus."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QImage

from tools.checks.linux.reader import Reader, screen_reader
from tools.checks.linux.sound import Recording, sound_server
from tools.checks.linux.wayland import SCREEN, Protocol, compositor
from tools.desktop.hand import SEED, TWIN_SECONDS, Hand, twin_of
from tools.desktop.sight import screenshot, wait_to_see
from tools.desktop.virtual import Desktop, running, virtual_desktop, wait_until
from tools.report import Report

ARENA_SECONDS = 60
LONGEST_DELAY_MS = 110
CLICKS = 9
DIMMED, WHITE = 0x87, 0xFF  # the menu's background with a popup open, and without one


def game(folder: Path, *flags: str) -> list[str]:
    return [sys.executable, "-m", "eatgrow", f"--seed={SEED}", f"--data-dir={folder}", *flags]


def expect(what: str, condition: Callable[[], object]) -> None:
    wait_until(condition, what)
    print(f"ok: {what}", flush=True)


def check_wayland(desktop: Desktop, folder: Path) -> None:
    log = folder / "protocol.log"
    protocol = Protocol(log)

    def key(name: str) -> None:
        desktop.xdotool("key", name)

    def see_menu(what: str, gray: int) -> None:
        """Look for a long run of the menu's background, since Weston puts a window anywhere."""
        run = bytes([gray] * 3) * 1200

        def in_sight() -> bool:
            picture = screenshot(desktop).convertToFormat(QImage.Format.Format_RGB888)
            return run in bytes(picture.constBits())

        wait_to_see(desktop, what, in_sight)

    def drawing() -> bool:
        before = protocol.frames()
        time.sleep(1)
        return protocol.frames() > before

    def minimise() -> bool:
        """A click that comes before the title bar has moved is lost, so this may take two."""
        weston = desktop.xdotool("getactivewindow")
        # Weston learns the pointer's place as it enters, and only adds up its moves after that.
        desktop.xdotool("mousemove", 0, 0, "sleep", 0.3)
        for x in (200, 64):  # the first move only enters the window
            desktop.xdotool("mousemove", "--window", weston, SCREEN[0] - x, 48, "sleep", 0.3)
        desktop.xdotool("click", 1, "sleep", 1)
        return bool(protocol.requests("set_minimized"))

    with (
        sound_server(desktop, folder) as recording,
        compositor(desktop, folder) as environment,
        log.open("w") as output,
        running(game(folder), env=environment, stderr=output) as process,
    ):
        expect("it draws on Wayland, with music", lambda: drawing() and recording.sounding())
        expect("its id is its own", lambda: protocol.requests("set_app_id") == ['"EatAndGrow"'])
        see_menu("the Daily Bonus", DIMMED)
        key("Return")  # presses Claim
        see_menu("the menu", WHITE)
        size = protocol.size()
        for _ in range(2):
            key("F11")
            expect("F11 fills the screen", lambda: protocol.size() == SCREEN)
            key("F11")
            expect("and gives back the size", lambda: protocol.size() == size)
        key("super+shift+m")  # once the window is maximised, its title bar is in a known place
        wait_until(lambda: protocol.size()[0] == SCREEN[0], "it is maximised")
        expect("its title bar minimises it", minimise)
        expect("it falls silent and still", lambda: not (recording.sounding() or drawing()))
        key("super+Tab")
        expect("both come back with it", lambda: recording.sounding() and drawing())
        for name in ("Tab", "Tab", "Return"):  # these keys press Exit
            key(name)
        expect("Exit quits with status 0", lambda: process.poll() == 0)


def check_sound(desktop: Desktop, folder: Path) -> None:
    report = Report()
    with (
        twin_of(folder) as twin,
        sound_server(desktop, folder) as recording,
        running(game(folder, "--mode=arena"), env=desktop.environment),
    ):
        hand = Hand(desktop, folder, twin)
        expect("the music is recorded", recording.sounding)
        hand.key("Return")  # presses Claim
        hand.let_it_run()
        before = recording.underruns()
        for second in range(ARENA_SECONDS):
            hand.move(*((1200, 200), (1200, 600), (300, 600), (300, 200))[second // 3 % 4])
            time.sleep(1)
        dry = recording.underruns() - before
        report.check("times it ran dry in a minute of Arena", dry, "none", dry == 0)
    saved = json.loads((folder / "profile.json").read_bytes())
    (folder := folder / "effects").mkdir()
    (folder / "profile.json").write_text(json.dumps(saved | {"music_volume": 0}))
    with (
        twin_of(folder) as twin,
        sound_server(desktop, folder) as recording,
        running(game(folder), env=desktop.environment),
    ):
        hand = Hand(desktop, folder, twin)
        hand.key("Return")
        hand.click("color")
        wait_until(lambda: recording.first_sound_after(0), "the game is heard")
        hand.see("color")
        delays = [delay_of_click(desktop, recording) for _ in range(CLICKS)]
    delay, spread = statistics.median(delays), f"({min(delays)} to {max(delays)})"
    target = f"at most {LONGEST_DELAY_MS}"
    report.check(
        "ms from a click to its sound", f"{delay} {spread}", target, delay <= LONGEST_DELAY_MS
    )
    if report.misses:
        sys.exit(report.exit_status())


def delay_of_click(desktop: Desktop, recording: Recording) -> int:
    """Return the ms from xdotool's report of the press to the sound, with the recorder's lag."""
    wait_until(lambda: not recording.sounding(), "all is quiet")
    press = [
        "stdbuf",
        "-oL",
        "xdotool",
        "mousedown",
        "1",
        "getmouselocation",
        "sleep",
        "0.3",
        "mouseup",
        "1",
    ]
    with subprocess.Popen(press, env=desktop.environment, stdout=subprocess.PIPE) as xdotool:
        assert xdotool.stdout
        xdotool.stdout.readline()
        pressed = time.monotonic()
    wait_until(lambda: recording.first_sound_after(pressed), "the click is heard")
    return round(1000 * ((recording.first_sound_after(pressed) or 0) - pressed))


def check_reader(desktop: Desktop, folder: Path) -> None:
    with (
        twin_of(folder) as twin,
        screen_reader(desktop, folder) as reader,
        running(game(folder), env=desktop.environment, stderr=subprocess.DEVNULL) as process,
    ):
        hand = Hand(desktop, folder, twin)
        expect("the bonus can be read", lambda: reader.find("label", "Daily Bonus"))
        expect("the menu behind it is out of reach", lambda: not usable(reader, "Play"))
        press(reader, hand, "claim")
        hand.key("Tab")
        hand.key("Tab")
        expect("the focus is heard", lambda: reader.ask("heard")[-2:] == ["Play", "Exit"])
        press(reader, hand, "settings")
        expect("a popup is announced", lambda: heard(reader, "Settings."))
        hand.settle()
        reader.ask("slide", "Music", 3)
        hand.expect("a slider is moved", lambda saved: saved["music_volume"] == 3)
        press(reader, hand, "muted")
        hand.expect("a switch is turned", lambda saved: saved["muted"])
        reader.ask("type", "Name in Arena", "Zoé")
        hand.expect("a name is typed", lambda saved: saved["name"] == "Zoé")
        press(reader, hand, "close")
        press(reader, hand, "arena")
        press(reader, hand, "hard")
        press(reader, hand, "start")
        hand.let_it_run()
        hand.key("Escape")
        press(reader, hand, "end_round")
        expect("the results are announced", lambda: "Rank" in reader.ask("heard")[-1])
        expect("and can be read again", lambda: reader.find("label", "Rank"))
        hand.expect("it was on Hard", lambda saved: "arena.hard" in saved["best_scores"])
        press(reader, hand, "menu")
        press(reader, hand, "exit")
        expect("Exit quits with status 0", lambda: process.poll() == 0)


def usable(reader: Reader, label: str) -> bool:
    return any(node["name"] == label and is_enabled_control(node) for node in reader.ask("tree"))


def is_enabled_control(node: dict[str, str]) -> bool:
    return node["role"] != "label" and "enabled" in node["states"]


def heard(reader: Reader, words: str) -> bool:
    return any(words in line for line in reader.ask("heard"))


def press(reader: Reader, hand: Hand, name: str) -> None:
    hand.see(name)
    label = hand.twin.label(name)
    wait_until(lambda: usable(reader, label), f"{label} can be pressed")
    reader.ask("press", label)
    hand.twin.click(name, then_wait=TWIN_SECONDS)


CHECKS = {"wayland": check_wayland, "sound": check_sound, "reader": check_reader}


def main() -> None:
    parser = argparse.ArgumentParser("run.py check-desktops", description=__doc__)
    parser.add_argument("--only", choices=CHECKS, nargs="+", default=list(CHECKS))
    for name in parser.parse_args().only:
        print(f"== {name}", flush=True)
        with tempfile.TemporaryDirectory() as folder, virtual_desktop() as desktop:
            CHECKS[name](desktop, Path(folder))


if __name__ == "__main__":
    main()
