"""The flags of a server. Like `options.py`, it needs no package installed."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import partial

from eatgrow.characters import may_fit
from eatgrow.flag_values import whole, whole_between, word
from eatgrow.protocol.modes import EVOLVE, party_modes
from eatgrow.rules.text import LONGEST_NAME, escape_unsafe, first_unsafe, name_key

# The rules cannot be imported yet, so these repeat their tables. A test keeps them the same.
BOTS = ("none", "easy", "normal", "hard")
WORLDS = ("small", "medium", "large", "huge")
MINUTES = (1, 2, 3, 5)
ROUNDS = (1, 3, 5)
CAMPAIGN_LEVELS = 24
MOST_PEOPLE = 64

WINDOW_FLAGS = ("size", "fullscreen", "background", "edit", "replay", "players", "join")
ARENA_FLAGS = ("mode", "bots", "world", "minutes", "rounds")


@dataclass(frozen=True)
class ServerOptions:
    """The flags that only a server takes. The defaults are Arena as it is played alone."""

    name: str = "Eat and Grow"
    max_people: int = MOST_PEOPLE
    bots: str = "easy"
    world: str = "large"
    minutes: int = 3
    rounds: int = 1
    campaign_level: int | None = None
    new_invite: bool = False


def add_server_flags(parser: ArgumentParser) -> None:
    about = "It also takes --mode, --level, --seed, --data-dir and the three flags above."
    add = parser.add_argument_group("a server", about, argument_default=SUPPRESS).add_argument
    add("--serve", action="store_true", help="run a room with no window, and print its invite")
    add("--name", type=_room_name, help="the name of the room")
    people = partial(whole_between, 1, MOST_PEOPLE)
    add("--max-people", type=people, metavar="N", help="how many may be in it (default: 64)")
    add("--bots", type=word, choices=BOTS, help="how well the bots play (default: easy)")
    add("--world", type=word, choices=WORLDS, help="the size of the field (default: large)")
    add("--minutes", type=whole, choices=MINUTES, help="the length of a round (default: 3)")
    add("--rounds", type=whole, choices=ROUNDS, help="the rounds in a match (default: 1)")
    level = partial(whole_between, 1, CAMPAIGN_LEVELS)
    add("--campaign-level", type=level, metavar="N", help="play this level of the campaign")
    add("--new-invite", action="store_true", help="make a new invite, and let the old one lapse")


def conflict(flags: Namespace) -> str | None:
    """Returns why the flags make no sense together, if that is so."""
    given = [name for name, value in vars(flags).items() if value not in (None, False)]
    if "serve" not in given:
        return (
            _first(given, [each.name for each in fields(ServerOptions)], "needs --serve")
            or _excludes(given, "join", ("mode", "level", "edit", "replay", "players"))
        )  # fmt: skip
    if flags.mode == EVOLVE:
        return "--serve cannot play Evolve, which is for two: choose it in Together, Host Online"
    if flags.mode not in (None, *party_modes()):
        return f"--serve needs --mode to be one of: {', '.join(party_modes())}"
    return (
        _first(given, WINDOW_FLAGS, "cannot be used with --serve, which opens no window")
        or _excludes(given, "level", ("campaign_level", *ARENA_FLAGS))
        or _excludes(given, "campaign_level", ARENA_FLAGS)
    )


def gather_server_flags(flags: Namespace) -> None:
    """Moves the flags that only a server takes into `flags.serve`."""
    values = vars(flags)
    if values.get("serve"):
        names = [each.name for each in fields(ServerOptions) if each.name in values]
        flags.serve = ServerOptions(**{name: values.pop(name) for name in names})


def _excludes(given: list[str], name: str, others: Sequence[str]) -> str | None:
    return _first(given, others, f"cannot be used with {_flag(name)}") if name in given else None


def _first(given: list[str], names: Sequence[str], complaint: str) -> str | None:
    return next((f"{_flag(name)} {complaint}" for name in names if name in given), None)


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _room_name(text: str) -> str:
    if unsafe := first_unsafe(text):
        raise ArgumentTypeError(f"a name cannot hold {escape_unsafe(unsafe)}")
    if not (name_key(name := text.strip()) and may_fit(name, LONGEST_NAME)):
        raise ArgumentTypeError(f"a name has from 1 to {LONGEST_NAME} characters")
    return name
