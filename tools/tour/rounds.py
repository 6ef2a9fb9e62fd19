"""The stops of each mode, from its opening popup to its results."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, Qt

from eatgrow.levels.files import campaign
from eatgrow.protocol.modes import MODES
from eatgrow.rules.classic import WIN_RADIUS
from eatgrow.rules.evolve.evolution import journey_of
from eatgrow.rules.evolve.scales import FULL_GROWN
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.input.pad_slots import SLOTS
from eatgrow.ui.input.pads import PadButton
from eatgrow.ui.text import words
from tools.driver import Driver
from tools.virtual_pad import UNMAPPED

ESCAPE = Qt.Key.Key_Escape


def visit_classic(game: Driver) -> Iterator[str]:
    veteran = game.account.profile
    game.set_profile(level_stars={}, best_scores={"classic": 8888})
    game.wait(0.1)
    yield "menu for a newcomer"
    game.click("Play")
    game.set_profile(level_stars=veteran.level_stars, best_scores=veteran.best_scores)
    yield "classic"
    game.key(ESCAPE)
    yield "classic paused"
    game.game.mixer.problem = "the device stopped asking for samples"
    game.click("Settings")
    yield "settings in a round"
    game.game.mixer.problem = None
    game.key(ESCAPE)
    game.click("Resume")
    game.world.player.radius = game.world.peak_radius = WIN_RADIUS
    game.wait(1)
    yield "classic victory"
    game.click("End Round", then_wait=1)
    yield "classic results"
    game.click("Menu", then_wait=5)


def win_on_time(game: Driver) -> None:
    world, player = game.world, game.player
    player.largest.set_mass(888**2)
    player.shield = ARENA.steps(5)
    world.age = ARENA.steps(world.setup.seconds - 0.2)
    game.wait(3)


def _be_eaten(game: Driver) -> None:
    player, rival = (game.world.contestants[index] for index in (0, 1))
    player.shield = rival.shield = 0
    rival.largest.x, rival.largest.y = player.x, player.y
    rival.largest.set_mass(100**2)
    game.wait(2)


def visit_modes(game: Driver) -> Iterator[str]:
    for mode in list(MODES)[1:]:  # `visit_arena` shows the first
        game.account.refill_lives()
        game.click("Arena")
        game.click(words.MODES[mode].name)
        yield f"{mode} start"
        game.click("Start", then_wait=0.5)
        game.world.age = ARENA.steps(149.5)
        game.wait(1, fps=10)
        yield f"{mode} finale"
        if MODES[mode].elimination:
            _be_eaten(game)
            yield f"{mode} eaten"
            game.click("Watch the Rest", then_wait=1)
            yield "spectating"
            game.key(ESCAPE)
            game.click("Results")
        else:
            win_on_time(game)
        yield f"{mode} results"
        game.click("Menu", then_wait=1)
    game.account.change(arena_mode="arena")


def visit_arena(game: Driver) -> Iterator[str]:
    game.click("Arena")
    yield "arena start"
    game.click("Start", then_wait=2)
    yield "arena"
    game.touch(QPointF(800, 300))
    game.wait(0.2)
    yield "arena by touch"
    game.touch(None)
    game.click(QPointF(800, 300), then_wait=0.1)
    _be_eaten(game)
    yield "arena eaten"
    game.click("Rejoin")
    win_on_time(game)
    yield "arena results"
    game.click("Menu", then_wait=15)


def visit_levels(game: Driver) -> Iterator[str]:
    game.click("Levels")
    yield "map"
    game.click("Level 23")
    yield "level start"
    game.click("Start", then_wait=1)
    yield "level"
    game.key(ESCAPE)
    yield "level paused"
    game.click("End Round", then_wait=1)
    yield "level lost"
    game.click("Map")
    game.click("Level 1")
    game.click("Start")
    win_on_time(game)
    yield "level won"
    game.click("Map")
    game.click("Back")


def visit_daily(game: Driver) -> Iterator[str]:
    game.click("Daily")
    yield "daily start"
    game.click("Start", then_wait=1)
    yield "daily"
    win_on_time(game)
    yield "daily results"
    game.click("Menu")


def visit_evolve(game: Driver) -> Iterator[str]:
    game.set_profile(totals=game.account.profile.totals | {"evolved_1": 1, "guardians": 15})
    game.click("Evolve")
    yield "evolve start"
    game.click("Start", then_wait=1)
    journey, player = journey_of(game.world), game.player
    player.shield = ARENA.steps(60)
    yield "evolve"
    player.mutations = dict.fromkeys(("dash", "young", "cloak", "gut", "jaws"), 2)
    journey.offer, journey.choices = ("spines", "lure", "frenzy"), 3
    game.redraw()  # the run now waits for a choice, so no step would bring a new frame
    game.wait()
    yield "mutation choice"
    game.click("Frenzy")
    player.largest.set_mass(FULL_GROWN**2)
    game.wait(1, fps=10)
    yield "guardian"
    game.world.beasts.clear()
    game.world.hazards.clear()
    game.wait(1.5, fps=10)
    yield "crossing"
    game.key(ESCAPE)
    yield "evolve paused"
    game.click("End Round", then_wait=1)
    yield "evolve results"
    game.click("Menu")


def visit_ending(game: Driver) -> Iterator[str]:
    game.set_profile(level_stars=dict.fromkeys(list(campaign())[:-1], 3))
    for name in ("Levels", "Level 24", "Start"):
        game.click(name)
    yield "boss"
    game.world.beasts.clear()
    game.wait(1)
    for page in ("ending", "ending figures", "credits"):
        yield page
        game.click("Next")
    yield "ending reward"
    game.click("Done")


def visit_together(game: Driver) -> Iterator[str]:
    devices = ("wasd", "arrows", "pad1", "mouse")
    game.set_profile(party_names={each: "W" * 11 + str(n) for n, each in enumerate(devices)})
    game.click("Together")
    yield "empty lobby"
    game.key(Qt.Key.Key_W)
    game.key(Qt.Key.Key_Up)
    yield from _party_round(game, "two")
    game.tap_pad(pad := game.plug_pad(), PadButton.A)
    game.click("Game")
    yield from _party_round(game, "three in teams")
    for name in ("Join as player 4 with the mouse", "Game", "Rounds", "Rounds"):
        game.click(name)
    yield from _party_round(game, "four")
    game.click("Start")
    pad.unplug()
    game.wait(1)
    yield "pad unplugged"
    for name in ("End Round", "Lobby", "Player 3: leave", "Game"):
        game.click(name)
    yield from _party_round(game, "a level for two")
    yield from _lost_pads(game)
    game.key(ESCAPE)


def _lost_pads(game: Driver) -> Iterator[str]:
    for _ in SLOTS:
        game.plug_pad()
    game.set_profile(
        party_names=dict.fromkeys(SLOTS, "W" * 12), party_choices={"devices": " ".join(SLOTS)}
    )
    game.wait(0.1)
    game.click("Start")
    game.unplug_pads()
    game.wait(1)
    yield "four pads unplugged"
    game.plug_pad("W" * 60, UNMAPPED)
    game.click("End Round")
    yield "unknown pad"
    game.unplug_pads()
    for name in ("OK", "Lobby"):
        game.click(name, then_wait=1)


def _party_round(game: Driver, name: str) -> Iterator[str]:
    yield f"lobby for {name}"
    game.click("Start", then_wait=1)
    yield f"split for {name}"
    game.key(ESCAPE)
    game.click("End Round", then_wait=1)
    yield f"results for {name}"
    game.click("Lobby")


def visit_replays(game: Driver) -> Iterator[str]:
    for name in ("Levels", "Level 23", "Start"):
        game.click(name)
    game.move(QPointF(600, 300))
    game.wait(1)
    yield "level with a ghost"
    game.key(ESCAPE)
    for name in ("End Round", "Map", "Back", "Arena", "Start"):
        game.click(name, then_wait=1)
    game.key(ESCAPE)
    game.click("End Round", then_wait=1)
    game.click("Watch Replay")
    yield "replay"
    game.key(Qt.Key.Key_End)
    yield "replay ended"
    game.click("Race This")
    yield "race start"
    game.click("Start", then_wait=1)
    yield "race"
    game.drop(game.stage.rounds.replays.listing()[-1].path)
    game.click("Back")
    yield "menu with continue"
    game.click("Play")
    yield "round waiting"
    game.click("End It", then_wait=1)
    game.key(ESCAPE)
    for name in ("End Round", "Menu"):
        game.click(name)
    game.click("Records")
    game.click("Replays")
    yield "replay list"
    game.key(ESCAPE)
