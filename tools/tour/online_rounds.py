"""The stops in an online round and its results, with the longest names."""

from collections.abc import Iterator

from PySide6.QtCore import Qt

from eatgrow.client.online.session import Session
from eatgrow.levels.files import campaign
from eatgrow.protocol.contests import Arena, CampaignLevel
from eatgrow.protocol.online.limits import COUNTDOWN_SECONDS
from eatgrow.protocol.online.room_state import Emote
from eatgrow.protocol.spec import Person
from eatgrow.rules.modes.party_rules import PartyRules
from tools.driver import Driver
from tools.tour.online import LONGEST, SKINS, hang_up

ESCAPE = Qt.Key.Key_Escape
RULES = PartyRules(True, "small", 60)


def visit_hosted_rounds(game: Driver) -> Iterator[str]:
    party = game.account.profile.party_choices
    game.set_profile(party_choices={}, emotes_taught=True)
    game.click("together")
    game.click("host", then_wait=1)
    friend = game.add_guest(Person(LONGEST, SKINS[-1])).session
    key, level = next(iter(campaign().items()))
    game.session.choose(CampaignLevel(key, level), 1)
    _start(game, game.session)
    _end_round(game, game.session)
    yield "online level lost"
    game.click("back_to_room", then_wait=1)
    for _ in range(2):
        game.add_guest(*(Person(LONGEST, skin) for skin in SKINS[:4]))
    game.session.choose(Arena("easy", mode="teams", party_rules=RULES), 3)
    _start(game, game.session)
    game.add_guest(LONGEST, watching=True)
    friend.emote(friend.own[0].id, Emote.WELL_PLAYED)
    game.tap(Qt.Key.Key_E)
    game.key(Qt.Key.Key_1, then_wait=0.3)
    yield "online round"
    game.key(ESCAPE, then_wait=1)
    yield "online menu"
    game.click("watch")
    yield "online watching"
    game.key(ESCAPE)
    friend.leave()
    game.click("end_round", then_wait=0)
    game.wait(2, fps=4)
    yield "online scoreboard"
    game.click("end_match", then_wait=0)
    game.wait(3, fps=4)
    yield "online ceremony"
    hang_up(game)
    game.key(ESCAPE, then_wait=1)
    game.click("leave", then_wait=1)
    game.key(ESCAPE)
    game.set_profile(party_choices=party)


def _start(game: Driver, host: Session) -> None:
    host.start()
    game.wait(COUNTDOWN_SECONDS + 0.5, fps=4)


def _end_round(game: Driver, host: Session) -> None:
    host.end_round()
    game.wait(2, fps=4)
