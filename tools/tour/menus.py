"""The stops outside a round: the frame, its pages, and the editor."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, Qt

from eatgrow.profile.notices import Notice, Topic
from eatgrow.ui.features.bonus.popup import BonusPopup
from eatgrow.ui.features.editor.editor import EditorScreen
from eatgrow.ui.features.editor.my_levels import MyLevelsScreen
from eatgrow.ui.text.notices import (
    word_notice,
)
from tools.driver import Driver
from tools.tour.rounds import win_on_time

ESCAPE = Qt.Key.Key_Escape


def visit_frame(game: Driver) -> Iterator[str]:
    game.click("Lives")
    for lives in (5, 3, 0):
        game.account.gain_lives(lives - game.account.lives.count)
        game.wait()
        yield f"lives {lives}"
    game.key(ESCAPE)
    game.game.director.tell(word_notice(Notice(Topic.ALREADY_RUNNING)))
    game.wait(1)
    yield "notice"
    game.key(ESCAPE)
    bonus = game.account.collect_bonus()
    game.stage.popups.open(BonusPopup(game.stage.feedback, bonus, game.account.profile.bonus_dates))
    game.wait()
    yield "bonus already paid"
    game.key(ESCAPE)
    game.click("Missions")
    yield "missions"
    game.key(ESCAPE)


def visit_pages(game: Driver) -> Iterator[str]:
    for door, pages in {
        "Shop": ("Monarch", "Trails", "Worlds", "Neon", "Trophies"),
        "Records": ("Bests", "Achievements", "Replays"),
        "How to Play": (
            "Basics",
            "Arena",
            "Modes",
            "Evolve",
            "Together",
            "Controls",
            "Replays",
            "Editor",
        ),
        "Settings": ("Keys", "Shared Keys", "Gamepads", "General", "Reset Progress"),
    }.items():
        game.click(door)
        for page in pages:
            game.click(page)
            yield f"{door} {page}".lower()
        game.key(ESCAPE)


def visit_editor(game: Driver) -> Iterator[str]:
    game.click("Levels")
    game.click("My Levels")
    (game.stage.rounds.folder / "levels" / "broken.toml").write_text("name = Pond")
    for door in ("From Campaign", "Rename"):
        game.click(door)
        yield f"my levels {door}".lower()
        game.key(ESCAPE)
    game.click("New")
    assert isinstance(game.screen, EditorScreen)
    session = game.screen.session
    session.change("typing", {("name",): "W" * 24, ("hints",): ["W" * 56] * 5})
    for page in ("Level", "Field", "Twists", "Hints"):
        game.click(page)
        yield f"editor {page}".lower()
    for index, tool in enumerate(("Current", "Fence", "Boss", "Rival")):
        game.click(tool, then_wait=0.1)
        game.click(game.screen.canvas.room.center() + QPointF(120 * index - 200, 60 * index - 220))
        yield f"editor {tool}".lower()
    game.click("Try")
    win_on_time(game)
    yield "trial won"
    game.click("Use These Stars")
    for name in ("Level", "Goal"):
        game.click(name)
    yield "editor with a problem"
    game.click("Back")
    yield "editor leaving"
    game.click("Keep for Later")
    yield "my levels"
    assert isinstance(game.screen, MyLevelsScreen) and game.screen.chosen
    with (path := game.screen.chosen.path).open("a") as file:
        file.write("# changed elsewhere\n")
    game.click("Edit")
    yield "my levels two versions"
    game.key(ESCAPE)
    path.unlink()
    for door in ("Back", "My Levels"):
        game.click(door)
    yield "my levels with a lone draft"
    for _ in range(2):
        game.key(ESCAPE)
