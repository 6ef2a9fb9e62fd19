"""A server in this process, by the hand clock and over loopback."""

import errno
import stat
import sys
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QStandardPaths

from eatgrow.app import APPLICATION_NAME
from eatgrow.client.online.connection import Connection
from eatgrow.host.online.news import Move, News
from eatgrow.net.invite import Invite
from eatgrow.net.network import Network
from eatgrow.options import parse_server_options
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.spec import Person
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from eatgrow.server import words
from eatgrow.server.keys import keys_path, usual_folder
from eatgrow.server.playlist import playlist_of
from eatgrow.server.server import CannotServe, Server
from tests.rooms import long_level

SMALL = "--world small --bots none"


class Lines(list):
    note = say = list.append


class Site:
    """A server's folder and port, and the computers that visit it."""

    def __init__(self, folder, port, clock):
        self.file, self.clock = keys_path(folder, port), clock
        self.flags = ["--serve", "--listen=127.0.0.1", f"--port={port}", f"--data-dir={folder}"]
        self.server, self.visits = None, []

    def make(self, line=SMALL):
        self.log, options = Lines(), parse_server_options([*self.flags, *line.split()])
        return Server(options, self.log, self.clock.monotonic, discovery=False)

    def start(self, line=SMALL):
        self.stop()
        self.server = self.make(line)
        return self.invite

    def stop(self):
        if self.server:
            self.server.close(linger=False)
            self.server = None

    @property
    def invite(self):
        """The last that was printed."""
        return Invite.parse([line for line in self.log if line.startswith("Invite: ")][-1])

    def join(self, *names, invite=None):
        network = Network(self.clock.monotonic, "127.0.0.1", threaded=False, discovery=False)
        self.visits.append(network.join(invite or self.invite, [*map(Person, names)]))
        self.wait()
        return self.visits[-1].session

    def wait(self, seconds=0.5):
        for _ in range(round(seconds * 30)):
            self.clock.advance(1 / 30)
            for each in filter(None, (self.server, *self.visits)):
                each.poll()


@pytest.fixture
def site(folder, port, clock):
    yield (site := Site(folder, port, clock))
    site.stop()
    for visit in site.visits:
        visit.close()


def playlist(line):
    return playlist_of(parse_server_options(["--serve", *line.split()]))


@pytest.mark.parametrize(("line", "size"), [("", "standard"), ("--world huge", "huge")])
def test_by_default_it_plays_arena_as_it_is_played_alone(line, size):
    contest, rounds = playlist(line)
    assert (contest.setup([]), contest.mode, rounds) == (Arena("easy", size).setup([]), "arena", 1)


def test_the_flags_choose_the_match():
    contest, rounds = playlist("--mode teams --bots hard --world huge --minutes 1 --rounds 5")
    setup = contest.setup([])
    assert (setup.difficulty, setup.seconds, len(setup.rivals), rounds) == ("hard", 60, 180, 5)
    assert playlist(SMALL)[0].setup([]).rivals == ()
    assert playlist("--campaign-level 12")[0].key == "12-the-kraken"


def test_people_come_play_and_go_and_each_gets_a_line(site):
    site.start(f"{SMALL} --name Pond --max-people 3")
    ann, pair = site.join("Ann"), site.join("Bo", "Cy")
    assert (ann.room.name, len(ann.round.seats), len(pair.round.seats)) == ("Pond", 1, 2)
    assert site.join("Di").goodbye is Goodbye.ROOM_FULL
    ann.leave()
    site.wait()
    site.stop()
    site.wait(0.1)
    assert pair.goodbye is Goodbye.SERVER_STOPPED
    assert [line.replace(" (127.0.0.1)", "") for line in site.log[3:]] == [
        *(f'"{name}" joined' for name in ("Ann", "Bo", "Cy")),
        '"Di" was turned away: the room is full',
        '"Ann" left',
        *(f'"{name}" left: the server is stopping' for name in ("Bo", "Cy")),
        "Stopped.",
    ]


def test_a_large_room_steps_in_batches_and_still_measures_delays(site, monkeypatch):
    monkeypatch.setattr("eatgrow.host.streaming.broadcast.LARGE_ROOM", 1)
    site.start()
    ann, bo = site.join("Ann"), site.join("Bo")
    site.wait(4)
    host, strides = site.server.room.flow.live.host, Counter()
    for _ in range(240):
        age = host.age
        site.clock.advance(1 / 60)
        for each in (site.server, *site.visits):
            each.poll()
        ann.round.steer(ann.round.seats[0], Controls(Point(300, 0)))
        ann.round.step()
        strides[host.age - age] += 1
    assert strides == {0: 180, 4: 60}
    assert host.world.roster[ann.round.seats[0]].aim_x == 300
    assert max(bo.delays.values()) < 50  # Packets that waited for a batch would make it 58.

    sleeps = []
    monkeypatch.setattr("time.sleep", sleeps.append)
    for _ in range(60):
        site.server.loop.wait(1)
        site.clock.advance(sleeps[-1] + 1e-6)
        for each in (site.server, *site.visits):
            each.poll()
    assert {1, 4} <= {round(60 * seconds) for seconds in sleeps} <= {1, 2, 3, 4}


def test_the_invite_survives_a_restart_until_a_new_one_is_asked_for(site, folder):
    first = site.start()
    assert site.start() == first and site.join("Ann", invite=first).stage is Connection.CONNECTED
    renewed = site.start(f"{SMALL} --new-invite")
    assert renewed.secret != first.secret and renewed.fingerprint != first.fingerprint
    assert site.start() == renewed and [*folder.iterdir()] == [site.file]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no modes")
def test_only_its_owner_can_read_the_file(site):
    site.start()
    assert stat.S_IMODE(site.file.stat().st_mode) == 0o600
    site.file.chmod(0o644)
    site.start()
    assert stat.S_IMODE(site.file.stat().st_mode) == 0o600


def test_any_free_port_leaves_no_file(site, folder):
    assert site.start(f"{SMALL} --port 0").addresses[0][1] > 0 and not folder.exists()


def test_it_uses_the_folder_of_the_game(qapp):
    before = qapp.applicationName()
    qapp.setApplicationName(APPLICATION_NAME)
    qts = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    qapp.setApplicationName(before)
    assert usual_folder().as_posix() == qts


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-3],
        lambda data: b"\xff" + data,
        lambda data: (b"1" if data.startswith(b"0") else b"0") + data[1:],
    ],
)
def test_a_damaged_file_is_named_and_left_alone(site, spoil):
    site.start()
    site.stop()
    site.file.write_bytes(spoilt := spoil(site.file.read_bytes()))
    with pytest.raises(CannotServe, match=rf"{site.file.name}.* is damaged.*--new-invite"):
        site.start()
    assert (site.file.read_bytes(), site.log) == (spoilt, [])
    assert site.start(f"{SMALL} --new-invite") == site.start()


def test_a_port_in_use_does_not_cost_the_running_server_its_invite(site):
    invite = site.start()
    with pytest.raises(CannotServe, match="is in use"):
        site.make("--new-invite")
    assert site.start() == invite


def test_a_folder_in_place_of_the_file_is_named(site):
    site.file.mkdir(parents=True)
    with pytest.raises(CannotServe, match=r"cannot read .* it is not a file"):
        site.start()


def test_a_full_disk_stops_a_first_start_but_only_warns_at_a_renewal(site, monkeypatch):
    def fail(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full, pytest.raises(CannotServe, match=r"cannot save .*No space"):
        full.setattr("os.fsync", fail)
        site.start()
    first = site.start()
    monkeypatch.setattr("os.fsync", fail)
    site.server.obey("renew")
    assert site.invite != first and any("could not be saved" in line for line in site.log)
    assert site.start() == first


@pytest.mark.parametrize("command", ["remove bo", 'REMOVE "Bo"\r', "remove #1"])
def test_someone_who_is_removed_stays_out_even_after_a_restart(site, command):
    old = site.start()
    ann, bo = site.join("#1"), site.join("Bo")
    site.server.obey(command)
    site.wait()
    assert (ann.stage, bo.goodbye) == (Connection.CONNECTED, Goodbye.REMOVED)
    assert '"Bo" left (127.0.0.1): removed' in site.log
    new = site.invite
    assert site.start() == new and site.join("Bo", invite=old).goodbye is Goodbye.WRONG_INVITE


def test_the_other_commands(site):
    def answer(line):
        before = len(site.log)
        site.server.obey(line)
        return site.log[before:]

    old = site.start()
    assert (answer("who"), answer(" "), answer("dance")) == ([words.EMPTY], [], [words.COMMANDS])
    ann = site.join("Ann")
    assert answer("who")[0].startswith('#0 "Ann" (127.0.0.1) ')
    assert answer("remove Bo")[0].startswith('Nobody here is "Bo"')
    assert answer("invite")[0] == f"Invite: {old}"
    assert answer("renew")[0] == words.LAPSED and site.invite != old
    assert site.join("Cy").stage is ann.stage is Connection.CONNECTED
    answer("stop")
    assert site.server.is_stopping


def test_a_public_address_changes_only_where_the_invite_points(site, port):
    plain = site.start()
    named = site.start(f"{SMALL} --public-address play.example.org")
    assert named == replace(plain, addresses=(("play.example.org", port),))
    assert site.start(f"{SMALL} --public-address [::1]:9").addresses == (("::1", 9),)


@pytest.mark.parametrize(
    ("hosts", "advice"),
    [
        (["127.0.0.1"], "only on this computer"),
        (["192.168.1.5", "fd00::5"], "this network. For people elsewhere, forward UDP port 7"),
        (["100.64.0.1"], "--public-address"),
        (["2a00::5", "10.0.0.5"], "or over IPv6"),
        (["10.0.0.5", "11.0.0.5"], None),
        (["play.example.org"], None),
    ],
)
def test_it_says_what_to_do_about_an_invite_that_does_not_reach_far(hosts, advice):
    said = words.reach(tuple((host, 7) for host in hosts))
    assert advice in said if advice else said is None


TRICKS = st.sampled_from(["Invite:", "\n", "\r", "\x1b[2J", "\x85", '"', "\u202e", "\u2028"])


@given(st.lists(TRICKS | st.characters(), max_size=6).map("".join))
def test_no_name_can_forge_a_line(name):
    line = words.news(News(Move.JOINED, name, "::1"))
    assert line.splitlines() == [line] and line.count('"') == 2
    assert not any(trick in line for trick in ("Invite:", "\x1b", "\u202e"))


def test_an_ordinary_name_is_shown_as_it_is():
    assert words.quoted(name := "Zoë :) 李 👩\u200d🚀") == f'"{name}"'


def test_a_level_that_would_not_fit_beside_a_roomful_of_names_is_refused_at_the_start(site, folder):
    folder.mkdir(exist_ok=True)
    (path := folder / "long.toml").write_text(long_level(950, rivals=15), "utf-8")
    with pytest.raises(CannotServe, match="too long to send"):
        site.make(f"--level {path}")
    assert site.start(f"--level {path} --max-people 2")


def test_it_does_not_advise_a_public_address_to_someone_who_gave_one(site):
    site.start(f"{SMALL} --public-address 192.168.1.9")
    assert site.log[-1].endswith("--public-address needs a public IPv4 address or a name.")


def test_a_name_that_cannot_be_seen_is_refused(site, capsys):
    with pytest.raises(SystemExit):
        site.make("--name \u200b")
    assert "a name has from 1 to 12" in capsys.readouterr().err
