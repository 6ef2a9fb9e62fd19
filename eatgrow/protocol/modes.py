"""The table of Arena's modes. A new mode needs an entry here, and one in `ui/text/mode_text.py`.

The command line reads this table before any package is installed, and the first frame must not
wait for the rules. So it imports only the standard library, and names each class of rules.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eatgrow.rules.modes.arena_mode import ArenaMode

CLASSIC, EVOLVE = "classic", "evolve"  # `--mode` starts these too, but they are not Arena's
MAX_LOCAL_PLAYERS = 4  # This many people may share one computer.
MOST_EVOLVING = 2  # It repeats a number of the rules, and a test keeps them the same.


@dataclass(frozen=True)
class ModeEntry:
    rules_class: str  # as "module:Class"
    together: bool = True  # the lobby offers it
    is_league: bool = False  # the player's league sets its rivals, and its result moves the player
    in_teams: bool = False
    elimination: bool = False  # nobody who is eaten comes back
    # Makes the key of its bests from a size and a difficulty. By default it holds both.
    bests_key: Callable[[str, str], str] | None = None

    @cached_property
    def rules(self) -> "ArenaMode":
        module, _, name = self.rules_class.partition(":")
        rules: ArenaMode = getattr(import_module(module), name)()
        return rules


# Flags, profiles and replays hold these keys. The menus show the modes in this order.
MODES = {
    "arena": ModeEntry(
        "eatgrow.rules.modes.biggest:Biggest",
        bests_key=lambda size, difficulty: f"{'huge' if size == 'huge' else 'arena'}.{difficulty}",
    ),
    "league": ModeEntry(
        "eatgrow.rules.modes.league:League",
        together=False,
        is_league=True,
        bests_key=lambda size, difficulty: "league",
    ),
    "teams": ModeEntry("eatgrow.rules.modes.teams:Teams", in_teams=True),
    "survival": ModeEntry("eatgrow.rules.modes.last_one:LastOne", elimination=True),
}


def party_modes() -> list[str]:
    return [key for key, mode in MODES.items() if mode.together]
