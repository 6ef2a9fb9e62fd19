"""Everything that changes the profile. Each action is one save."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from eatgrow.profile.clock import Clock
from eatgrow.profile.data import MOST, Profile
from eatgrow.rules.economy.bonus import daily_bonus
from eatgrow.rules.economy.lives import MAX_LIVES, Lives


@dataclass(frozen=True)
class Bonus:
    day: date
    coins: int
    already_paid: bool


class Account:
    def __init__(self, profile: Profile, clock: Clock, save: Callable[[Profile], None]) -> None:
        self.profile = profile
        self.clock = clock
        self._save = save
        self._depth = 0

    @contextmanager
    def one_save(self) -> Iterator[None]:
        """The changes made inside reach the disk together, or not at all."""
        before = self.profile
        self._depth += 1
        try:
            yield
        except BaseException:
            self.profile = before
            raise
        finally:
            self._depth -= 1
        if self._depth == 0 and self.profile is not before and self.profile != before:
            self._save(self.profile)

    def take_up(self, profile: Profile) -> None:
        """Go on with a profile that came from the disk, and so needs no saving."""
        self.profile = profile

    def change(self, **values: Any) -> None:
        with self.one_save():
            self.profile = replace(self.profile, **values)

    def earn(self, coins: int) -> None:
        self.change(coins=min(MOST, self.profile.coins + coins))

    @property
    def lives(self) -> Lives:
        return Lives(self.profile.lives, self.profile.next_life_at)

    @property
    def seconds_to_next_life(self) -> int | None:
        return self.lives.seconds_left(self.clock.now())

    def collect_due_lives(self) -> None:
        resting = self.profile.lives == MAX_LIVES and self.profile.next_life_at is None
        if not resting and (lives := self.lives).at(self.clock.now()) != lives:
            self.gain_lives(0)

    def use_life(self) -> bool:
        """Spend a life, if there is one."""
        if self.lives.at(self.clock.now()).count == 0:
            return False
        self.gain_lives(-1)
        return True

    def refill_lives(self) -> None:
        self.gain_lives(MAX_LIVES)

    def gain_lives(self, count: int) -> None:
        lives = self.lives.changed(count, self.clock.now())
        self.change(lives=lives.count, next_life_at=lives.next_at)

    def collect_bonus(self) -> Bonus:
        """Pay today's bonus, unless this date has had it."""
        day = self.clock.today()
        paid_dates = self.profile.bonus_dates
        bonus = Bonus(day, daily_bonus(day), already_paid=day.isoformat() in paid_dates)
        if not bonus.already_paid:
            with self.one_save():
                self.earn(bonus.coins)
                self.change(bonus_dates=sorted([*paid_dates, day.isoformat()]))
        return bonus

    @property
    def background(self) -> str:
        return "gray" if self.profile.gray_background else self.profile.light_background

    @property
    def other_background(self) -> str:
        return self.profile.light_background if self.profile.gray_background else "gray"

    def choose_background(self, name: str) -> None:
        if name == "gray":
            self.change(gray_background=True)
        else:
            self.change(gray_background=False, light_background=name)

    def best_score(self, mode: str) -> int:
        return self.profile.best_scores.get(mode, 0)

    def record_score(self, mode: str, score: int) -> None:
        if score > self.best_score(mode):
            self.change(best_scores={**self.profile.best_scores, mode: score})

    def record_rank(self, mode: str, rank: int) -> None:
        ranks = self.profile.best_ranks
        self.change(best_ranks=ranks | {mode: min(rank, ranks.get(mode, rank))})

    @property
    def arena_mode(self) -> str:
        """The name under which the chosen Arena's bests are kept."""
        world = "huge" if self.profile.arena_size == "huge" else "arena"
        return f"{world}.{self.profile.arena_difficulty}"
