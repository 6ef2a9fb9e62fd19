"""The crown, the kill feed, the finale, warnings and spectating in a round of Arena."""

import pytest
from PySide6.QtCore import Qt

from eatgrow.audio.sounds import Sound, Tune
from eatgrow.protocol.contests import Arena
from eatgrow.rules.beasts.bestiary import spawn_beast
from eatgrow.rules.geometry import Circle
from eatgrow.rules.modes.biggest import Biggest
from eatgrow.rules.modes.last_one import LastOne
from eatgrow.rules.modes.league import REGULARS
from eatgrow.ui.field.bodies.signs import Sign
from tests.arenas import add_mine
from tests.looks import color_at, title
from tests.shortcuts import be_eaten, click_through, end_round, put_rival


def said(game):
    ribbon = game.screen.view.announcements.ribbon
    return [ribbon.call.text] if ribbon.isVisible() else []


def crowned(view):
    return [key for key, item in view.cells.items.items() if item.look.sign is Sign.LEADER]


def test_the_crown_passes_to_the_player_with_a_call_and_a_sound(arena, heard):
    view, rival = arena.screen.view.field_view, put_rival(arena, 600, 60)
    arena.wait(0.2)
    assert crowned(view) == [rival.key]
    arena.player.largest.set_mass(65**2)
    arena.wait(0.2)
    assert crowned(view) == [arena.player.largest.key]
    assert (said(arena), heard.count(Sound.CROWN)) == (["You're in the lead!"], 1)


def test_the_feed_lists_kills_for_a_while_and_a_streak_is_called(arena, giant, heard):
    names = []
    for index in (5, 6):
        names.insert(0, f"You ate {put_rival(arena, 0, 30, index).owner.name}")
        arena.wait(0.2)
    assert [line.text for line in arena.screen.view.feed.lines] == names
    assert "Double!" in said(arena) and Sound.STREAK in heard
    giant.shield = 10**6
    arena.wait(6, fps=4)
    assert not {line.text for line in arena.screen.view.feed.lines} & set(names)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_finale_looks_and_sounds_different(arena, giant, heard, reduced_motion):
    arena.set_profile(reduced_motion=reduced_motion)
    arena.world.age = 149 * 60
    arena.wait(0.5)
    before = color_at(arena, 2, 400)
    assert arena.game.mixer.tune is Tune.WALTZ
    arena.wait(1)
    assert (arena.game.mixer.tune, heard.count(Sound.FINALE)) == (Tune.FINALE, 1)
    assert "Get to the feast!" in said(arena) and color_at(arena, 2, 400) != before
    arena.world.age = 174 * 60
    arena.wait(7, fps=10)
    assert (heard.count(Sound.COUNT), arena.game.mixer.tune) == (5, Tune.WALTZ)
    assert {"The top three", "ME"} <= set(arena.texts())


@pytest.mark.parametrize(
    ("twists", "call"), [(LastOne.twists, "The walls are closing in!"), ((), "Time's running out!")]
)
def test_the_finale_promises_only_what_the_mode_has(monkeypatch, request, twists, call):
    monkeypatch.setattr(Biggest, "twists", twists)
    arena = request.getfixturevalue("arena")
    arena.world.age = 150 * 60 - 10
    arena.wait(0.4)
    assert call in said(arena)


def test_a_mine_that_a_rival_lines_up_is_ringed_and_sounds_the_alarm(arena, heard):
    screen = arena.screen
    arena.world.mines.clear()
    shooter, mine = (
        put_rival(arena, 600, 40),
        add_mine(arena.world, arena.player.x + 400, arena.player.y),
    )
    del arena.round.bots[shooter.owner]
    shooter.owner.aim_x = shooter.owner.aim_y = 0
    warning = screen.view.field_view.aim_warning
    for gaze, lines in ((None, []), (arena.player.largest, [mine.x])):
        shooter.owner.gaze = gaze and gaze.key
        arena.wait(0.2)
        assert ([line.x1() for line in warning.lines], heard.count(Sound.ALARM)) == (
            lines,
            len(lines),
        )


def test_the_eaten_see_who_and_how_and_may_watch_to_the_end(arena):
    be_eaten(arena)
    world, eater = arena.world, arena.world.roster[arena.player.death.eater]
    assert {f"{eater.name} got you", f"{eater.name} was size 200. You were 30"} <= set(
        arena.texts()
    )
    arena.click("watch_the_rest", then_wait=1)
    assert arena.screen.view.viewer == eater.id
    arena.key(Qt.Key.Key_Down)
    assert arena.screen.view.viewer not in (eater.id, arena.player.id)
    arena.key(Qt.Key.Key_Escape)
    assert "rejoin" in arena.buttons()
    arena.click("watch_the_rest")
    world.age = 179 * 60
    arena.wait(2)
    assert {"The top three", eater.name, "Rank when eaten"} <= set(arena.texts())
    assert "Survive to the end to earn more XP" in arena.texts()
    assert (arena.account.profile.best_ranks, arena.account.lives.count) == ({}, 4)


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_view_zooms_in_but_never_out_beyond_the_fair_one(arena, by_keys):
    view, heights = arena.screen.view.field_view, []
    for notches in (-3, 2, 20, -20):
        for _ in range(abs(notches) * by_keys):
            arena.tap(Qt.Key.Key_Plus if notches > 0 else Qt.Key.Key_Minus)
        arena.turn_wheel(notches * (not by_keys))
        arena.wait(0.8)
        heights.append(view.view.height() * view.camera.now.zoom)
    assert heights == pytest.approx([800, 800 / 1.44, 320, 800], rel=0.01)


@pytest.mark.parametrize("size", [30, 200, 600])
def test_a_mines_figure_stays_readable_at_any_size(arena, giant, size):
    giant.largest.set_mass(size**2)
    mine = add_mine(arena.world, giant.x + size + 100, giant.y)
    arena.wait(2, fps=5)
    while arena.stage.queue.busy:  # The mines take turns to follow the zoom.
        arena.stage.queue.work(1)
    view = arena.screen.view.field_view
    assert 16.5 < 19 * view.mines.items[mine.id].label_scale * view.camera.now.zoom < 20


def test_an_instrument_fades_while_a_cell_is_under_it(arena):
    screen = arena.screen
    arena.world.mines.clear()
    arena.round.bots = {}
    for rival in arena.world.rivals:
        rival.aim_x = rival.aim_y = 0
        rival.largest.x = 100
    cell = put_rival(arena, 660, 40)
    cell.y += 300
    arena.wait(1)
    assert (screen.view.minimap.opacity(), screen.view.standings.opacity()) == (0.45, 1)
    cell.y -= 300
    arena.wait(1)
    assert screen.view.minimap.opacity() == 1


@pytest.mark.parametrize(("kind", "opacity"), [("snail", 1), ("firefly", 0.45)])
def test_an_instrument_does_not_give_away_what_darkness_hides(arena, kind, opacity):
    screen = arena.screen
    spawn_beast(
        arena.world, kind, Circle(arena.player.x + 660, arena.player.y + 300, 40), behaviour="snail"
    )
    arena.world.sight = 200
    arena.redraw()
    screen.rebuild()
    screen.lay_out(arena.window.units_wide)
    for _ in range(20):
        screen.update_items(0.1)
    assert screen.view.minimap.opacity() == opacity


def test_beyond_the_border_there_is_scenery(arena):
    arena.player.largest.x = 20
    arena.wait(1)
    picture = arena.picture()
    assert len({picture.pixel(x, y) for x in range(20, 600, 20) for y in range(200, 600, 20)}) > 8


@pytest.mark.parametrize(("mode", "shown"), [("teams", "Hearts"), ("survival", "31 left")])
def test_a_mode_starts_from_its_flag_and_keeps_its_own_bests_and_replay(launch, mode, shown):
    game = launch(mode=mode)
    game.click("claim", then_wait=1)
    assert shown in game.texts()
    game.player.largest.set_mass(150**2)
    game.world.age = 180 * 60 - 2
    game.wait(1)
    assert (title(game), game.account.profile.best_ranks) == (
        "You Win!",
        {f"{mode}.standard.easy": 1},
    )
    game.click("watch_replay")
    assert shown in game.texts()


def test_a_league_win_promotes_and_play_again_meets_the_new_league(game):
    game.set_profile(totals={"league_won": 70})
    click_through(game, "arena", "league", "start")
    game.player.largest.set_mass(150**2)
    game.world.age = 180 * 60 - 2
    game.wait(1)
    assert {"+40", "You moved up to the Pond League"} <= set(game.texts())
    game.key(Qt.Key.Key_Return)
    assert game.round.spec.contest == Arena("pond", mode="league", grudges=tuple(REGULARS))
    end_round(game)
    click_through(game, "menu", "arena")
    assert {"Puddle League", "98 points", "You 1, Fang 1"} <= set(game.texts())


def test_a_mission_is_announced_in_the_round_and_ticked_on_the_menu(arena, giant):
    for index in (5, 6):
        put_rival(arena, 0, 30, index)
        arena.wait(0.5)
    assert arena.features.toast.name.text == "Mission done! +40 XP"
    end_round(arena)
    click_through(arena, "menu", "daily")
    assert [text for text in arena.texts() if text == "Done" or text.startswith("0 of")] == [
        "0 of 2",
        "Done",
        "0 of 1",
    ]
