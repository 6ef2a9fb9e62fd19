"""Redraws the pictures in docs/pictures by playing the real game."""

import os
import subprocess
import tempfile
from collections import deque
from collections.abc import Callable
from pathlib import Path
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from eatgrow.host.host import Host
from eatgrow.levels.files import campaign
from eatgrow.net.reach import Reach
from eatgrow.options import Options
from eatgrow.protocol.spec import Person
from eatgrow.rules.evolve.journey import Journey
from eatgrow.ui.features.together.screen import PartyScreen
from eatgrow.ui.input.pads import PadButton
from eatgrow.ui.rounds.arena_screen import ArenaScreen
from eatgrow.ui.text import room_text
from tools.autopilots.arena import ArenaPilot
from tools.autopilots.evolve import EvolvePilot
from tools.autopilots.hands import play_classic, play_world
from tools.autopilots.levels import LevelPilot
from tools.driver import Driver, HandClock

PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"
FILM_FROM, FILM_SECONDS, FILM_FPS, FILM_WIDTH = 25, 6, 20, 720
EVOLVE_ROUTE = "drop", "garden", "ice", "city"
ESCAPE = Qt.Key.Key_Escape


def save(driver: Driver, name: str) -> None:
    path = PICTURES / f"{name}.png"
    if not driver.picture().save(str(path)):
        raise OSError(f"could not write {path}")
    print(f"Wrote {path}")


def picture_menus(driver: Driver) -> None:
    driver.wait()
    save(driver, "bonus")
    driver.click("claim", then_wait=3)
    save(driver, "menu")
    driver.click("lives")
    driver.click("use_life")
    driver.move(QPointF(0, 0))
    driver.wait(4.5)
    save(driver, "lives")
    driver.key(ESCAPE)
    driver.click("settings")
    save(driver, "settings")
    driver.key(ESCAPE)


def picture_classic(driver: Driver) -> None:
    driver.click("play")
    play_classic(driver, 70)
    driver.wait(75)
    save(driver, "classic")
    driver.key(ESCAPE)
    driver.click("end_round")
    driver.click("menu")


def picture_progress(driver: Driver) -> None:
    stars = {key: 3 - index * index % 3 for index, key in enumerate(list(campaign())[:14])}
    driver.set_profile(level_stars=stars)
    driver.click("levels")
    save(driver, "map")
    driver.click("back")
    driver.click("shop")
    for name in ("trail", "bubbles", "take", "skin", "cat", "take"):
        driver.click(name)
    save(driver, "shop")
    driver.key(ESCAPE)
    driver.click("road")
    save(driver, "road")
    driver.key(ESCAPE)


def picture_evolve(driver: Driver) -> None:
    driver.click("evolve")
    driver.click("start")
    assert isinstance(driver.screen, ArenaScreen) and isinstance(driver.round, Host)
    round_, world, player = driver.round, driver.world, driver.player
    driver.screen.hints.waiting.clear()  # these hints belong to the scales that are skipped
    world.beasts.clear()
    world.journey = Journey(scale=3, score=6460, choices=3, route=EVOLVE_ROUTE)
    player.mutations = dict.fromkeys(("lure", "jaws", "fins", "young"), 1)
    player.largest.set_mass(52**2)
    driver.autopilot(EvolvePilot(round_, Random(2)))
    driver.wait(14, fps=10)
    _wait_for(
        driver,
        lambda: any(h.kind == "lane" and 8 < h.strikes - world.age < 24 for h in world.hazards),
    )
    save(driver, "evolve")
    _leave(driver, "menu")


def picture_kraken_and_editor(driver: Driver) -> None:
    for name in ("levels", "level_12", "start"):
        driver.click(name)
    assert isinstance(driver.screen, ArenaScreen)
    round_, world = driver.round, driver.world
    driver.autopilot(LevelPilot(round_, Random(1)))
    _wait_for(driver, lambda: len(world.hazards) == 3 and world.age > world.hazards[0].strikes)
    save(driver, "kraken")
    _leave(driver, "map")
    for name in ("my_levels", "edit"):
        driver.click(name)
    driver.key(Qt.Key.Key_BracketRight)
    save(driver, "editor")
    for _ in range(4):
        driver.key(ESCAPE)


def _wait_for(driver: Driver, moment: Callable[[], bool]) -> None:
    while not moment():
        assert isinstance(driver.screen, ArenaScreen) and driver.screen.in_play, "it never came"
        driver.frame(0.05)


def _leave(driver: Driver, way: str) -> None:
    driver.key(ESCAPE, then_wait=1)  # In a busy world, the popup waits its turn to be drawn.
    driver.click("end_round", then_wait=1)
    driver.click(way, then_wait=5)
    driver.account.refill_lives()


def film_arena(driver: Driver, scratch: Path) -> None:
    driver.click("arena")
    driver.click("start")
    assert isinstance(driver.screen, ArenaScreen)
    pilot = ArenaPilot(driver.round, Random(1))
    play_world(driver, pilot, FILM_FROM)
    # The film ends two seconds after the next kill that leaves it long enough.
    pictures: deque[QImage] = deque(maxlen=FILM_SECONDS * FILM_FPS)
    kills: deque[int] = deque(maxlen=2 * FILM_FPS)
    while driver.screen.in_play and not (len(pictures) == pictures.maxlen and kills[0] < kills[1]):
        play_world(driver, pilot, 1 / FILM_FPS)
        kills.append(pilot.player.tally.kills)
        smooth = Qt.TransformationMode.SmoothTransformation
        pictures.append(driver.picture().scaledToWidth(FILM_WIDTH, smooth))
    frames = [scratch / f"{number}.png" for number in range(len(pictures))]
    for picture, frame in zip(pictures, frames, strict=True):
        picture.save(str(frame))
    film = PICTURES / "arena.gif"
    timing = ["-delay", str(100 // FILM_FPS), "-loop", "0"]
    subprocess.run(["convert", *timing, *frames, "+dither", "+remap", film], check=True)
    subprocess.run(["gifsicle", "--batch", "-O3", "--lossy=60", "--colors=128", film], check=True)
    print(f"Wrote {film}")


def picture_replay(driver: Driver) -> None:
    assert isinstance(driver.screen, ArenaScreen)
    play_world(driver, ArenaPilot(driver.round, Random(1)), 60)
    driver.screen.attempt.give_up()
    driver.wait(2)
    driver.click("watch_replay")
    for _ in range(12):
        driver.key(Qt.Key.Key_Right, then_wait=0.1)
    driver.move(QPointF(0, 0))
    driver.wait(1)
    save(driver, "replay")


def picture_together(driver: Driver) -> None:
    driver.click("back", then_wait=1)
    driver.click("menu", then_wait=20)
    driver.click("together")
    for key in (Qt.Key.Key_W, Qt.Key.Key_Up, Qt.Key.Key_S, Qt.Key.Key_D):
        driver.key(key)
    driver.tap_pad(driver.plug_pad(), PadButton.A)
    driver.move(QPointF(0, 0))
    save(driver, "lobby")
    for name in ("join_4", "world", "world", "start"):
        driver.click(name)
    assert isinstance(driver.screen, PartyScreen)
    round_ = driver.round
    for number in range(4):
        driver.autopilot(ArenaPilot(round_, Random(number), number), number)
    driver.wait(driver.world.seconds - 14, fps=5)
    save(driver, "together")


def picture_room(folder: Path) -> None:
    driver = Driver(Options(size=(1280, 720), background="cream", seed=5), folder, HandClock())
    driver.wait()
    driver.set_profile(name="Hana")
    for name in ("claim", "together", "host"):
        driver.click(name, then_wait=1.5)
    driver.add_guest(Person("Bea", "cat"), Person("Omar"))
    driver.add_guest(Person("Kit", "pirate"))
    driver.add_guest(Person("Lena", "panda"), watching=True)
    # The driver's room is on loopback. This shows what is said of one on a home network.
    with patch.object(room_text, "reach_of", return_value=Reach.OWN_NETWORK):
        driver.click("copy_invite", then_wait=6)
        driver.move(QPointF(0, 0))
        save(driver, "room")
    driver.close()


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QApplication([])
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        options = Options(size=(1280, 720), background="cream", seed=5)
        driver = Driver(options, Path(folder), HandClock())
        picture_menus(driver)
        picture_classic(driver)
        picture_progress(driver)
        picture_evolve(driver)
        picture_kraken_and_editor(driver)
        film_arena(driver, Path(folder))
        picture_replay(driver)
        picture_together(driver)
        driver.close()
        picture_room(Path(folder) / "online")


if __name__ == "__main__":
    main()
