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
    game.click("lives")
    for lives in (5, 3, 0):
        game.account.gain_lives(lives - game.account.lives.count)
        game.wait()
        yield f"lives {lives}"
    game.key(ESCAPE)
    game.stage.tell(word_notice(Notice(Topic.ALREADY_RUNNING)))
    game.wait(1)
    yield "notice"
    game.key(ESCAPE)
    game.stage.opengl.switch(True)  # Off screen, it cannot start.
    game.wait(1)
    yield "opengl is off"
    game.key(ESCAPE)
    game.click("settings")
    yield "settings with a warning"
    game.key(ESCAPE)
    game.stage.opengl.warning = ""
    bonus = game.account.collect_bonus()
    game.stage.popups.open(BonusPopup(game.stage.context, bonus, game.account.profile.bonus_dates))
    game.wait()
    yield "bonus already paid"
    game.key(ESCAPE)
    game.click("daily")
    game.click("calendar")
    yield "daily calendar"
    game.key(ESCAPE)


def visit_pages(game: Driver) -> Iterator[str]:
    for door, pages in {
        "road": ("previous_page",),
        "shop": ("monarch", "next_page", "world", "neon", "trophy"),
        "records": ("bests", "achievements", "evolve", "replays"),
        "help": (
            "basics",
            "arena",
            "modes",
            "evolve",
            "together",
            "online",
            "controls",
            "replays",
            "editor",
        ),
        "settings": ("keys", "shared_keys", "gamepads", "general", "reset_progress"),
    }.items():
        game.click(door)
        for page in pages:
            game.click(page)
            yield f"{door} {page}"
        game.key(ESCAPE)


def visit_editor(game: Driver) -> Iterator[str]:
    game.click("levels")
    game.click("my_levels")
    (game.stage.rounds.folder / "levels" / "broken.toml").write_text("name = Pond")
    for door in ("from_campaign", "rename"):
        game.click(door)
        yield f"my levels {door}"
        game.key(ESCAPE)
    game.click("new")
    assert isinstance(game.screen, EditorScreen)
    session = game.screen.session
    session.change("typing", {("name",): "W" * 24, ("hints",): ["W" * 56] * 5})
    for page in ("level", "field", "twists", "hints"):
        game.click(page)
        yield f"editor {page}"
    for index, tool in enumerate(("current", "fence", "boss", "rival")):
        game.click(f"tool.{tool}", then_wait=0.1)
        game.click(game.screen.canvas.room.center() + QPointF(120 * index - 200, 60 * index - 220))
        yield f"editor {tool}"
    game.click("try")
    win_on_time(game)
    yield "trial won"
    game.click("use_these_stars")
    for name in ("level", "goal"):
        game.click(name)
    yield "editor with a problem"
    game.click("back")
    yield "editor leaving"
    game.click("keep_for_later")
    yield "my levels"
    assert isinstance(game.screen, MyLevelsScreen) and game.screen.chosen
    with (path := game.screen.chosen.path).open("a") as file:
        file.write("# changed elsewhere\n")
    game.click("edit")
    yield "my levels two versions"
    game.key(ESCAPE)
    path.unlink()
    for door in ("back", "my_levels"):
        game.click(door)
    yield "my levels with a lone draft"
    for _ in range(2):
        game.key(ESCAPE)
