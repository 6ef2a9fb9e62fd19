"""Redraws the pictures in docs/pictures by playing the real game."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication

from eatgrow.options import Options
from tools.autopilots.hands import play_classic
from tools.driver import Driver, HandClock

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"


def save(driver: Driver, name: str) -> None:
    path = PICTURES / f"{name}.png"
    if not driver.picture().save(str(path)):
        raise OSError(f"could not write {path}")
    print(f"Wrote {path}")


def take_pictures(driver: Driver) -> None:
    driver.wait()
    save(driver, "bonus")
    driver.click("Claim", then_wait=3)
    save(driver, "menu")
    driver.click("Lives")
    driver.click("Use Life")
    driver.move(QPointF(0, 0))
    driver.wait(4.5)
    save(driver, "lives")
    driver.key(Qt.Key.Key_Escape)
    driver.click("Play")
    play_classic(driver, 70)
    driver.wait(75)
    save(driver, "classic")


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QApplication([])
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        options = Options(size=(1280, 720), background="cream", seed=5)
        driver = Driver(options, Path(folder), HandClock())
        take_pictures(driver)
        driver.close()


if __name__ == "__main__":
    main()
