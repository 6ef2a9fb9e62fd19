"""The profile in play, with its lives and coins. Each action is one save."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from eatgrow.profile.checks import MAX_AMOUNT, Invalid
from eatgrow.profile.clock import Clock
from eatgrow.profile.data import CHECKS, Profile
from eatgrow.profile.storage.latest import stamp_action
from eatgrow.rules.economy.bonus import daily_bonus
from eatgrow.rules.economy.lives import MAX_LIVES, Lives


class Bonus(Struct, frozen=True):
    day: date
    coins: int
    already_paid: bool


class Account:
    def __init__(
        self,
        profile: Profile,
        clock: Clock,
        save: Callable[[Profile], None],
        writer: Callable[[], str] = lambda: "here",
    ) -> None:
        """`writer` gives the name under which this computer and folder count their gains."""
        self.profile = profile
        self.clock = clock
        self.writer = writer
        self._save = save
        self._depth = 0

    @contextmanager
    def one_save(self) -> Iterator[None]:
        """Group the changes made inside, so that they reach the disk together or not at all."""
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
            self.profile = stamp_action(before, self.profile, self.clock.now())
            self._save(self.profile)

    def adopt(self, profile: Profile) -> None:
        """Switch to a profile that came from the disk, and so needs no saving."""
        self.profile = profile

    def change(self, **values: Any) -> None:
        """Set and save fields of the profile. Raises ValueError for one that would not load."""
        for name, value in values.items():
            old = getattr(self.profile, name)
            if isinstance(value, dict):  # years of entries would take a frame to check again
                value = {key: entry for key, entry in value.items() if old.get(key) is not entry}
            try:
                CHECKS[name](value)
            except Invalid:
                raise ValueError(f"{name} cannot be {value!r}") from None
        with self.one_save():
            self.profile = replace(self.profile, **values)

    def setter(self, name: str) -> Callable[[Any], None]:
        """Returns a function that changes one field, for a control's signal."""
        return lambda value: self.change(**{name: value})

    def set_background(self, name: str) -> None:
        light = self.profile.light_background if name == "gray" else name
        self.change(gray_background=name == "gray", light_background=light)

    def add_to_totals(self, amounts: Mapping[str, int]) -> None:
        totals = _added(self.profile.totals, amounts)
        self.change(totals=totals, gains=self._gains_with(amounts))

    @property
    def lives(self) -> Lives:
        return Lives(self.profile.lives, self.profile.next_life_at)

    @property
    def seconds_to_next_life(self) -> int | None:
        return self.lives.seconds_left(self.clock.now())

    def collect_due_lives(self) -> None:
        already_full = self.profile.lives == MAX_LIVES and self.profile.next_life_at is None
        if not already_full and (lives := self.lives).at(self.clock.now()) != lives:
            self.gain_lives(0)  # Any gain also adds the lives that are due by the clock.

    def use_life(self) -> bool:
        """Spend a life. Returns False if there is none."""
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
                self._pay_in(bonus.coins)  # not a gain: a merge counts dates
                self.change(bonus_dates=sorted([*paid_dates, day.isoformat()]))
        return bonus

    def _pay_in(self, coins: int) -> None:
        """Add coins. Any debt left by a merge is written off, so it is not taken from them."""
        profile = self.profile
        coins = min(MAX_AMOUNT, profile.coins + coins)
        forgiven = min(MAX_AMOUNT, profile.forgiven + profile.overspent)
        self.change(coins=coins, overspent=0, forgiven=forgiven)

    def _gains_with(self, amounts: Mapping[str, int]) -> dict[str, dict[str, int]]:
        gains, writer = self.profile.gains, self.writer()
        own = _added(gains.get(writer, {}), amounts)
        return gains | {writer: own} if own else gains


def _added(counts: dict[str, int], amounts: Mapping[str, int]) -> dict[str, int]:
    return counts | {
        name: min(MAX_AMOUNT, counts.get(name, 0) + amount)
        for name, amount in amounts.items()
        if amount > 0
    }
