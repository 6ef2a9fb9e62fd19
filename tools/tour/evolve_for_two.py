"""The stops in a run of Evolve for two, with the longest names and full builds."""

from collections.abc import Iterator

from PySide6.QtCore import Qt

from eatgrow.protocol.online.limits import COUNTDOWN_SECONDS
from eatgrow.protocol.spec import Person
from eatgrow.rules.evolve.genome import BODIES, FUSIONS, OFFERED, PLAIN_MUTATIONS, TOP_RANK
from tools.driver import Driver
from tools.tour.online import LONGEST, hang_up

ESCAPE = Qt.Key.Key_Escape
DEVICES = ("wasd", "arrows")
FULL_BUILD = {BODIES[0]: 1} | dict.fromkeys(list(FUSIONS)[-6:], TOP_RANK)


def visit_evolve_for_two(game: Driver) -> Iterator[str]:
    before = game.account.profile
    game.set_profile(
        party_names={each: LONGEST[:-1] + str(n) for n, each in enumerate(DEVICES)},
        party_choices={"devices": " ".join(DEVICES), "mode": "evolve"},
    )
    game.click("together")
    game.click("start", then_wait=0)
    game.wait(COUNTDOWN_SECONDS + 0.25, fps=4)
    for player in game.world.players:
        player.mutations = dict(FULL_BUILD)
    game.world.journey.offers = dict.fromkeys((0, 1), tuple(PLAIN_MUTATIONS)[:OFFERED])
    game.redraw()
    game.wait(2.5, fps=4)
    yield "mutations for two"
    game.key(ESCAPE)
    game.click("end_round", then_wait=1)
    yield "results of a run for two"
    game.click("lobby")
    game.set_profile(party_choices={"mode": "evolve"})
    game.click("host", then_wait=1)
    game.add_guest(Person(LONGEST), Person(LONGEST))
    yield "room for Evolve"
    game.click("start", then_wait=0)
    game.wait(0.5, fps=4)
    game.session.end_round()
    game.wait(3, fps=4)
    yield "online results of a run"
    hang_up(game)
    game.key(ESCAPE, then_wait=1)
    game.click("leave", then_wait=1)
    game.key(ESCAPE)
    game.set_profile(party_names=before.party_names, party_choices=before.party_choices)
