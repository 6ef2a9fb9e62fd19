import json

from PySide6.QtCore import QPointF, Qt

from eatgrow.rules.geometry import distance
from tests.looks import title


def steer_to(game, circle, until):
    game.move(game.screen.field.mapToScene(QPointF(circle.x, circle.y)))
    for _ in range(200):
        game.wait(0.1)
        if until():
            return
    raise AssertionError(f"never reached {circle}")


def test_from_launch_to_exit(launch, size, folder):
    game = launch(size)
    game.click("Claim")
    game.click("Color")

    game.click("Lives")
    for left in (4, 3, 2, 1, 0):
        game.click("Use Life", then_wait=1)
        assert game.popup.count.text == str(left)
    assert set(game.buttons()) == {"Close", "Refill Lives"}
    game.wait(20)
    assert set(game.buttons()) == {"Close", "Use Life", "Refill Lives"}
    game.click("Refill Lives")
    assert set(game.buttons()) == {"Close", "Use Life"}
    game.click("Close")

    game.click("Play")
    world = game.world
    assert game.stage.lives_widget.count == 4
    food = min(world.food, key=lambda food: distance(food, world.player))
    steer_to(game, food, until=lambda: world.meals)
    assert game.screen.size_gauge.value.text == str(world.score) != "25"
    game.wait(20)
    mine = world.mines[0]
    steer_to(game, mine, until=lambda: not mine.armed)
    assert world.player.radius < world.peak_radius

    game.key(Qt.Key.Key_Escape)
    assert title(game) == "Paused"
    game.click("Resume")
    game.key(Qt.Key.Key_Escape)
    game.click("End Round")
    assert title(game) == "Results" and str(world.score) in game.texts()
    game.click("Menu")
    game.click("Exit")
    assert not game.window.isVisible()

    game = launch(size)
    saved = json.loads((folder / "profile.json").read_text())
    assert (saved["version"], saved["lives"], saved["coins"]) == (1, 5, 19_236)
    assert (
        game.account.profile.background,
        game.account.profile.best_scores.get("classic", 0),
    ) == ("gray", world.score)


def test_with_no_lives_starting_a_round_opens_the_lives_popup(game):
    game.account.gain_lives(-4)
    game.click("Play")
    game.key(Qt.Key.Key_Escape)
    game.click("End Round")
    game.click("Play Again")
    assert title(game) == "Lives"
    game.click("Close")
    game.click("Menu")
    game.click("Play")
    assert title(game) == "Lives"
    game.click("Refill Lives")
    game.click("Close")
    game.click("Play")
    assert game.world.age > 0


def test_lives_come_back_between_launches(launch, clock):
    launch().account.gain_lives(-5)
    clock.jump(49.5)
    widget = launch().stage.lives_widget
    assert (widget.count, widget.time_text) == (2, "00:10")
