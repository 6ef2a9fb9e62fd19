"""Visits every screen and popup, with the longest name and the largest amounts."""

from collections.abc import Iterator
from datetime import date, timedelta

from PySide6.QtCore import Qt

from eatgrow.levels.files import campaign
from eatgrow.profile.checks import MAX_AMOUNT
from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.economy.achievements import ACHIEVEMENTS
from tools.driver import Driver
from tools.tour import evolve, evolve_for_two, menus, online, online_rounds, picture, rounds

RICHEST_DAY = date(2025, 8, 31)  # day 92 of summer


def tour(game: Driver) -> Iterator[str]:
    """Starts on a new player's Daily Bonus, and yields the name of each stop."""
    _make_extreme(game)
    game.wait()
    yield "bonus"
    game.click("claim", then_wait=2)
    yield "menu and toast"
    game.wait(4 * len(ACHIEVEMENTS), fps=4)
    for part in (
        menus.visit_frame,
        menus.visit_pages,
        picture.visit_picture,
        rounds.visit_classic,
        rounds.visit_arena,
        rounds.visit_modes,
        rounds.visit_levels,
        rounds.visit_daily,
        evolve.visit_evolve,
        rounds.visit_together,
        online.visit_hosting,
        online.visit_joining,
        online_rounds.visit_hosted_rounds,
        evolve_for_two.visit_evolve_for_two,
        rounds.visit_replays,
        menus.visit_editor,
        rounds.visit_ending,
    ):
        game.account.refill_lives()
        yield from part(game)


def _make_extreme(game: Driver) -> None:
    modes = ["classic", *(f"arena.{name}" for name in SKILLS)]
    days = [str(RICHEST_DAY - timedelta(back)) for back in range(92)]
    game.set_profile(
        name="W" * 12,
        coins=MAX_AMOUNT,
        best_scores=dict.fromkeys(modes, 8888),
        best_ranks=dict.fromkeys(modes, 288),
        level_stars=dict.fromkeys(list(campaign())[:-2], 3),
        daily_scores=dict.fromkeys(days[::2], 888),
        days_played=days[:20],
        totals=dict.fromkeys(
            (
                "seconds",
                "rounds",
                "wins",
                "food_eaten",
                "rivals_eaten",
                "above_fang",
                "below_vixen",
            ),
            888_888_888,
        ),
        keys={"split": Qt.Key.Key_Backspace.value, "eject": Qt.Key.Key_PageDown.value},
        show_frame_rate=True,
        frame_limit=120,
    )
