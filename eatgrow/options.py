"""The command line. What only one flag needs is imported when that flag is given."""

import argparse
import os.path
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from eatgrow import __version__
from eatgrow.alert import alert, print_error
from eatgrow.characters import fits, may_fit
from eatgrow.flag_values import whole, whole_between, word
from eatgrow.online_flags import add_online_flags, hide_invite, rejoin_invite
from eatgrow.profile.display import BACKGROUNDS, LARGEST_WINDOW, SMALLEST_WINDOW
from eatgrow.protocol.modes import (
    CLASSIC,
    EVOLVE,
    MAX_LOCAL_PLAYERS,
    MODES,
    MOST_EVOLVING,
    party_modes,
)
from eatgrow.server_flags import ServerOptions, add_server_flags, conflict, gather_server_flags

if TYPE_CHECKING:
    from eatgrow.client.replays.replay import Replay
    from eatgrow.net.invite import Invite
    from eatgrow.rules.levels.level import Level

Reader = Callable[[str], object]  # takes the name of a file


@dataclass(frozen=True)
class Options:
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    background: str | None = None
    seed: int | None = None
    data_dir: Path | None = None
    mode: str | None = None
    players: int | None = None
    level: "Level | None" = None
    edit: Path | None = None
    replay: "Replay | None" = None
    join: "Invite | None" = None
    listen: str | None = None  # an IP address; None means all of this computer's
    port: int | None = None  # None means the usual one, and 0 any that is free
    public_address: tuple[str, int | None] | None = None  # with no port, it is the room's own
    serve: ServerOptions | None = None


class _Parser(argparse.ArgumentParser):
    report: Callable[[str], None]

    def error(self, message: str) -> NoReturn:
        self.report(hide_invite(" ".join(message.splitlines())))
        self.exit(2)


def asks_to_serve(arguments: Sequence[str]) -> bool:
    """Can be asked before the flags are read, which for a server must not load Qt."""
    return "--serve" in arguments


def check_flags(arguments: Sequence[str]) -> None:
    """Answer --help and --version and report mistakes, with the standard library alone."""
    _parse(_parser(str, str), arguments)


def check_options() -> None:
    """Do what `check_flags` does, and check any level as far as is possible without Qt."""
    _parse(_parser(partial(_level, may_fit), str), None)


def parse_options(arguments: Sequence[str] | None = None) -> Options:
    """May load Qt, to count the characters of a level's texts or to read a replay."""
    return Options(**vars(_parse(_parser(partial(_level, fits), _replay), arguments)))


def parse_server_options(arguments: Sequence[str] | None = None) -> Options:
    """Never loads Qt."""
    return Options(**vars(_parse(_parser(partial(_level, _can_be_sent), str), arguments)))


def _parse(parser: _Parser, arguments: Sequence[str] | None) -> argparse.Namespace:
    arguments = rejoin_invite(sys.argv[1:] if arguments is None else arguments)
    parser.report = print_error if asks_to_serve(arguments) else alert  # which may open a box
    options = parser.parse_args(arguments)
    if problem := conflict(options):
        parser.error(problem)
    if options.players and options.mode not in (modes := (*party_modes(), EVOLVE)):
        parser.error(f"--players needs --mode with one of: {', '.join(modes)}")
    if options.mode == EVOLVE and (options.players or 0) > MOST_EVOLVING:
        parser.error(f"--mode evolve is for one or two players, not --players {options.players}")
    gather_server_flags(options)
    return options


def _parser(read_level: Reader, read_replay: Reader) -> _Parser:
    parser = _Parser(
        prog="eatgrow",
        description="Steer a circle with the mouse, eat smaller circles, and keep off the mines.",
        allow_abbrev=False,  # an abbreviation would break when a later flag shares its start
    )
    add = parser.add_argument
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("--size", type=_size, metavar="WxH", help="window size for this run (default: 1520x800)")
    add("--fullscreen", action="store_true", help="start in full screen; F11 switches")
    add("--background", type=word, choices=BACKGROUNDS, help="background colour; it is saved")
    start = parser.add_mutually_exclusive_group().add_argument
    modes = (CLASSIC, *MODES, EVOLVE)
    start("--mode", type=word, choices=modes, help="start a round after the Daily Bonus")
    start("--level", type=read_level, metavar="FILE", help="play a level from a TOML file")
    start(
        "--edit",
        type=partial(_editable, read_level),
        metavar="FILE",
        help="open or start a level in the editor",
    )
    start("--replay", type=read_replay, metavar="FILE", help="watch a replay")
    players = partial(whole_between, 1, MAX_LOCAL_PLAYERS)
    add("--players", type=players, metavar="N", help="play together: 1 to 4, or 2 in Evolve")
    add("--seed", type=whole, metavar="N", help="the same number gives the same rounds")
    add("--data-dir", type=_folder, metavar="DIR", help="keep the profile in this folder")
    add_online_flags(parser)
    add_server_flags(parser)
    return parser


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text.strip())
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    size = int(match[1]), int(match[2])
    if not all(SMALLEST_WINDOW[axis] <= size[axis] <= LARGEST_WINDOW[axis] for axis in (0, 1)):
        limits = "{}x{} and {}x{}".format(*SMALLEST_WINDOW, *LARGEST_WINDOW)
        raise argparse.ArgumentTypeError(f"{text!r} is not between {limits}")
    return size


def _file(text: str) -> Path:
    # No shell expands the ~ of --level=~/x. Path's own method raises at a name such as ~old.toml.
    return Path(os.path.expanduser(text))  # noqa: PTH111


def _replay(text: str) -> "Replay":
    from eatgrow.profile.replays.files import load_replay
    from eatgrow.protocol.flaws import Unreadable
    from eatgrow.ui.text.notices import replay_problem

    path = _file(text)
    try:
        return load_replay(path)
    except (Unreadable, OSError) as error:
        raise argparse.ArgumentTypeError(replay_problem(path, error)) from None


def _level(fits: Callable[[str, int], bool], text: str) -> "Level":
    from eatgrow.levels.errors import LevelError
    from eatgrow.levels.files import load_level
    from eatgrow.ui.text.level_errors import level_error_text

    path = _file(text)
    try:
        return load_level(path, fits)
    except LevelError as error:
        raise argparse.ArgumentTypeError(level_error_text(error, path)) from None


def _can_be_sent(text: str, most: int) -> bool:
    from eatgrow.rules.ranges import LONGEST_TEXT

    return may_fit(text, most) and len(text) <= LONGEST_TEXT


def _editable(read_level: Reader, text: str) -> Path:
    path = _file(text).absolute()
    if not os.path.isdir(path.parent):  # noqa: PTH112 (Path's own raises where it may not look)
        raise argparse.ArgumentTypeError(f"the folder {str(path.parent)!r} does not exist")
    if os.path.lexists(path) and not (path.is_file() and path.stat().st_size == 0):
        read_level(text)
    return path


def _folder(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the folder's name is empty")
    try:
        folder = Path(text).expanduser().absolute()
        nearest = next(place for place in (folder, *folder.parents) if place.exists())
    except PermissionError:
        return folder  # the game explains this itself, and plays on without saving
    except (OSError, RuntimeError, StopIteration):
        raise argparse.ArgumentTypeError(f"{text!r} is not a usable folder name") from None
    if not nearest.is_dir():
        raise argparse.ArgumentTypeError(f"{str(nearest)!r} is a file, not a folder")
    return folder
