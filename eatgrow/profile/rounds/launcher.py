"""Where rounds come from: begun afresh, raced against a replay, or resumed."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from eatgrow.client.replays.replay import Replay
from eatgrow.host.host import Host
from eatgrow.host.start import start_round
from eatgrow.levels.daily import daily_level
from eatgrow.levels.files import campaign
from eatgrow.profile.account import Account
from eatgrow.profile.notices import Notice
from eatgrow.profile.progress.career import open_levels, reset_progress
from eatgrow.profile.progress.contests import best_score, chosen_body, evolve_run
from eatgrow.profile.progress.league import league_round
from eatgrow.profile.progress.wardrobe import worn
from eatgrow.profile.replays.replay_library import ReplayLibrary
from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.profile.rounds.round_files import RoundFiles
from eatgrow.profile.rounds.suspension import Suspension
from eatgrow.protocol.commands import SeatStatus
from eatgrow.protocol.contests import (
    Arena,
    CampaignLevel,
    Classic,
    Contest,
    Daily,
    Evolve,
    OwnLevel,
)
from eatgrow.protocol.match import Match
from eatgrow.protocol.modes import CLASSIC, EVOLVE, MODES
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.evolve.novelty import SEEDS_DRAWN
from eatgrow.rules.levels.level import Level
from eatgrow.rules.text import LONGEST_NAME

SHARED_SEEDS = (100_000, 999_999)


class Rounds:
    def __init__(
        self, folder: Path, account: Account, seed: int | None, tell: Callable[[Notice], None]
    ) -> None:
        self._account = account
        self.seeds = Random(seed)
        # The first run of Evolve takes `--seed` as it is, so that the flag can start a shared run.
        self._first_run = "" if seed is None else str(seed)[:LONGEST_NAME]
        self.replays = ReplayLibrary(folder / "replays", tell)
        self.folder = folder
        self.files = RoundFiles(folder, account, tell)
        self.suspension = Suspension(self.files, account, self.replays)

    def chosen_arena(self, mode: str | None = None) -> Arena:
        profile = self._account.profile
        mode = mode or (profile.arena_mode if profile.arena_mode in MODES else "arena")
        if MODES[mode].is_league:
            return league_round(profile)
        return Arena(profile.arena_difficulty, profile.arena_size, mode)

    def contest_named(self, mode: str) -> Contest:
        """Returns the contest that `--mode` asks for."""
        others: dict[str, Contest] = {CLASSIC: Classic(), EVOLVE: Evolve()}
        return others.get(mode) or self.chosen_arena(mode)

    def todays_daily(self) -> Daily:
        day = self._account.clock.today()
        return Daily(day, daily_level(day))

    def begin(self, contest: Contest) -> Attempt:
        """Starts a round. The caller stakes the life, once it knows that it can be shown."""
        if contest.is_league:
            # The last round may have moved the player to another league.
            contest = league_round(self._account.profile)
        seed = self.seeds.getrandbits(64)
        if isinstance(contest, Evolve):
            contest = self._run_of(contest)
        if contest.fixed_seed is not None:
            seed = contest.fixed_seed
        return self._begin(RoundSpec(contest, seed, (self._person(),)))

    def begin_together(self, match: Match) -> Attempt:
        round_ = Host.start(match.spec(self.seeds.getrandbits(64)))
        ledger = Ledger(self._account.clock.today())
        return Attempt(round_, ledger, self._account, self.replays, self.files)

    def begin_trial(self, level: Level) -> Attempt:
        return self._begin(
            RoundSpec(
                OwnLevel(level), self.seeds.getrandbits(64), (self._person(),), is_editor_test=True
            )
        )

    def race(self, replay: Replay) -> Attempt:
        """Begins a round in the replay's own world, against its ghost."""
        contest, seed = replay.spec.contest, replay.spec.seed
        spec = RoundSpec(
            contest, seed, (self._person(),), is_friendly_race=not self.race_counts(replay)
        )
        return self._begin(spec, replay)

    def race_counts(self, replay: Replay) -> bool:
        """Returns whether a race against this replay earns rewards.

        A file may call any level by any name, so it must match the game's own.
        """
        spec, levels = replay.spec, campaign()
        unlocked = open_levels(self._account.profile, list(levels))
        official = [self.todays_daily(), *(CampaignLevel(key, levels[key]) for key in unlocked)]
        return spec.contest in official and spec.contest.fixed_seed in (None, spec.seed)

    def save_before_leaving(self, attempt: Attempt) -> None:
        """Suspends the round for Continue, or ends it if it is free or the player is out."""
        if attempt.status in (SeatStatus.OUT, SeatStatus.OVER) or attempt.spec.costs_no_life:
            attempt.finish()
        else:
            attempt.suspend()

    def reset_progress(self) -> None:
        reset_progress(self._account)
        self.replays.forget_bests()

    def _run_of(self, wish: Evolve) -> Evolve:
        profile, given, self._first_run = self._account.profile, wish.seed or self._first_run, ""
        drawn = (str(self.seeds.randint(*SHARED_SEEDS)) for _ in range(SEEDS_DRAWN))
        seeds = [given] if given else list(drawn)
        return evolve_run(profile.totals, wish.tier, (chosen_body(profile),), seeds)

    def _begin(self, spec: RoundSpec, opponent: Replay | None = None) -> Attempt:
        account = self._account
        ledger = Ledger(account.clock.today(), best_score(account.profile, spec.contest))
        ledger.continuable = not spec.costs_no_life
        return Attempt(start_round(spec), ledger, account, self.replays, self.files, opponent)

    def _person(self) -> Person:
        profile = self._account.profile
        return Person(profile.name, worn(profile, "skin"), worn(profile, "trail"), profile.hue)
