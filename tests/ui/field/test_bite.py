"""What is seen and heard of eating, splitting and getting away."""

import cmath

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF

from eatgrow.audio.sounds import Sound
from eatgrow.client.runs import PelletRun
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.geometry import Box
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import CellPainter, team_color
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.field.bodies.jelly import Jelly
from eatgrow.ui.field.bodies.senses import wall_presses
from eatgrow.ui.field.bodies.skins import SKINS
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.exclamations import Exclamation
from eatgrow.ui.render.sprites import sprite_of


class Scene:
    """The player at size 60 in the middle of a field with no food or mines, and one idle rival."""

    def __init__(self, game, reduced_motion=False):
        game.set_profile(reduced_motion=reduced_motion)
        game.click("arena")
        game.click("start", then_wait=0)
        self.game, self.player, self.rival = game, game.player, game.world.rivals[0]
        world = game.world
        self.middle = world.setup.side / 2
        for rival in world.rivals:
            del game.round.bots[rival]
            rival.haste = rival.shield = 0
            rival.largest.x = rival.largest.y = 100
        for mine in list(world.mines):
            world.remove_mine(mine)
        self.player.haste = self.player.shield = 0
        self.put(self.player, 0, 60)
        game.wait(0.5)
        self.view = game.screen.view.field_view

    def put(self, who, aside, radius):
        cell = who.largest
        cell.x = cell.last_x = self.middle + aside
        cell.y = cell.last_y = self.middle
        cell.set_mass(radius**2)

    def item(self, who):
        return self.view.cells.items[who.largest.key]

    def film(self, seconds, read):
        seen = []
        for _ in range(round(30 * seconds)):
            self.game.frame(1 / 30)
            seen.append(read())
        return seen

    def words(self):
        return [each.text for each in self.view.effects.running(Exclamation) if each.isVisible()]


def test_the_mouth_opens_as_prey_comes_near_and_not_for_an_equal(game):
    scene, gapes = Scene(game), []
    for aside, radius in (600, 40), (190, 40), (110, 40), (110, 58):
        scene.put(scene.rival, aside, radius)
        game.wait(0.4)
        gapes.append(scene.item(scene.player).mood.appetite)
    assert gapes[0] == gapes[3] == 0 < gapes[1] < gapes[2] == 1


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_kill_is_gulped_and_shows_its_gain(game, reduced_motion):
    scene = Scene(game, reduced_motion)
    scene.put(scene.rival, 120, 45)
    game.wait(0.2)
    own, before = scene.item(scene.player), scene.player.size
    scene.put(scene.rival, 30, 45)
    look, jolt = own.look, scene.view.reactions.jolt

    def read():
        return look.gape, look.expression, scene.words(), jolt.shift.x, own.figure.transform().m11()

    gapes, faces, words, kicks, shapes = zip(*scene.film(0.7, read), strict=True)
    gulp = faces.index(Expression.HAPPY)
    assert max(gapes[:gulp]) > 0.9 and min(gapes[gulp:]) < 0.1
    assert words[-1] == [f"+{int((before**2 + 45**2) ** 0.5) - int(before)}"]
    assert (max(map(abs, kicks)) > 4, max(shapes) > 1.1) == (not reduced_motion,) * 2
    assert not scene.view.cells._swallowed.mouthfuls


def test_a_threat_scowls_even_while_it_eats_and_the_player_is_afraid_of_it(game):
    scene = Scene(game)
    scene.put(scene.rival, 200, 100)
    game.wait(0.3)
    giant = scene.item(scene.rival)
    scene.put(game.world.rivals[1], 220, 30)
    assert set(scene.film(0.6, lambda: giant.look.shown_expression)) == {Expression.FIERCE}
    assert scene.item(scene.player).look.expression is Expression.SCARED


@pytest.mark.parametrize(("nearest", "said"), [(170, ["Phew!"]), (230, [])])
def test_only_a_narrow_escape_is_a_relief(game, heard, nearest, said):
    scene = Scene(game)
    for aside in (nearest, 400):
        scene.put(scene.rival, aside, 100)
        game.wait(0.3)
    assert scene.words() == said and heard.count(Sound.PHEW) == len(said)


def test_a_pellet_leans_towards_the_cell_but_not_over_its_edge(game):
    scene = Scene(game)
    game.world.food.add(Food(scene.middle + 76, scene.middle, 9, hue=3))
    game.wait(0.2)
    shown = next(food for food in scene.view.reactions.morsels.shown if food.radius == 9)
    assert scene.player.size < shown.x - scene.middle < 70


def test_ten_pellets_in_a_row_are_called_and_heard(game, heard):
    scene = Scene(game)
    game.wait(1.3)
    for _ in range(10):
        game.world.food.add(Food(scene.middle + 9, scene.middle, 6, hue=1, regrows=True))
        game.wait(0.1)
    game.wait(0.1)
    assert scene.words() == ["10 in a row!"] and heard.count(Sound.STAR) == 1


def test_a_pause_ends_a_run():
    run = PelletRun()
    said = list(map(run.add, (9, 1, 14, 9, 20), (10, 82, 90, 163, 170)))
    assert said == [None, 10, None, None, 25]


def test_a_rival_ripples_after_a_meal_and_then_rests_as_one_picture(game):
    scene = Scene(game)
    scene.put(scene.rival, 300, 58)
    game.wait(0.3)
    item = scene.item(scene.rival)
    scene.put(game.world.rivals[1], 310, 30)
    pictures = scene.film(2.5, lambda: item._sprite.sprite)
    assert len(set(map(id, pictures[:30]))) > 10 and pictures[-1] is pictures[-8]


@given(st.floats(15, 60), st.floats(15, 60), st.floats(0, 6.3))
def test_a_body_lies_against_a_wall_and_not_through_it(x, y, angle):
    jelly = Jelly()
    jelly.walls = wall_presses(complex(x, y), 30, Box(0, 0, 500, 500))
    for _ in range(30):
        jelly.tick(1 / 30, cmath.rect(0.2, angle))
    across, skew_y, skew_x, down, shift_x, shift_y = jelly.matrix()
    points = jelly.outline(tail=False)
    left = x + 30 * min(across * p.real + skew_x * p.imag + shift_x for p in points)
    top = y + 30 * min(skew_y * p.real + down * p.imag + shift_y for p in points)
    assert min(left, top) > -4.6
    assert left < 1.5 or x > 28


@given(st.lists(st.tuples(st.floats(0, 0.5), st.floats(0, 6.3), st.floats(0, 8)), max_size=40))
def test_jelly_stays_in_shape_however_it_is_pushed_and_then_settles(pushes):
    jelly = Jelly()
    for seconds, angle, speed in pushes:
        jelly.stretch(cmath.rect(1, angle), 0.35)
        jelly.swell(0.13)
        jelly.tick(seconds, cmath.rect(speed, angle))
        across, skew_y, skew_x, down, *_ = jelly.matrix()
        assert 0.4 < across * down - skew_x * skew_y < 2.2
    for _ in range(90):
        jelly.tick(1 / 60, 0)
    assert jelly.matrix() == pytest.approx((1, 0, 0, 1, 0, 0), abs=0.03)


@pytest.mark.parametrize("skin", SKINS)
def test_a_team_colour_shows_on_every_skin(qapp, skin):
    look, wanted = CellPainter("", colors.HUES[2], Palette(), skin, 0), team_color(0, Palette())
    look.threat = Threat.NEUTRAL
    picture = sprite_of(33, 0.25, look.draw).toImage()
    shades = [picture.pixelColor(x, y) for x in range(66) for y in range(66)]
    body = [each for each in shades if each.alpha() == 255]
    team = [each for each in body if abs(each.hue() - wanted.hue()) < 8 and each.saturation() > 150]
    assert len(team) > 0.15 * len(body)


def test_a_winner_cheers_and_nobody_is_a_danger_any_more(game):
    scene = Scene(game)
    scene.put(scene.rival, 200, 100)
    scene.view.reactions.celebrate(scene.player.id, won=True)
    game.wait(0.2)
    assert scene.item(scene.player).look.shown_expression is Expression.CHEERING
    assert scene.item(scene.rival).look.threat is Threat.NEUTRAL


def test_a_name_hangs_below_the_body_and_gives_way_to_a_face(game):
    scene = Scene(game)
    item = scene.item(scene.player)
    assert item.name_tag.opacity() == 1
    assert item.name_tag.scenePos().y() > item.mapToScene(QPointF(0, 100)).y() + 8
    scene.put(scene.rival, 0, 58)
    scene.rival.largest.y += 125
    game.wait(0.6)
    assert (item.name_tag.opacity(), scene.item(scene.rival).name_tag.opacity()) == (0, 1)
