"""A level on screen: Arena's view, with a goal and the level's twists."""

from datetime import date
from random import Random

from PySide6.QtCore import Signal

from eatgrow.profile.career import record_daily, record_stars
from eatgrow.rules.events import Event, PoweredUp, Won
from eatgrow.rules.levels.daily import daily_level, daily_seed
from eatgrow.rules.levels.level import Level
from eatgrow.rules.levels.world import LevelWorld
from eatgrow.rules.twists.power_ups import PowerUp
from eatgrow.ui.features.levels.popups import LevelResultsPopup
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.effects import FloatingText
from eatgrow.ui.kit.items import centred
from eatgrow.ui.kit.labels import Vector
from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.kit.tables import Readings
from eatgrow.ui.rounds.hints import Hint
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.rounds.scrolling import MARGIN, ScrollingScreen
from eatgrow.ui.stage import Stage
from eatgrow.ui.world.goal_panel import GoalPanel
from eatgrow.ui.world.roster import Roster
from eatgrow.ui.world.terrain import Darkness, Terrain


class LevelScreen(ScrollingScreen):
    """On its own it plays a player's file, which earns nothing but the life back."""

    world: LevelWorld

    def __init__(self, stage: Stage, rng: Random, level: Level) -> None:
        world = LevelWorld(level, rng)
        super().__init__(stage, world, [Hint(text) for text in level.hints], level.look)
        self.goal_panel = GoalPanel(self, level.goal.text)

    def dress(self) -> None:
        super().dress()
        Terrain(self.world_view, self.world)
        self.power_ups = Roster(self._make_power_up)
        self.darkness = Darkness(self.world_view)
        self.darkness.hide()

    def lay_out(self, width: float) -> None:
        super().lay_out(width)
        self.goal_panel.setPos(width - MARGIN, MARGIN)

    def react(self, event: Event) -> None:
        super().react(event)
        match event:
            case PoweredUp(kind):
                self.effects.take(FloatingText).begin(self.above, kind.title(), theme.POWER_NAME)
            case Won():
                self.win()

    def save_progress(self) -> None:
        """Anyone can write an easy level, so a file adds nothing to the records."""

    def show_world(self, seconds: float) -> None:
        super().show_world(seconds)
        world, view = self.world, self.world_view
        self.power_ups.show(world.power_ups, seconds)
        if world.light is not None:
            self.darkness.show()
            self.darkness.setPos(view.player_place())
            self.darkness.reach, self.darkness.view = world.light, view.view

    def show_instruments(self) -> None:
        super().show_instruments()
        self.goal_panel.show_progress(*self.world.progress)
        self.goal_panel.show_powers(self.world.powers)

    def figures(self) -> Readings:
        return [
            ("Progress", self.goal_panel.figure.text),
            ("Size", str(int(self.world.player.size))),
            ("Time left", self.time_left_text()),
        ]

    def choices(self) -> tuple[Choice, Choice]:
        again = "Play Again" if self.world.won else "Try Again"
        return (again, self.again_requested.emit), ("Menu", self.exit_requested.emit)

    def results_popup(self) -> Popup:
        return LevelResultsPopup(
            self.stage.motion, self.world, self.ledger.winnings, *self.choices()
        )

    def _make_power_up(self, power_up: PowerUp) -> Vector:
        side = 2.1 * power_up.radius
        return Vector(self.world_view.floor, f"power_{power_up.kind}", centred(0, 0, side, side))


class CampaignScreen(LevelScreen):
    next_requested = Signal()

    def __init__(self, stage: Stage, rng: Random, level: Level, key: str, last: bool) -> None:
        super().__init__(stage, rng, level)
        self._key = key
        self._last = last

    def reward(self) -> None:
        self.ledger.pay_win("level")
        record_stars(self.stage.account, self._key, self.world.stars)

    def save_progress(self) -> None:
        self.ledger.post(self.feats())

    def choices(self) -> tuple[Choice, Choice]:
        onward, _ = super().choices()
        if self.world.won and not self._last:
            onward = "Next Level", self.next_requested.emit
        return onward, ("Map", self.exit_requested.emit)


class DailyScreen(LevelScreen):
    """The round belongs to the day on which it began, even if it ends after midnight."""

    def __init__(self, stage: Stage, _rng: Random) -> None:
        self.day: date = stage.account.clock.today()
        super().__init__(stage, Random(daily_seed(self.day)), daily_level(self.day))
        self._best_before = stage.account.profile.daily_scores.get(self.day.isoformat(), 0)

    def reward(self) -> None:
        self.ledger.pay_win("daily")

    def save_progress(self) -> None:
        self.ledger.post(self.feats())
        record_daily(self.stage.account, self.day, self.world.score)

    def figures(self) -> Readings:
        return [*self._scores(), ("Time left", self.time_left_text())]

    def results_popup(self) -> Popup:
        world = self.world
        title = "You Win!" if world.won else "Results" if world.player.cells else "Eaten!"
        popup = self.blank_results("New Best!" if 0 < self._best_before < world.score else title)
        self.add_summary(popup, [*self._scores(), ("Rivals eaten", str(world.player.tally.kills))])
        return popup

    def _scores(self) -> Readings:
        score = self.world.score
        return [("Score", str(score)), ("Best today", str(max(self._best_before, score)))]
