"""A server's room, with its lasting invite, its log and its operator's commands."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from eatgrow.host.online.guests import Guest
from eatgrow.host.online.room import Room
from eatgrow.net.identity import Identity
from eatgrow.net.invite import Invite
from eatgrow.net.room_server import RoomServer
from eatgrow.net.udp import CannotListen
from eatgrow.options import Options
from eatgrow.protocol.online.addresses import DEFAULT_PORT
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.messages import can_be_sent
from eatgrow.rules.text import name_key
from eatgrow.server import words
from eatgrow.server.keys import (
    DamagedKeys,
    Keys,
    keep_private,
    keys_path,
    load_keys,
    save_keys,
    usual_folder,
)
from eatgrow.server.log import Log
from eatgrow.server.playlist import playlist_of


class CannotServe(Exception):
    """Its message is the one line that the operator gets."""


class Server:
    """Raises CannotServe, and has then changed no file."""

    def __init__(
        self, options: Options, log: Log, monotonic: Callable[[], float], discovery: bool = True
    ) -> None:
        flags, listen = options.serve, options.listen
        assert flags
        port = DEFAULT_PORT if options.port is None else options.port
        self.is_stopping = False
        self._log, self._public = log, options.public_address
        # The invite names the port, so there is nothing to keep of one that is picked by chance.
        self._path = keys_path(_folder(options), port) if port else None
        stored = _stored_keys(self._path) if self._path and not flags.new_invite else None
        self._keys = stored or Keys.new()
        seed = secrets.randbits(63) if options.seed is None else options.seed
        playlist = playlist_of(options)
        if not can_be_sent(playlist[0], flags.max_people):
            raise CannotServe(words.LEVEL_TOO_LONG)
        self.room = Room(flags.name, flags.max_people, self._keys.secret, seed, playlist)
        identity = Identity(self._keys.seed)
        try:
            self.loop = RoomServer(
                self.room, identity, listen, port, monotonic, discovery=discovery
            )
        except CannotListen as error:
            raise CannotServe(words.cannot_listen(error.problem, listen, port)) from None
        # Only now is it sure that the file is not that of a server which is running.
        if self._path and not stored:
            self._save_first_keys(self._path)
        log.say(words.opening(self.room.name, self.room.capacity, listen, self.loop.port))
        self._print_invite()

    @property
    def invite(self) -> Invite:
        if not self._public:
            return self.loop.invite
        host, port = self._public
        return replace(self.loop.invite, addresses=((host, port or self.loop.port),))

    def poll(self) -> None:
        self.loop.poll()
        self._report()

    def obey(self, line: str) -> None:
        command, _, name = line.strip().partition(" ")
        match command.lower(), name.strip():
            case "", _:
                pass
            case "who", "":
                for text in [*map(words.guest_line, self.room.guests)] or [words.EMPTY]:
                    self._log.note(text)
            case "remove", name if name:
                if guest := self._guest_called(name):
                    self.room.remove(guest.computer)
                else:
                    self._log.note(words.not_here(name))
            case "invite", "":
                self._print_invite()
            case "renew", "":
                self.room.renew_invite()
            case "stop", "":
                self.stop()
            case _:
                self._log.note(words.COMMANDS)
        self._report()

    def stop(self) -> None:
        """Only notes the wish, so that a signal's handler may call it at any moment."""
        self.is_stopping = True

    def close(self, linger: bool = True) -> None:
        self.loop.close(Goodbye.SERVER_STOPPED, linger)
        self._report()
        self._log.note(words.STOPPED)

    def _guest_called(self, name: str) -> Guest | None:
        """A number comes first, so that nobody can hide behind the name "#3"."""
        numbered = {f"#{guest.computer}": guest for guest in self.room.guests}
        named = {
            name_key(each.person.name): guest for guest in self.room.guests for each in guest.people
        }
        keys = name_key(name), name_key(name.strip('"'))
        return numbered.get(name) or named.get(keys[0]) or named.get(keys[1])

    def _report(self) -> None:
        for item in self.room.take_news():
            self._log.note(words.news(item))
        if self.room.secret != self._keys.secret:
            self._keep_renewed_secret()
        if self.invite != self._printed:  # This computer's address may have changed, too.
            self._print_invite()

    def _print_invite(self) -> None:
        self._printed = self.invite
        self._log.say(f"Invite: {self._printed}")
        if advice := words.reach(self._printed.addresses, bool(self._public)):
            self._log.say(advice)

    def _save_first_keys(self, path: Path) -> None:
        try:
            save_keys(path, self._keys)
        except OSError as error:
            self.loop.close(Goodbye.SERVER_STOPPED, linger=False)
            raise CannotServe(words.unwritable_keys(path, error)) from None

    def _keep_renewed_secret(self) -> None:
        self._keys = replace(self._keys, secret=self.room.secret)
        self._log.note(words.LAPSED)
        if self._path:
            try:
                save_keys(self._path, self._keys)
            except OSError as error:
                self._log.say(words.unsaved_renewal(self._path, error))


def _folder(options: Options) -> Path:
    try:
        return options.data_dir or usual_folder()
    except RuntimeError:
        raise CannotServe(words.NO_HOME) from None


def _stored_keys(path: Path) -> Keys | None:
    keep_private(path)
    try:
        return load_keys(path)
    except DamagedKeys:
        raise CannotServe(words.damaged_keys(path)) from None
    except OSError as error:
        raise CannotServe(words.unreadable_keys(path, error)) from None
