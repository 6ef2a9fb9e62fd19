"""What the design asks of the code, beyond the direction of imports."""

import importlib
import pkgutil

import eatgrow
from eatgrow.audio.cues import INCIDENT_SOUNDS
from eatgrow.audio.sounds import Tune
from eatgrow.protocol.modes import MODES
from eatgrow.rules.arena.beasts import Beast, Hazard
from eatgrow.rules.arena.bodies import Cell, Contestant, Food, Mine
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bestiary import KINDS
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.economy.achievements import ACHIEVEMENTS
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.genome import MUTATIONS
from eatgrow.rules.evolve.scales import HABITATS
from eatgrow.rules.twists.closing_border import Border
from eatgrow.ui.features.records.achievements import WORDING
from eatgrow.ui.render import art
from eatgrow.ui.text import beast_text, habitat_text, level_text, mode_text, mutation_text


def our_classes():
    for module in pkgutil.walk_packages(eatgrow.__path__, "eatgrow."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, type) and value.__module__ == module.name:
                yield value


def depth(kind):
    return max(
        (1 + depth(b) for b in kind.__bases__ if b.__module__.startswith("eatgrow")), default=1
    )


def test_no_chain_of_our_classes_is_more_than_four_deep():
    assert max(map(depth, our_classes())) == 4


def test_nothing_inherits_from_the_world():
    assert [kind for kind in our_classes() if issubclass(kind, World)] == [World]


def test_the_interface_and_sound_name_no_live_body():
    """Import-linter cannot check this, as they share constants with the modules of the bodies."""
    live = {id(kind) for kind in (Beast, Cell, Contestant, Food, Hazard, Mine)}
    for module in pkgutil.walk_packages(eatgrow.__path__, "eatgrow."):
        if module.name.startswith(("eatgrow.ui.", "eatgrow.audio.")):
            names = vars(importlib.import_module(module.name))
            assert not [name for name, value in names.items() if id(value) in live], module.name


def test_every_mode_twist_and_achievement_has_its_words():
    twists = {kind for kind in our_classes() if ".twists." in kind.__module__}
    assert set(level_text.TWISTS) == {kind for kind in twists if issubclass(kind, GameSystem)} - {
        Border
    }
    assert (list(mode_text.MODES), list(WORDING)) == (list(MODES), list(ACHIEVEMENTS))


def test_every_beast_scale_and_mutation_has_its_words_art_and_sound(qapp):
    assert (set(beast_text.BOSSES), set(mutation_text.MUTATIONS)) == (set(BOSSES), set(MUTATIONS))
    assert set(INCIDENT_SOUNDS) == set(IncidentKind)
    for kind in (*KINDS, "firefly"):
        groups = ("limbs0", "limbs1", "body", "calm", "angry", "scared", "dazed")
        assert all(map(art.vector(f"beast_{kind}").elementExists, groups)), kind
    for key in MUTATIONS:
        assert any(map(art.vector(f"mutation_{key}").elementExists, ("back", "front"))), key
    for scale in HABITATS.values():
        assert scale.key in habitat_text.HABITATS and Tune[scale.key.upper()]
        assert all(
            art.exists(f"{what}_{scale.key}_{n}") for what in ("food", "decor") for n in range(3)
        )
