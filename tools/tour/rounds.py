"""The stops of each mode, from its opening popup to its results."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, Qt

from eatgrow.levels.files import campaign
from eatgrow.protocol.modes import MODES
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.classic import WIN_RADIUS
from eatgrow.rules.modes.arena_mode import FINALE
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.input.pad_slots import SLOTS
from eatgrow.ui.input.pads import PadButton
from tools.driver import Driver
from tools.virtual_pad import UNMAPPED

ESCAPE = Qt.Key.Key_Escape


def visit_classic(game: Driver) -> Iterator[str]:
    veteran = game.account.profile
    game.set_profile(level_stars={}, best_scores={"classic": 8888})
    game.wait(0.1)
    yield "menu for a newcomer"
    game.click("play")
    game.set_profile(level_stars=veteran.level_stars, best_scores=veteran.best_scores)
    yield "classic"
    game.key(ESCAPE)
    yield "classic paused"
    game.game.mixer.problem = "the device stopped responding"
    game.click("settings")
    yield "settings in a round"
    game.game.mixer.problem = None
    game.key(ESCAPE)
    game.click("resume")
    game.world.player.radius = game.world.peak_radius = WIN_RADIUS
    game.wait(1)
    yield "classic victory"
    game.click("end_round", then_wait=1)
    yield "classic results"
    game.click("menu", then_wait=5)


def serve_bees(game: Driver) -> None:
    """Puts every bumblebee in the mouth of the largest player, as level 1 is won by eating one."""
    cell = max(game.world.player_cells(), key=lambda each: each.radius)
    for beast in game.world.beasts:
        if beast.kind == "bumblebee":
            beast.x, beast.y = cell.x, cell.y


def win_on_time(game: Driver) -> None:
    world, player = game.world, game.player
    player.largest.set_mass(888**2)
    player.shield = ARENA.steps(5)
    serve_bees(game)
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
        game.click("arena")
        game.click(mode)
        yield f"{mode} start"
        game.click("start", then_wait=0.5)
        game.world.age = ARENA.steps(149.5)
        game.wait(1, fps=10)
        yield f"{mode} finale"
        if MODES[mode].elimination:
            _be_eaten(game)
            yield f"{mode} eaten"
            game.click("watch_the_rest", then_wait=1)
            yield "spectating"
            game.key(ESCAPE)
            game.click("results")
        else:
            win_on_time(game)
        yield f"{mode} results"
        game.click("menu", then_wait=1)
    game.account.change(arena_mode="arena")


def visit_arena(game: Driver) -> Iterator[str]:
    game.click("arena")
    yield "arena start"
    game.click("start", then_wait=2)
    yield "arena"
    game.touch(QPointF(800, 300))
    game.wait(0.2)
    yield "arena by touch"
    game.touch(None)
    game.click(QPointF(800, 300), then_wait=0.1)
    _be_eaten(game)
    yield "arena eaten"
    game.click("rejoin")
    win_on_time(game)
    yield "arena results"
    game.click("menu", then_wait=15)


def visit_levels(game: Driver) -> Iterator[str]:
    game.click("levels")
    yield "map"
    game.click("level_23")
    yield "level start"
    game.click("start", then_wait=1)
    yield "level"
    game.key(ESCAPE)
    yield "level paused"
    game.click("end_round", then_wait=1)
    yield "level lost"
    game.click("map")
    game.click("level_1")
    game.click("start")
    win_on_time(game)
    yield "level won"
    game.click("map")
    game.click("back")


def visit_daily(game: Driver) -> Iterator[str]:
    game.click("daily")
    yield "daily start"
    game.click("start", then_wait=1)
    yield "daily"
    win_on_time(game)
    yield "daily results"
    game.click("menu")


def visit_ending(game: Driver) -> Iterator[str]:
    game.set_profile(level_stars=dict.fromkeys(list(campaign())[:-1], 3))
    for name in ("levels", "level_24", "start"):
        game.click(name)
    yield "boss"
    boss = game.world.bosses()[0]
    while boss.health:
        BOSSES[boss.kind].bitten(game.world, boss, game.player.largest)
    game.wait(1.5, fps=4)
    yield "boss beaten"
    game.wait(2, fps=4)
    for page in ("ending", "ending figures", "credits"):
        yield page
        game.click("next")
    yield "ending reward"
    game.click("next")


def visit_together(game: Driver) -> Iterator[str]:
    devices = ("wasd", "arrows", "pad1", "mouse")
    game.set_profile(party_names={each: "W" * 11 + str(n) for n, each in enumerate(devices)})
    game.click("together")
    yield "empty lobby"
    game.key(Qt.Key.Key_W)
    game.key(Qt.Key.Key_Up)
    yield from _party_round(game, "two")
    game.tap_pad(pad := game.plug_pad(), PadButton.A)
    game.click("mode")
    yield from _party_round(game, "three in teams", with_every_view=True)
    for name in ("join_4", "mode", "rounds", "rounds"):
        game.click(name)
    yield from _party_round(game, "four")
    game.click("start")
    pad.unplug()
    game.wait(1)
    yield "pad unplugged"
    for name in ("end_round", "lobby", "player_3.leave", "mode"):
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
    game.click("start")
    game.unplug_pads()
    game.wait(1)
    yield "four pads unplugged"
    game.plug_pad("W" * 60, UNMAPPED)
    game.click("end_round")
    yield "unknown pad"
    game.unplug_pads()
    for name in ("ok", "end_match", "lobby"):
        game.click(name, then_wait=1)


def _party_round(game: Driver, name: str, with_every_view: bool = False) -> Iterator[str]:
    yield f"lobby for {name}"
    game.click("start")
    if with_every_view:
        yield f"countdown for {name}"
    while not game.world.age:
        game.wait(0.5, fps=4)
    yield f"split for {name}"
    if with_every_view:
        game.wait(3.5, fps=4)
        first, second, *_ = (player.largest for player in game.world.players)
        second.x, second.y = first.x + 150, first.y
        game.wait(2.5, fps=4)
        yield f"joined view for {name}"
        game.world.age = ARENA.steps(game.world.seconds) - FINALE
        game.wait(2, fps=4)
        yield f"finale for {name}"
    game.key(ESCAPE)
    game.click("end_round", then_wait=1)
    yield f"results for {name}"
    if "end_match" in game.buttons():
        game.click("end_match", then_wait=2)
        yield f"podium for {name}"
    game.click("lobby")


def visit_replays(game: Driver) -> Iterator[str]:
    for name in ("levels", "level_23", "start"):
        game.click(name)
    game.move(QPointF(600, 300))
    game.wait(1)
    yield "level with a ghost"
    game.key(ESCAPE)
    for name in ("end_round", "map", "back", "arena", "start"):
        game.click(name, then_wait=1)
    game.key(ESCAPE)
    game.click("end_round", then_wait=1)
    game.click("watch_replay")
    yield "replay"
    game.key(Qt.Key.Key_End)
    yield "replay ended"
    game.click("race_this")
    yield "race start"
    game.click("start", then_wait=1)
    yield "race"
    game.drop(game.stage.rounds.replays.listing()[-1].path)
    game.click("back")
    yield "menu with continue"
    game.click("play")
    yield "round waiting"
    game.click("end_it", then_wait=1)
    game.key(ESCAPE)
    for name in ("end_round", "menu"):
        game.click(name)
    game.click("records")
    game.click("replays")
    yield "replay list"
    game.key(ESCAPE)
