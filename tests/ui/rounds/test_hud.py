"""What the calls and instruments say, and where."""

import pytest
from PySide6.QtCore import QPointF, Qt

from eatgrow.levels.files import campaign
from eatgrow.protocol.contests import CampaignLevel
from eatgrow.rules.events import Incident, IncidentKind, Kind, Ref
from eatgrow.rules.modes.level_goals import Defeat, Hunt, Outlast
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.signs import Sign
from eatgrow.ui.hud.calls import READING_SECONDS, STALE_SECONDS, Call, CallQueue, Rank, Tone
from eatgrow.ui.render.items import square
from tests.arenas import add_mine
from tests.overlays import outline_of
from tests.shortcuts import end_round

LEAD, FINALE = Call("Lead", Tone.NEWS, Rank.PRAISE), Call("Finale", Tone.NEWS)
DOUBLE, TRIPLE = Call("Double!", Tone.PRAISE), Call("Triple!", Tone.PRAISE)
BITE = Call("Bite it!", Tone.GOOD, Rank.URGENT)


def called(*calls):
    """Returns the calls in the order in which they show, when all come at once."""
    queue, shown = CallQueue(), []
    for call in calls:
        queue.add(call)
    while queue.current:
        if queue.current not in shown[-1:]:
            shown.append(queue.current)
        queue.tick(0.1)
    return shown


@pytest.mark.parametrize(
    ("calls", "shown"),
    [
        ((FINALE, DOUBLE), [FINALE, DOUBLE]),
        ((BITE, LEAD), [BITE, LEAD]),
        ((FINALE, BITE), [BITE, FINALE]),
        ((FINALE, DOUBLE, TRIPLE), [FINALE, TRIPLE]),
        ((LEAD, FINALE, BITE), [BITE, FINALE]),
    ],
    ids=["equals take turns", "less waits", "more cuts in", "newer replaces", "stale is dropped"],
)
def test_calls_show_one_at_a_time(calls, shown):
    assert called(*calls) == shown


def test_a_call_that_has_been_read_gives_way_at_once_and_is_not_repeated():
    queue = CallQueue()
    queue.add(FINALE)
    queue.tick(READING_SECONDS)
    queue.add(DOUBLE)
    assert queue.current == DOUBLE
    queue.tick(STALE_SECONDS - 0.1)
    assert queue.current is None


def test_bite_it_ends_with_the_bite(game):
    view, (boss,) = start_level(game, Defeat), game.world.bosses()
    for kind in (IncidentKind.BOSS_VULNERABLE, IncidentKind.BOSS_HURT):
        view.react(Incident(kind, Ref(Kind.BEAST, boss.x, boss.y, boss.radius), boss.kind))
        game.frame(0.05)
        assert (view.announcements.ribbon.call == BITE) == (kind is IncidentKind.BOSS_VULNERABLE)


def start_level(game, goal):
    key, level = next(each for each in campaign().items() if isinstance(each[1].goal, goal))
    game.features.navigator.start_round(CampaignLevel(key, level))
    game.wait(0.5, fps=6)
    return game.screen.view


def test_calls_follow_the_player_to_a_wall_and_hide_none_of_it(arena):
    view, cell = arena.screen.view, arena.player.largest
    cell.y, arena.player.shield = 0, 10**6
    arena.move(QPointF(760, 0))
    arena.wait(1.5, fps=6)
    arena.player.shield = 0
    add_mine(arena.world, cell.x, cell.y)
    view.announcements.say(FINALE)
    arena.wait(0.4)
    body = view.field_view.mapRectToScene(square(QPointF(cell.x, cell.y), cell.radius))
    ribbon, tag = outline_of(view.announcements.ribbon), outline_of(view.announcements.tag)
    assert body.center().y() < 250 and ribbon.top() > 600
    assert not tag.intersects(body) and tag.intersects(body.adjusted(-80, -80, 80, 80))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_call_pops_in_unless_motion_is_reduced(arena, reduced_motion):
    arena.set_profile(reduced_motion=reduced_motion)
    arena.wait(0.05)
    board = arena.screen.view.announcements
    board.say(BITE)
    arena.frame(1 / 60)
    assert board.ribbon.isVisible() and (board.ribbon.scale() == 1) == reduced_motion


def test_the_clock_turns_red_at_ten_seconds_and_never_fades(arena):
    view, clock = arena.screen.view, arena.screen.view.instruments.clock
    assert not clock.alarmed
    arena.player.shield = 10**6
    arena.world.age = ARENA.steps(167.5)
    arena.wait(2, fps=5)
    under = view.field_view.mapFromScene(clock.scenePos())
    add_mine(arena.world, under.x(), under.y())
    arena.wait(0.6)
    assert view.field_view.has_body_under(clock)
    assert (clock.figures.text, clock.alarmed, clock.opacity()) == ("00:10", True, 1)


def test_a_boss_has_one_bar(game):
    view = start_level(game, Defeat)
    assert (view.boss_bar.isVisible(), view.standings.isVisible()) == (True, False)


@pytest.mark.parametrize(("goal", "sign"), [(Hunt, Sign.QUARRY), (Outlast, Sign.HUNTER)])
def test_the_goal_panel_shows_the_sign_of_the_marked_rivals(game, goal, sign):
    assert start_level(game, goal).standings.sign.name == sign.value


def test_the_standings_behind_the_results_agree_with_them(arena):
    arena.screen.view.instruments.refresh()
    arena.player.largest.set_mass(45**2)
    arena.frame(1 / 30)  # too soon for the standings to be read again
    end_round(arena)
    rank = next(row[0].text for row in arena.screen.view.standings.rows if row[1].text == "ME")
    assert f"{rank} of 31" in arena.texts()


@pytest.mark.parametrize("by_keys", [True, False])
def test_the_focus_ring_comes_back_with_the_results_after_a_replay(arena, by_keys):
    end_round(arena)
    arena.wait(1, fps=5)
    while arena.focused() != "watch_replay":
        arena.key(Qt.Key.Key_Tab, then_wait=0.05)
    arena.key(Qt.Key.Key_Return, then_wait=1)
    assert arena.focused() is None  # The arrows seek in a replay.
    arena.key(Qt.Key.Key_Escape) if by_keys else arena.click("back")
    assert arena.focused() == ("play_again" if by_keys else None)
