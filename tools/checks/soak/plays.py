"""Starts rounds over and over, plays them for hours, and finds the way back to the menu."""

from random import Random

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtWidgets import QApplication

from eatgrow.levels.files import campaign
from eatgrow.profile.party import LEVELS, Party
from eatgrow.profile.rounds.attempt import CHECKPOINT_SECONDS
from eatgrow.protocol.modes import EVOLVE, MODES, party_modes
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.menu.screen import MenuScreen
from eatgrow.ui.features.together.screen import PartyScreen
from eatgrow.ui.render.ticker import LONGEST_FRAME
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.widgets.choices import RadioPill
from tools.driver import Driver

Key, Mouse = Qt.Key, Qt.MouseButton
# The soak's name for each mode of Arena, and the key of that mode.
ARENA_PLAYS = {key.title(): key for key in MODES}
# Everything that it plays, with how often each is chosen.
PLAYS = dict.fromkeys(ARENA_PLAYS, 3) | {
    "Classic": 6, "Arena": 6, "Levels": 6, "Daily": 6, "Huge": 1, "Together": 4, "Evolve": 4,
    "Trial": 4,
}  # fmt: skip
POPUPS = (
    "lives",
    "arena",
    "evolve",
    "daily",
    "shop",
    "road",
    "records",
    "settings",
    "help",
)
WAYS_OUT = (
    "close_room",
    "leave_room",
    "leave",
    "end_round",
    "results",
    "menu",
    "map",
    "end_match",
    "lobby",
    "editor",
    "discard",
    "back",
)
LOST_SHARE = 0.3  # of the rounds that are started over
WAYS_BACK = (("continue",), ("play", "continue_it"), ())


class Stuck(Exception):
    pass


def set_focus(game: Driver, active: bool) -> None:
    kind = QEvent.Type.WindowActivate if active else QEvent.Type.WindowDeactivate
    QApplication.sendEvent(game.window, QEvent(kind))


def can_click(game: Driver, target: str | QPointF) -> bool:
    """It goes by pixels, as a place just inside the scene can round to one outside the window."""
    pixel = game.pixel(target)
    # To QTest, the window's first pixel means its middle.
    return game.window.viewport().geometry().contains(pixel) and not pixel.isNull()


def any_place(game: Driver, rng: Random) -> QPointF:
    viewport = game.window.viewport()
    x, y = rng.randrange(1, viewport.width()), rng.randrange(viewport.height())
    return game.window.mapToScene(x, y)


def reach_menu(game: Driver) -> None:
    """Returns to the menu with nothing but the input that a player has."""
    set_focus(game, True)
    game.lift_fingers()
    game.release_sticks()
    for button in (Mouse.LeftButton, Mouse.RightButton):
        game.release(QPointF(1, 1), button)
    for _ in range(12):
        game.wait(0.5, fps=4)
        if isinstance(game.screen, MenuScreen) and not game.popup:
            return
        doors = [name for name, each in game.buttons().items() if not isinstance(each, RadioPill)]
        if way := next(filter(doors.__contains__, WAYS_OUT), None):
            if can_click(game, way):  # or else it is still sliding in
                game.click(way, then_wait=0)
        else:
            game.tap(Key.Key_Escape)
    raise Stuck(f"no way to the menu from {game.screen} and {game.popup}")


def lose_round(game: Driver) -> None:
    """Drop a round unsaved, as a kill does, but in this process, where a leak would show."""
    if isinstance(game.screen, RoundScreen) and game.screen.in_play:
        game.process_events()
        game.game.director.menu_flow.show_menu()


def start_round(game: Driver, mode: str, rng: Random) -> RoundScreen:
    """Starts one of `PLAYS` from the menu."""
    game.account.refill_lives()
    game.set_profile(level_stars=dict.fromkeys(campaign(), 1))
    difficulty = rng.choice(("easy", "normal", "hard"))
    if mode == "Together":
        _gather_party(game, rng)
    for name in {
        "Classic": ("play",),
        **{play: _way_into(key, difficulty) for play, key in ARENA_PLAYS.items()},
        "Huge": ("arena", "arena", "huge", difficulty, "start"),
        "Levels": ("levels", f"level_{rng.randint(1, 24)}", "start"),
        "Daily": ("daily", "start"),
        "Evolve": ("evolve", "start"),
        "Trial": ("levels", "my_levels", "from_campaign", "duplicate", "edit", "tool.mine", "try"),
        "Together": ("together", "start"),
    }[mode]:
        game.click(name, then_wait=0)
        game.wait(0.5, fps=4)
    while "end_it" in game.buttons():  # a round was waiting
        game.click("end_it", then_wait=0)
        game.wait(1, fps=4)
    assert isinstance(game.screen, RoundScreen), f"{mode} did not start"
    return game.screen


def _way_into(mode: str, difficulty: str) -> tuple[str, ...]:
    """Returns the buttons that start a mode of Arena. A ranked one has no choices."""
    choices = () if MODES[mode].is_league else ("standard", difficulty)
    return "arena", mode, *choices, "start"


def _gather_party(game: Driver, rng: Random) -> None:
    game.unplug_pads()
    game.plug_pad()
    party, mode = Party(game.account), rng.choice((*party_modes(), LEVELS, EVOLVE))
    people = 2 if mode in (LEVELS, EVOLVE) else rng.randint(2, 4)
    party.set_devices(rng.sample(("wasd", "arrows", "pad1", "mouse"), people))
    for setting in ("world", "seconds", "rounds", "level"):
        party.choose(setting, rng.choice(party.options(setting)))
    party.choose("mode", mode)
    party.choose("bots", rng.choice(("easy", "hard")))


def start_over(game: Driver, rng: Random, count: int) -> None:
    for _ in range(count):
        game.click(rng.choice(POPUPS), then_wait=0)
        reach_menu(game)
        start_round(game, rng.choices(list(PLAYS), list(PLAYS.values()))[0], rng)
        if rng.random() < LOST_SHARE:
            lose_and_come_back(game, rng.choice(WAYS_BACK))
        reach_menu(game)


def lose_and_come_back(game: Driver, way_back: tuple[str, ...]) -> None:
    """With no way back, the round is left waiting for the next one to end it."""
    screen = game.screen
    game.wait(CHECKPOINT_SECONDS + 1, fps=4)
    assert isinstance(screen, RoundScreen)
    if not (screen.in_play and (ticket := screen.attempt.ledger.ticket)):
        return  # it has stopped for a popup, or is of a kind that is not kept
    lose_round(game)
    game.account.refill_lives()
    game.wait(0.5, fps=4)
    if game.popup or "continue" not in game.buttons():
        raise Stuck(f"a lost round is not offered; the game shows {game.texts()}")
    for name in way_back:
        game.click(name, then_wait=0)
        game.wait(1, fps=4)
    playing = game.screen.attempt.ledger.ticket if isinstance(game.screen, RoundScreen) else None
    if way_back and playing != ticket:
        raise Stuck(f"{way_back[-1]} did not take up the lost round")


def play_on(game: Driver, rng: Random, seconds: int, mode: str) -> None:
    """Plays round after round, until this much game time has run."""
    played = 0.0
    while played < seconds:
        screen = start_round(game, mode, rng)
        while played < seconds and not screen.attempt.finished:
            if game.popup:
                game.wait(0.5, fps=4)
                if "watch_the_rest" in game.buttons() and rng.random() < 0.5:
                    game.click("watch_the_rest", then_wait=0)
                else:
                    game.tap(Key.Key_Return)  # Keep Playing, Rejoin or Results
            elif isinstance(screen, PartyScreen) and screen.choices.board:
                _choose_for_both(game, screen)
            elif (luck := rng.random()) < 0.2:
                game.move(any_place(game, rng))
            elif luck < 0.22:
                game.tap(rng.choice((Key.Key_Space, Key.Key_W, Key.Key_Q, Key.Key_Comma)))
            if screen.in_play and screen.attempt.spec.contest.kind == EVOLVE:
                _hasten(game, rng)
            played += LONGEST_FRAME * screen.in_play
            game.frame(LONGEST_FRAME)
            game.process_events()
        if mode not in ("Classic", "Trial") and screen.attempt.finished:
            _watch_replay(game, rng)
        game.clock.jump(86_400)  # for another daily challenge
        reach_menu(game)


def _choose_for_both(game: Driver, screen: PartyScreen) -> None:
    game.wait(2.25, fps=4)  # The cards ignore the first presses.
    if board := screen.choices.board:
        for device, chooser in list(board.choosers.items()):
            if device == "mouse":
                chooser.card.press()
            else:
                board.press(device, "split")
    game.wait(0.5, fps=4)


def _hasten(game: Driver, rng: Random) -> None:
    """Grows the player and hurts bosses, as random steering would never reach the next scale."""
    for cell in game.world.player_cells():
        cell.set_mass(cell.mass * 1.04)
        cell.owner.shield = ARENA.steps(1)
        for boss in game.world.bosses():
            if boss.mood is Mood.CALM and rng.random() < 0.1:
                BOSSES[boss.kind].bitten(game.world, boss, cell)


def _watch_replay(game: Driver, rng: Random) -> None:
    game.wait(1, fps=4)
    game.click("watch_replay")
    for _ in range(20):
        game.key(rng.choice((Key.Key_Plus, Key.Key_Right, Key.Key_Left, Key.Key_Up)), LONGEST_FRAME)
