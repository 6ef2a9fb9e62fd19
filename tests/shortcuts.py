"""Short cuts through a round that is on screen."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from tests.painting import painting


def put_rival(game, dx, size, index=5):
    """Make a rival this big, this far east of the player, and take every shield away."""
    world = game.world
    rival = world.contestants[index]
    cell = rival.cells[0]
    cell.x, cell.y = game.player.x + dx, game.player.y
    cell.set_mass(size**2)
    rival.shield = game.player.shield = 0
    return cell


def be_eaten(game):
    put_rival(game, 0, 200)
    game.wait(1.6)


def win_classic(game):
    world = game.world
    world.player.radius = world.peak_radius = 149.9
    world.food[0].x, world.food[0].y = world.player.x, world.player.y
    game.wait(1)


def set_focus(game, active):
    kind = QEvent.Type.WindowActivate if active else QEvent.Type.WindowDeactivate
    QApplication.sendEvent(game.window, QEvent(kind))


def end_round(game):
    game.key(Qt.Key.Key_Escape)
    game.click("end_round")


def click_through(game, *names):
    with painting(False):
        for name in names[:-1]:
            game.click(name)
    for name in names[-1:]:
        game.click(name)


def skip_countdown(game):
    game.screen.stepper.delay = 0
    game.wait(0.1)
