"""Arena on screen: three minutes to be the biggest."""

from collections import Counter
from random import Random

from eatgrow.rules.arena.bodies import Cell, steps
from eatgrow.rules.arena.setup import standard_setup
from eatgrow.rules.arena.world import ArenaWorld
from eatgrow.rules.economy.achievements import COLOSSAL_SIZE
from eatgrow.rules.events import Eaten, Event, Won
from eatgrow.ui.features.arena.popups import EatenPopup
from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.kit.tables import Readings
from eatgrow.ui.rounds.hints import FIRST_ROUND
from eatgrow.ui.rounds.scrolling import MARGIN, ScrollingScreen
from eatgrow.ui.stage import Stage
from eatgrow.ui.world.instruments import Ranking

LAST_LOOK = steps(0.9)  # the world runs on for this long after the player is eaten


class ArenaScreen(ScrollingScreen):
    def __init__(self, stage: Stage, rng: Random) -> None:
        profile = stage.account.profile
        world = ArenaWorld(standard_setup(profile.arena_difficulty, profile.arena_size), rng)
        super().__init__(stage, world, () if profile.arena_taught else FIRST_ROUND)
        self.mode = stage.account.arena_mode
        self.ranking = Ranking(self)
        self._eaten_by = ""
        self._eaten_at = 0
        self._rank = len(world.contestants)  # as it last stood while the player was alive

    def lay_out(self, width: float) -> None:
        super().lay_out(width)
        self.ranking.setPos(width - MARGIN, MARGIN)

    @property
    def running(self) -> bool:
        return super().running and not self._out

    def react(self, event: Event) -> None:
        super().react(event)
        match event:
            case Eaten(Cell() as victim, Cell() as eater) if victim.owner is self.world.player:
                self._eaten_by, self._eaten_at = eater.owner.name, self.world.age
                self._rank = sum(each.mass > victim.radius**2 for each in self.world.rivals) + 1
            case Won():
                self.win()

    def reward(self) -> None:
        self.ledger.pay_win(self.world.setup.difficulty)

    def show_instruments(self) -> None:
        super().show_instruments()
        self.ranking.show_ranking(self.world.ranking(), self.world.player)

    def save_progress(self) -> None:
        super().save_progress()
        account = self.stage.account
        account.record_score(self.mode, int(self.world.peak_size))
        account.change(arena_taught=account.profile.arena_taught or not self.hints.waiting)
        if self.world.ended and self.world.player.cells:
            account.record_rank(self.mode, self.rank)

    def feats(self) -> Counter[str]:
        world = self.world
        return super().feats() + Counter(
            hard_wins=int(world.won and world.setup.difficulty == "hard"),
            peaceful_wins=int(world.won and not world.player.tally.kills),
            comeback_wins=int(world.won and world.rejoined),
            colossal_rounds=int(world.peak_size >= COLOSSAL_SIZE),
        )

    @property
    def rank(self) -> int:
        player = self.world.player
        return self.world.ranking().index(player) + 1 if player.cells else self._rank

    def figures(self) -> Readings:
        return [*self._results(), ("Time left", self.time_left_text())]

    def due_popup(self) -> Popup | None:
        if self._out and not self.over:
            if not self.world.rejoined:
                return EatenPopup(self.stage.motion, self._eaten_by, self._rejoin, self.end)
            self.end()
        return super().due_popup()

    def results_popup(self) -> Popup:
        world = self.world
        popup = self.blank_results(
            "You Win!" if world.won else "Results" if world.player.cells else "Eaten!"
        )
        self.add_summary(popup, self._results())
        return popup

    @property
    def _out(self) -> bool:
        return not self.world.player.cells and self.world.age >= self._eaten_at + LAST_LOOK

    def _results(self) -> Readings:
        return [
            ("Rank", f"{self.rank} of {len(self.world.contestants)}"),
            ("Peak size", str(int(self.world.peak_size))),
            ("Rivals eaten", str(self.world.player.tally.kills)),
        ]

    def _rejoin(self) -> None:
        if not self.ledger.stake_life():
            self.lives_requested.emit()
            return
        self.world.rejoin()
        self.world_view.camera_before = self.world.camera
        self.paused = False
        self.show_world(0)
