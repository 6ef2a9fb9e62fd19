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
    assert game.label("claim") == "Claim"
    game.click("claim")
    game.click("color")

    game.click("lives")
    for left in (4, 3, 2, 1, 0):
        game.click("use_life", then_wait=1)
        assert game.popup.count.text == str(left)
    assert set(game.labels()) == {"Close", "Refill Lives"}
    game.wait(20)
    assert set(game.labels()) == {"Close", "Use Life", "Refill Lives"}
    game.click("refill_lives")
    assert set(game.labels()) == {"Close", "Use Life"}
    game.click("close")

    game.click("play")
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
    game.click("resume")
    game.key(Qt.Key.Key_Escape)
    game.click("end_round")
    assert title(game) == "Results" and str(world.score) in game.texts()
    game.click("menu")
    game.click("exit")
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
    game.click("play")
    game.key(Qt.Key.Key_Escape)
    game.click("end_round")
    game.click("play_again")
    assert title(game) == "Lives"
    game.click("close")
    game.click("menu")
    game.click("play")
    assert title(game) == "Lives"
    game.click("refill_lives")
    game.click("close")
    game.click("play")
    assert game.world.age > 0


def test_lives_come_back_between_launches(launch, clock):
    launch().account.gain_lives(-5)
    clock.jump(49.5)
    widget = launch().stage.lives_widget
    assert (widget.count, widget.time_text) == (2, "00:10")
