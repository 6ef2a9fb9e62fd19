import subprocess
import sys
from textwrap import wrap

import pytest

from eatgrow import server_flags
from eatgrow.levels.files import campaign
from eatgrow.net.invite import Invite
from eatgrow.options import Options, parse_options, parse_server_options
from eatgrow.protocol.match import ROUND_COUNTS
from eatgrow.protocol.online.addresses import DEFAULT_PORT
from eatgrow.protocol.spec import MAX_PEOPLE
from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.modes.party_rules import LENGTHS, WORLDS
from eatgrow.server_flags import ServerOptions
from tests.processes import PIPES, ROOT

INVITE = Invite((("127.0.0.1", 4000),), bytes(range(16)), b"a secret")
CODE = str(INVITE)
LEVEL = ROOT / "eatgrow/assets/levels/01-first-bites.toml"


def complaint(capsys, *arguments):
    with pytest.raises(SystemExit, match="2"):
        parse_options([*map(str, arguments)])
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize(
    "words",
    [
        ["--join", CODE],
        [f"--join={CODE}"],
        ["--join", *wrap(CODE, 9)],
        [f"--join={CODE[:20]}", f"-{CODE[20:]}"],
        ["--join", "come", "and", "play", "--", f"`{CODE.lower()}`", ":)"],
    ],
)
def test_an_invite_is_read_however_it_was_split_and_later_flags_still_count(words):
    assert parse_options([*words, "--seed", "-3"]) == Options(join=INVITE, seed=-3)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--join", CODE[:-5]], "is missing"),
        (["--join", *wrap(CODE[:-5], 9)], "is missing"),
        (["--join", CODE.replace("EAG1", "EAG2")], "damaged"),
        (["--join"], "not an invite"),
        ([CODE], "belongs after --join"),
        (["--jion", *wrap(CODE, 9)], "--jion an invite"),
        (["--mode", CODE], "belongs after --join"),
        (["--level", CODE], "belongs after --join"),
        (["--join", CODE[:30], "--fullscreen", CODE[30:]], "is missing"),
    ],
)
def test_a_bad_or_misplaced_invite_gets_its_cause_and_is_never_repeated(capsys, words, cause):
    line = complaint(capsys, *words)
    assert cause in line and not any(part in line.upper() for part in wrap(CODE, 9)[1:-1])


def test_a_file_that_is_named_like_an_invite_is_still_named(capsys):
    assert "eag1e.toml" in complaint(capsys, "--level", "eag1e.toml")


def test_every_flag_of_a_server():
    line = "--serve --listen ::1 --port 0 --mode Teams --name Pond --max-people 8 --bots HARD"
    line += " --world huge --minutes 5 --rounds 3 --new-invite"
    server = ServerOptions("Pond", 8, "hard", "huge", 5, 3, None, True)
    assert parse_options(line.split()) == Options(mode="teams", listen="::1", port=0, serve=server)
    assert parse_options(["--serve"]) == Options(serve=ServerOptions())


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("localhost", "127.0.0.1"),
        ("[::1]", "::1"),
        ("0.0.0.0", "0.0.0.0"),
        ("FD00::0:1", "fd00::1"),
    ],
)
def test_the_window_takes_an_address_to_listen_on(text, address):
    assert parse_options(["--listen", text, "--port", "99"]) == Options(listen=address, port=99)


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("Play.Example.org.", ("play.example.org", None)),
        ("203.0.113.5:4000", ("203.0.113.5", 4000)),
        ("2001:db8::5", ("2001:db8::5", None)),
        ("[2001:db8::5]:4000", ("2001:db8::5", 4000)),
    ],
)
def test_a_public_address_may_be_a_name_and_have_a_port(text, address):
    assert parse_options(["--public-address", text]).public_address == address


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--port 65536", "'65536' is not from 0 to 65535"),
        ("--listen 127.0.0.1:80", "a port goes after --port"),
        ("--listen 224.0.0.251", "not the address of one computer"),
        ("--bots none", "--bots needs --serve"),
        ("--new-invite", "--new-invite needs --serve"),
        (f"--join {CODE} --mode arena", "--mode cannot be used with --join"),
        (f"--join {CODE} --serve", "--join cannot be used with --serve"),
        ("--serve --fullscreen", "--fullscreen cannot be used with --serve"),
        ("--serve --mode evolve", "--serve cannot play Evolve, which is for two"),
        ("--serve --mode arena --players 2", "--players cannot be used with --serve"),
        ("--serve --mode league", "one of: arena, teams, survival"),
        ("--serve --campaign-level 2 --world huge", "--world cannot be used with --campaign-level"),
        ("--serve --level LEVEL --campaign-level 2", "cannot be used with --level"),
        ("--serve --campaign-level 25", "not from 1 to 24"),
        ("--serve --max-people 65", "not from 1 to 64"),
        ("--serve --minutes 4", "choose from"),
        ("--serve --name=", "from 1 to 12 characters"),
        ("--serve --name a\x1b[2J", "cannot hold <U+001B>"),
        ("--serve --public-address 0.0.0.0", "such as play.example.org"),
        ("--serve --public-address http://a.example", "such as play.example.org"),
        ("--serve --public-address a.example:0", "not from 1 to 65535"),
    ],
)
def test_flags_that_make_no_sense_get_one_line_and_status_2(capsys, line, cause):
    assert cause in complaint(capsys, *(LEVEL if w == "LEVEL" else w for w in line.split()))


def test_a_server_refuses_a_level_whose_text_could_not_be_sent(tmp_path, capsys):
    name = '"""' + ("é" * 400 + "\\\n") * 3 + '"""'
    file = tmp_path / "long.toml"
    file.write_text(LEVEL.read_text().replace('"First Bites"', name), encoding="utf-8")
    with pytest.raises(SystemExit, match="2"):
        parse_server_options(["--serve", "--level", str(file)])
    assert "1 to 24 characters" in capsys.readouterr().err


def test_the_flags_offer_what_the_rules_do(capsys):
    assert ("none", *SKILLS) == server_flags.BOTS and (*WORLDS, "huge") == server_flags.WORLDS
    assert tuple(60 * minutes for minutes in server_flags.MINUTES) == LENGTHS
    assert (server_flags.ROUNDS, server_flags.MOST_PEOPLE) == (ROUND_COUNTS, MAX_PEOPLE)
    assert len(campaign()) == server_flags.CAMPAIGN_LEVELS
    with pytest.raises(SystemExit):
        parse_options(["--help"])
    assert f"{DEFAULT_PORT})" in capsys.readouterr().out


def test_an_invite_is_checked_before_any_package_is_installed():
    code = "import sys; from eatgrow.options import check_flags; check_flags(sys.argv[1:])"
    command = [sys.executable, "-S", "-c", code, "--listen", "::1", "--join", CODE[:-1]]
    done = subprocess.run(command, text=True, timeout=60, **PIPES)
    assert (done.returncode, "is missing" in done.stderr) == (2, True)
