import pytest

from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.events import Ended, Won
from eatgrow.ui.text import result_text
from tests.arenas import SECOND, add_dummy, add_mine, all_food, cue_of, run, start


def marked(personality="grazer", size=30, **keys):
    return {"personality": personality, "size": size, "marked": True, "name": "Gulpy"} | keys


def put(rival, x, y):
    rival.largest.x, rival.largest.y = x, y


@pytest.mark.parametrize(("steps", "stars"), [(300, 3), (301, 2), (600, 2), (601, 1), (1200, 1)])
def test_reaching_the_size_wins_and_sooner_gives_more_stars(steps, stars):
    world = start(target=50)
    run(world, steps - 1)
    assert (world.progress, world.outcome.stars) == ((30, 50), 0)
    world.player.largest.set_mass(51**2)
    assert run(world, 2) == [Won(), Ended()]
    assert (world.progress, world.outcome.stars, world.outcome.loss) == ((50, 50), stars, None)


def test_running_out_of_time_loses():
    world = start()
    assert run(world, 20 * SECOND) == [Ended()]
    assert (world.outcome.won, world.outcome.stars, result_text.loss_text(world.outcome)) == (
        False,
        0,
        "Time ran out",
    )


def test_being_eaten_loses_and_names_the_eater():
    world = start(rivals=[marked(size=100)])
    put(world.marked[0], 1500, 1500)
    assert run(world, 1)[-1] == Ended()
    assert (world.outcome.won, result_text.loss_text(world.outcome)) == (False, "Gulpy ate you")


def test_a_hunt_needs_every_marked_rival_and_none_comes_back():
    world = start(goal="hunt", player_size=60, rivals=[marked(count=2)])
    put(world.marked[0], 1500, 1500)
    run(world, 5 * SECOND)
    assert (world.progress, world.marked[0].cells) == ((1, 2), [])
    put(world.marked[1], 1500, 1500)
    assert run(world, 1)[-2:] == [Won(), Ended()]


def test_no_rival_can_take_the_quarry():
    world = start(goal="hunt", rivals=[marked(), {"personality": "hunter", "size": 100}])
    for rival in world.rivals:
        put(rival, 500, 500)
    run(world, 5)
    assert world.progress == (0, 1)


def test_a_marked_rival_never_outgrows_its_first_size():
    world = start(goal="hunt", rivals=[marked(size=50)])
    put(world.marked[0], 500, 500)
    meal = add_dummy(world, 500, 500, 40)
    run(world, 1)
    assert (meal.mass, world.marked[0].size) == (0, pytest.approx(50))


def test_a_marked_hunter_finds_a_player_who_keeps_still():
    world = start(lively=True, goal="outlast", stars=[40, 50], rivals=[marked("hunter", 80)])
    run(world, 10 * SECOND)
    assert result_text.loss_text(world.outcome) == "Gulpy ate you"


@pytest.mark.parametrize("goal", ["outlast", "score"])
@pytest.mark.parametrize(("size", "stars"), [(39, 1), (40, 2), (50, 3)])
def test_surviving_wins_and_peak_size_gives_the_stars(goal, size, stars):
    world = start(goal=goal, stars=[40, 50], player_size=size, rivals=[marked()])
    world.player.largest.set_mass(900)
    assert run(world, 15 * SECOND) == []
    assert world.progress == {"outlast": (15, 20), "score": (size, 0)}[goal]
    assert run(world, 5 * SECOND) == [Won(), Ended()]
    assert (world.outcome.stars, world.outcome.score) == (stars, size)


def test_clearing_needs_only_the_target_share_and_nothing_regrows():
    world = start(lively=True, goal="clear", target=75)
    for eaten, pellet in enumerate(all_food(world)[:8]):
        assert (world.progress, world.round.over) == ((eaten, 8), False)
        put(world.player, pellet.x, pellet.y)
        run(world, 3)
    assert world.outcome.won


def test_a_mine_loses_a_clearing():
    world = start(lively=True, goal="clear", target=75)
    add_mine(world, 1500, 1500)
    run(world, 1)
    assert result_text.loss_text(world.outcome) == "You touched a mine"


@pytest.fixture
def topple():
    world = start(goal="topple", target=2, mines=1, rivals=[marked(size=100)])
    put(world.marked[0], 500, 500)
    world.mines.clear()
    return world


def test_only_mines_that_the_player_shoots_hurt_a_giant(topple):
    mine = add_mine(topple, 500, 500)
    run(topple, 1)
    assert (topple.progress, mine.percent) == ((0, 2), 15)
    mine.pusher_id = topple.player.id
    run(topple, 1)
    assert (topple.progress, topple.marked[0].mass) == ((1, 2), pytest.approx(8500))
    add_mine(topple, 500, 500).pusher_id = topple.player.id
    assert run(topple, 1)[-2:] == [Won(), Ended()]


def test_a_giant_cannot_be_eaten_and_does_not_look_like_prey(topple):
    topple.player.largest.set_mass(200**2)
    put(topple.player, 500, 500)
    assert run(topple, 5) == []
    assert cue_of(topple, topple.marked[0].largest) is Threat.NEUTRAL


def test_a_mine_that_stops_at_the_border_comes_back_elsewhere(topple):
    stranded = add_mine(topple, 32, 2000)
    run(topple, 11 * SECOND)
    assert len(topple.mines) == 1
    assert stranded not in topple.mines


def test_a_placed_mine_that_cannot_be_shot_comes_back_where_it_can():
    mine = {"kind": "mine", "at": [0, 1500]}
    world = start(goal="topple", target=1, rivals=[marked(size=100)], items=[mine])
    run(world, 11 * SECOND)
    assert len(world.mines) == 1 and world.mines[0].x > 40
