"""What a player must see in Evolve stays in sight."""

import pytest

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.moves import add_beast
from eatgrow.rules.evolve.genome import mutate
from eatgrow.rules.geometry import Circle
from eatgrow.ui.field.bodies.cloak_outline import CloakOutline
from tests.painting import painting
from tests.shortcuts import click_through


@pytest.fixture
def run(game):
    with painting(False):
        click_through(game, "evolve", "start")
        game.world.beasts.clear()
        yield game


@pytest.mark.parametrize(("kind", "mood"), [("mantis", Mood.LEAPING), ("orca", Mood.HIDING)])
def test_an_attacker_stays_red_while_it_cannot_be_touched(run, kind, mood):
    beast = add_beast(run.world, kind, Circle(run.player.x + 200, run.player.y, 80))
    beast.mood, beast.until = mood, 10**6
    run.wait(0.2, fps=10)
    item = run.screen.view.field_view.beasts.items[beast.id]
    assert (beast.mood, item.threat) == (mood, Threat.DANGER) and item.opacity() > 0.8


def test_a_hidden_player_has_a_halo_that_does_not_fade(run):
    mutate(run.player, "cloak")
    run.move(run.screen.view.field_view.mapToScene(run.player.x, run.player.y))
    run.wait(2, fps=5)
    (cell,) = run.screen.view.field_view.cells.items.values()
    (halo,) = (each for each in cell.childItems() if isinstance(each, CloakOutline))
    assert halo.isVisible() and cell.opacity() < halo.opacity() == 1


def test_a_surprise_shows_through_the_plate_of_the_clock(run):
    view = run.screen.view
    clock = view.instruments.clock
    assert not clock.see_through
    under = view.field_view.mapFromScene(clock.scenePos())
    run.world.add_prop("pipette", Circle(under.x(), under.y(), 60))
    run.wait(0.3, fps=10)
    assert clock.see_through and clock.figures.effectiveOpacity() == clock.effectiveOpacity()
