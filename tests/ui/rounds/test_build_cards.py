import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from eatgrow.rules.evolve import genome
from eatgrow.rules.evolve.field_guide import ENTRIES
from eatgrow.rules.evolve.scales import HABITATS
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.mutation_effects import Fusing
from eatgrow.ui.render import art
from eatgrow.ui.render.items import descendants
from eatgrow.ui.rounds.evolve.scenes import EXTRAS
from eatgrow.ui.text import card_text, habitat_text, mutation_text
from eatgrow.ui.text.beast_advice import ADVICE
from tests.painting import painting
from tests.shortcuts import click_through
from tests.ui.test_layout import faults


def test_everything_has_its_words_figures_scene_and_props(qapp):
    assert set(EXTRAS) == {*genome.PLAIN_MUTATIONS, *genome.FUSIONS}
    for key, mutation in genome.MUTATIONS.items():
        words = mutation_text.MUTATIONS[key]
        assert bool(words.trick) == (key in genome.PLAIN_MUTATIONS), key
        assert bool(words.hint) == (key in genome.FUSIONS), key
        assert words.use or not any(
            genome.MUTATIONS[each].slot for each in genome.FUSIONS.get(key, (key,))
        ), key
        assert card_text.figures_of(key, 1) and all(map(art.exists, mutation.props)), key


@pytest.mark.parametrize("key", genome.PLAIN_MUTATIONS)
def test_every_rank_changes_a_figure(key):
    for rank in (2, 3):
        assert all(each.before != each.after for each in card_text.figures_of(key, rank, rank - 1))


def test_the_cards_say_what_changes_and_a_fusion_is_made_and_listed(game):
    click_through(game, "evolve", "start")
    player, journey = game.player, game.world.journey
    player.mutations, player.shield = {"dash": 1, "spines": 2, "gut": 1}, 10**6
    journey.offers, journey.choices = {0: ("dash", "ram", "puff")}, 3
    game.redraw()
    game.wait(1, fps=4)
    rank, fusion, swap = (card.value for card in game.popup.cards)
    assert rank.startswith("Rank II") and "Recharge time: from 2.4 s to 1.6 s" in rank
    assert "Jets II and Spines II" in fusion and fusion.endswith("2 of 6 slots")
    assert "You lose Jets" in swap and "Fuses with Spines into Pincushion" in swap
    game.click("ram", then_wait=0.6)
    assert player.mutations == {"gut": 1, "ram": 2}
    assert any(isinstance(each, Fusing) for each in descendants(game.screen))
    game.key(Qt.Key.Key_Escape)
    assert {"Battering Ram II", "4 free slots", "Add Gills for Maelstrom"} <= set(game.texts())
    assert "Press Space or left\xa0click to bowl hunters over, unhurt" in game.texts()
    assert list(faults(game)) == []


def test_a_new_power_names_the_players_own_button_and_a_surprise_keeps_the_hint_line(game):
    game.set_profile(keys={"eject": Qt.Key.Key_Space.value, "split": Qt.Key.Key_Q.value})
    with painting(False):
        click_through(game, "evolve", "start")
        journey, game.player.shield = game.world.journey, 10**6
        journey.offers, journey.choices = {0: ("dash", "ink", "shell")}, 3
        game.redraw()
        game.wait(1, fps=4)
        assert "Press Q or left\xa0click to dash" in game.button("dash").value
        game.click("ink", then_wait=0.6)
        hints, age = game.screen.hints, game.world.age
        assert hints.text == "Press Space or right\xa0click to squirt ink that stuns"
        journey.land = replace(journey.land, surprise=(age, age + ARENA.steps(8)))
        game.wait(7.5, fps=4)
        assert hints.isVisible() and hints.text == habitat_text.SURPRISES["pipette"].advice
        game.wait(1, fps=4)
        assert hints.text in habitat_text.HABITATS["drop"].hints


def test_every_hunter_and_guardian_has_advice_of_its_own():
    for habitat in HABITATS.values():
        assert {habitat.hunter, habitat.guardian} <= ADVICE.keys()
    assert len(set(ADVICE.values())) == len(ADVICE) and ADVICE.keys() <= set(ENTRIES)
