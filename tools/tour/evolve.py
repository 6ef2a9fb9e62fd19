"""The tour's stops in Evolve, for one player."""

from collections.abc import Iterator

from PySide6.QtCore import Qt

from eatgrow.rules.evolve.field_guide import ENTRIES, meetings
from eatgrow.rules.evolve.journey import Chapter
from eatgrow.rules.evolve.run import journey_of
from eatgrow.rules.evolve.scales import FULL_GROWN, SCALES
from eatgrow.rules.tempo import ARENA
from tools.driver import Driver

ESCAPE = Qt.Key.Key_Escape
ROUTE = ("drop", "garden", "ice", "city", "space")
LONGEST_BUILD = {
    "colony": 1, "thunderclap": 1, "ram": 1, "tail": 3, "young": 3, "gut": 3, "tongue": 2,
}  # fmt: skip


def visit_evolve(game: Driver) -> Iterator[str]:
    earned = {"evolved_1": 1, "guardians": 15, "flawless_fights": 1}
    game.set_profile(totals=game.account.profile.totals | earned | meetings(ENTRIES[::2]))
    game.click("evolve")
    yield "evolve start"
    game.click("field_guide")
    game.click("page_mutations")
    yield "field guide"
    game.key(ESCAPE)
    game.click("start", then_wait=1)
    journey, player = journey_of(game.world), game.player
    player.shield = ARENA.steps(60)
    yield "evolve"
    player.mutations = {
        "hunter": 1,
        "ram": 3,
        "jaws": 2,
        "young": 1,
        "shell": 3,
        "ink": 2,
        "tail": 3,
    }
    journey.offers, journey.choices = {0: ("decoy", "lure", "ink")}, 3
    game.redraw()  # the run now waits for a choice, so no step would bring a new frame
    game.wait()
    yield "mutation choice"
    game.click("ink")
    player.largest.set_mass(FULL_GROWN**2)
    game.wait(1, fps=10)
    yield "guardian"
    game.world.beasts.clear()
    game.world.hazards.clear()
    game.wait(0.6, fps=10)
    yield "crossroads"
    game.click("garden", then_wait=0.1)
    game.wait(1.5, fps=10)
    yield "crossing"
    game.key(ESCAPE)
    yield "evolve paused"
    game.click("resume")
    win_run(game)
    game.wait(4, fps=4)
    yield "evolve ending"
    game.click("skip", then_wait=0.1)
    game.wait(1.5, fps=4)
    yield "final form"
    game.click("skip", then_wait=1)
    yield "evolve results"
    game.click("menu")


def win_run(game: Driver) -> None:
    """Has the player swallow the last guardian, after a route with a growing build."""
    world, parts = game.world, list(LONGEST_BUILD.items())
    journey, game.player.mutations = journey_of(world), dict(parts)
    journey.route, journey.scale, journey.guardians = ROUTE, len(SCALES) - 1, len(SCALES) - 1
    journey.chapters = tuple(
        Chapter(key, 140 + 9 * index, {0: dict(parts[: 3 + index])}, 0, 31 * (index + 1), 2, 30, 1)
        for index, key in enumerate(ROUTE[:-1])
    )
    journey.guarded_from, journey.began, journey.score = world.age, 0, 88_888
    game.player.tally.catches = 188
    world.beasts.clear()
    world.hazards.clear()
    game.wait(0.2, fps=10)
