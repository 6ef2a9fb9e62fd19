import weakref

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from eatgrow.options import parse_options
from eatgrow.profile.party import Party
from eatgrow.protocol.modes import MODES, ModeEntry
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.modes.arena_mode import ArenaMode
from eatgrow.rules.modes.mode import Verdict
from eatgrow.ui.field import colors
from eatgrow.ui.rounds.chart import SizeChart
from eatgrow.ui.text import mode_text
from tests.looks import color_at, scene_box, title
from tests.shortcuts import be_eaten, click_through, end_round, put_rival

EAST = QPointF(1100, 400)


@pytest.mark.parametrize(
    ("mode", "screen"), [("arena", "ArenaScreen"), ("classic", "ClassicScreen")]
)
def test_the_mode_flag_starts_a_round_once_the_bonus_is_closed(launch, mode, screen):
    game = launch(mode=mode)
    assert (title(game), game.account.lives.count) == ("Daily Bonus", 5)
    game.click("claim")
    assert (type(game.screen).__name__, game.account.lives.count) == (screen, 4)


def test_a_new_player_starts_on_easy_and_the_choice_is_kept(game):
    game.click("arena")
    assert game.button("easy").backing_widget.isChecked()
    game.click("hard")
    game.click("start")
    assert game.world.setup.difficulty == game.account.profile.arena_difficulty == "hard"


@pytest.mark.parametrize("by_mouse", [False, True])
def test_keys_and_mouse_buttons_split_and_eject(arena, by_mouse):
    world = arena.world
    world.players[0].cells[0].set_mass(10_000)
    arena.click(EAST) if by_mouse else arena.key(Qt.Key.Key_Space)
    assert len(world.players[0].cells) == 2
    before = world.players[0].mass
    if by_mouse:
        arena.press(EAST, Qt.MouseButton.RightButton)
    else:
        QTest.keyPress(arena.window.windowHandle(), Qt.Key.Key_W)
    arena.wait(0.5)
    assert world.players[0].mass < before - 1200
    arena.release(EAST, Qt.MouseButton.RightButton)


def test_the_heading_holds_when_the_pointer_leaves_the_window(arena):
    arena.move(QPointF(1515, 400))
    QApplication.sendEvent(arena.window.viewport(), QEvent(QEvent.Type.Leave))
    arena.wait(4)
    assert arena.player.x > 4200
    assert arena.player.y == pytest.approx(3000, abs=1)


def test_a_giant_is_drawn_as_soon_as_its_edge_enters_the_view(arena):
    giant = put_rival(arena, 760 + 900 - 40, 900)
    arena.world.mines.clear()
    arena.wait(1 / 30)
    assert arena.screen.view.field_view.cells.items[giant.key].look.threat is Threat.DANGER
    assert color_at(arena, 1515, 400) != (255, 255, 255)


def test_a_threat_just_off_screen_gets_a_warning_and_prey_does_not(arena):
    arena.player.cells[0].set_mass(40**2)
    put_rival(arena, 950, 80)
    put_rival(arena, -900, 30, index=6)
    arena.wait(1 / 30)
    (arrow,) = [arrow for arrow in arena.screen.view.warnings.arrows if arrow.isVisible()]
    assert arrow.scenePos().toTuple() == pytest.approx((1494, 400), abs=6)


def test_the_minimap_and_the_ranking_match_the_world(arena):
    leader = put_rival(arena, -2000, 150)
    arena.wait(0.1, fps=10)
    chart = arena.screen.view.minimap.mapRectToScene(arena.screen.view.minimap.chart)
    for each in (leader.owner, arena.player):
        place = chart.topLeft() + QPointF(each.x, each.y) * chart.width() / 6000
        assert color_at(arena, *place.toTuple()) == QColor(colors.HUES[each.hue]).getRgb()[:3]
    rows = [[label.text for label in row] for row in arena.screen.view.standings.rows]
    assert rows[0] == ["", leader.owner.name, str(int(leader.radius))]  # after the crown
    assert "ME" in [row[1] for row in rows]


def test_the_widget_is_only_a_heart_and_takes_no_clicks_until_a_pause(arena):
    heart = scene_box(arena.stage.lives_widget)
    assert heart.getRect() == (18, 15, 74.5, 63.5)
    arena.click(heart.center())
    assert arena.popup is None
    arena.key(Qt.Key.Key_Escape)
    widget = scene_box(arena.stage.lives_widget)
    assert widget.getRect() == (18, 15, 202, 65)
    arena.click(widget.center())
    assert title(arena) == "Lives"
    arena.click("close")
    assert title(arena) == "Paused"
    arena.click("resume")
    assert scene_box(arena.stage.lives_widget) == heart


def test_a_leader_who_leaves_early_is_told_why_nothing_is_paid(arena, giant):
    arena.wait(0.2)
    end_round(arena)
    assert {"1 of 31", "Play to the end to earn more XP"} <= set(arena.texts())


@pytest.mark.parametrize("seconds", [0.2, 2.2])
def test_a_player_who_hardly_grew_gets_a_low_line_across_the_chart(arena, seconds):
    arena.wait(seconds, fps=10)
    end_round(arena)
    (chart,) = [item for item in arena.window.scene().items() if isinstance(item, SizeChart)]
    assert chart.points[-1].x() - chart.points[0].x() == pytest.approx(420)
    assert all(point.y() > chart.box.center().y() for point in chart.points)


def test_the_eaten_may_rejoin_once_for_a_life(arena):
    arena.account.gain_lives(-5)
    be_eaten(arena)
    arena.click("rejoin")
    arena.click("refill_lives")
    arena.click("close")
    arena.click("rejoin", then_wait=0.1)
    assert (arena.account.lives.count, arena.player.size) == (4, 30)
    be_eaten(arena)
    assert "rejoin" not in arena.buttons()
    arena.key(Qt.Key.Key_Return)
    assert {"Rank when eaten", "Peak size", "Rivals eaten", "Your size over time"} <= set(
        arena.texts()
    )
    first = arena.screen
    arena.key(Qt.Key.Key_Return)
    assert arena.screen is not first and arena.account.lives.count == 3


def test_a_win_gives_the_life_back_and_is_saved(arena):
    world = arena.world
    world.players[0].cells[0].set_mass(100.5**2)
    world.age = 179 * 60 + 55
    arena.wait(1)
    assert (title(arena), arena.account.lives.count) == ("You Win!", 5)
    assert arena.account.profile.best_ranks == {"arena.easy": 1}
    assert (
        arena.account.profile.best_scores.get("arena.easy", 0)
        == int(world.players[0].tally.peak_size)
        >= 100
    )


def test_only_the_first_round_teaches_the_controls(arena):
    world, seen = arena.world, set()
    world.players[0].cells[0].set_mass(10_000)
    world.players[0].shield = 10**6
    for _ in range(5):
        seen.add(arena.screen.hints.text)
        arena.wait(5, fps=4)
    assert any("Space" in hint for hint in seen) and any("W or" in hint for hint in seen)
    arena.key(Qt.Key.Key_Escape)
    arena.click("end_round")
    arena.click("play_again", then_wait=1)
    assert arena.screen.hints.text == ""


def test_the_same_seed_and_inputs_give_the_same_round_at_any_frame_rate_and_size(launch):
    rounds = []
    for fps, size in [(30, (1520, 800)), (60, (1200, 800)), (144, (1920, 1200))]:
        game = launch(size)
        game.click("claim")
        game.click("arena")
        game.click("start", then_wait=0)
        game.frame(0.25)
        game.frame(0.15)
        for dx, dy in [(300, 100), (-200, 200), (-100, -300)]:
            game.move(QPointF(size[0] * 400 / size[1] + dx, 400 + dy))
            game.wait(1.5, fps)
        rounds.append([(cell.x, cell.y, cell.mass) for cell in game.world.cells()])
        game.screen.attempt.finish()  # or it would wait for the next launch
    assert rounds[0] == rounds[1] == rounds[2]


class Sprint(ArenaMode):
    def judge(self, world):
        return Verdict(world.players) if world.age >= 60 else None


def test_a_new_mode_needs_only_its_rule_and_its_words(game, monkeypatch):
    monkeypatch.setitem(MODES, "sprint", ModeEntry(f"{__name__}:Sprint"))
    monkeypatch.setitem(
        mode_text.MODES, "sprint", mode_text.ModeWords("Sprint", "Last", "one second")
    )
    click_through(game, "arena", "sprint")
    assert {"Last", "one second"} <= set(game.texts())
    game.click("start", then_wait=2)
    assert (title(game), game.account.profile.best_ranks.keys()) == (
        "You Win!",
        {"sprint.standard.easy"},
    )
    game.click("watch_replay")
    assert "Sprint, Easy" in game.texts()
    click_through(game, "back", "menu", "records")
    assert game.texts()[game.texts().index("Sprint") + 1].startswith("#")
    assert parse_options(["--mode", "sprint", "--players", "2"]).mode == "sprint"
    assert "sprint" in Party(game.account).options("mode")


def test_a_round_that_has_been_left_is_not_kept_in_memory(arena):
    world = weakref.ref(arena.world)
    arena.key(Qt.Key.Key_Escape)
    arena.key(Qt.Key.Key_F5)
    click_through(arena, "end_round", "menu")
    arena.wait()
    assert world() is None
