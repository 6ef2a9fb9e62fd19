"""Takes the window into a room, as its host or as a guest, and plays the other computers there."""

from collections.abc import Callable
from random import Random

from PySide6.QtGui import QGuiApplication

from eatgrow.client.online.session import Session
from eatgrow.net.hosting import Hosting
from eatgrow.net.visit import Visit
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.modes import party_modes
from eatgrow.protocol.online.limits import COUNTDOWN_SECONDS
from eatgrow.protocol.online.room_state import Emote
from eatgrow.rules.modes.party_rules import PartyRules
from tools.checks.soak.visitor import any_people
from tools.driver import Driver
from tools.tour.online import hang_up

MOST_COMPUTERS = 4


def host_a_round(game: Driver, rng: Random) -> None:
    """Starts from the menu, as does `join_a_round`."""
    hang_up(game)
    game.click("together")
    game.click("host", then_wait=1)
    game.add_guest(*any_people(rng))
    _start(game, game.session, rng)


def join_a_round(game: Driver, rng: Random) -> None:
    hang_up(game)
    game.click("together")
    game.click("join")
    hosting = game.host_elsewhere()
    game.paste_invite(hosting.invite)
    _start(game, hosting.session, rng)


def _start(game: Driver, host: Session, rng: Random) -> None:
    rules = PartyRules(True, "small", 60)
    host.choose(Arena("easy", mode=rng.choice(party_modes()), party_rules=rules), 3)
    host.start()
    game.wait(COUNTDOWN_SECONDS, fps=8)
    assert game.session.round, "the online round did not start"


def stir_the_room(game: Driver, rng: Random) -> None:
    """Has another computer do something, if the game is in a room."""
    if not game.connection:
        return
    others = [each for each in game.elsewhere if isinstance(each, Hosting | Visit)]
    hostings = [each for each in (game.connection, *others) if isinstance(each, Hosting)]
    if hostings and len(others) < MOST_COMPUTERS and rng.random() < 0.3:
        QGuiApplication.clipboard().setText(str(hostings[0].invite))
        watching, knock = rng.random() < 0.2, rng.random() < 0.3
        game.add_guest(*any_people(rng), watching=watching, knock=knock, to=hostings[0])
    elif others:
        _act(game, rng.choice(others), rng)


def _act(game: Driver, computer: Hosting | Visit, rng: Random) -> None:
    def go() -> None:
        game.elsewhere.remove(computer)
        computer.close()

    session = computer.session
    member = session.own[0].id if session.own else 0
    # A guest's session ignores those that are only for a host.
    weights: dict[Callable[[], object], float] = {
        lambda: session.emote(member, rng.choice(list(Emote))): 4,
        lambda: session.set_people(any_people(rng)): 2,
        lambda: session.set_watching(rng.random() < 0.5): 2,
        session.start: 6,
        session.end_round: 3,
        session.end_match: 1,
        session.to_lobby: 1,
        lambda: session.remove(rng.randrange(MOST_COMPUTERS)): 1,
        go: 1,
    }
    rng.choices(list(weights), list(weights.values()))[0]()
