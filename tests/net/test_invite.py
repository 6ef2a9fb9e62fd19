import subprocess
import sys
import textwrap
from ipaddress import IPv4Address, IPv6Address

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from eatgrow.net.invite import MAX_ADDRESSES, VERSION, BadInvite, Invite, InviteProblem, frame
from eatgrow.protocol.online.addresses import DEFAULT_PORT, household, is_one_computer

HOME = Invite((("192.168.1.20", DEFAULT_PORT),), bytes(range(16)), b"a secret")
CODE = str(HOME)

hosts = st.one_of(
    st.integers(1 << 24, (224 << 24) - 1).map(IPv4Address).map(str),
    st.integers(1 << 125, 1 << 126).map(IPv6Address).map(str),
    st.sampled_from(["localhost", "play.example.org", "xn--mnchen-3ya.example"]),
)
addresses = st.tuples(hosts, st.integers(1, 65535))
invites = st.builds(
    Invite,
    st.lists(addresses, min_size=1, max_size=MAX_ADDRESSES).map(tuple),
    st.binary(min_size=16, max_size=16),
    st.binary(min_size=8, max_size=16),
)
CHATS = [
    lambda code: f"come and play: {code}. See you",
    lambda code: f'eatgrow --join "{code}"',
    lambda code: f"```\n{code}\n```",
    lambda code: f"\u201c*{code.lower()}*\u201d",
    lambda code: "You wrote:\r\n> " + "\r\n> ".join(textwrap.wrap(code, 19)) + "\r\nok",
    lambda code: "\u200b".join(code),
    lambda code: "-\n".join(textwrap.wrap(code, 30)),
    lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),  # full-width letters
    lambda code: f"Invite:{code}and again {code}",
    lambda code: code[:4] + code[4:].replace("0", "O").replace("1", "l"),
]


def problem_of(text):
    with pytest.raises(BadInvite) as raised:
        Invite.parse(text)
    return raised.value.problem


@seed(1)
@settings(max_examples=30, deadline=None)
@given(invites, st.text("EAG12 .>\n\xe9", max_size=20))
def test_an_invite_comes_through_any_chat(invite, talk):
    assert str(invite).isalnum() and str(invite).isascii()
    for chat in CHATS:
        assert Invite.parse(f"{talk} {chat(str(invite))} {talk}") == invite


def test_an_invite_of_this_release_keeps_its_spelling():
    assert CODE == "EAG11Q02C1A012G0000820C20A1G7104GM2RC1M70YR90EDJP6WK5EJ75TGWK"


def test_a_changed_character_is_never_taken_for_another_invite():
    for at in range(len(CODE)):
        changed = CODE[:at] + ("7" if CODE[at] != "7" else "8") + CODE[at + 1 :]
        in_count = at in (4, 5)
        assert problem_of(changed) is InviteProblem.DAMAGED or in_count


def test_an_invite_that_is_cut_short_says_so():
    for length in range(4, len(CODE)):
        assert problem_of(f"here: {CODE[:length]}\u2026 see you there!") is InviteProblem.CUT


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", InviteProblem.MISSING),
        (" " * 100_000, InviteProblem.MISSING),
        (f"> {CODE[:30]}\r\n> {CODE[30:-1]}7", InviteProblem.DAMAGED),
        ("an eagle 1 league away", InviteProblem.MISSING),
        (CODE[7:], InviteProblem.DAMAGED),
        (frame(VERSION + 1, b"whatever it may hold"), InviteProblem.TOO_NEW),
        (f"{CODE} {Invite(HOME.addresses, HOME.fingerprint, bytes(8))}", InviteProblem.SEVERAL),
        ("EAG1ZZ" * 100_000, InviteProblem.DAMAGED),
    ],
    ids=lambda value: value.name if isinstance(value, InviteProblem) else "",
)
def test_each_problem_has_its_code(text, problem):
    assert problem_of(text) is problem


@pytest.mark.parametrize(
    "host",
    [
        *("224.0.0.251", "255.255.255.255", "0.0.0.0", "ff02::1", "::", "::ffff:224.0.0.1"),
        *("3758096385", "0xe0000001", "224.1", "", "a b", "name\x1b[2J"),
    ],
)
def test_an_invite_cannot_name_many_computers_or_none(host):
    assert problem_of(str(Invite(((host, 1),), bytes(16), bytes(8)))) is InviteProblem.DAMAGED


@seed(1)
@settings(max_examples=100, deadline=None)
@given(st.lists(st.sampled_from([b"\0", b"\1", b"\2", b"\4", b"\x10"]) | st.binary(max_size=24)))
def test_any_contents_with_a_good_checksum_are_refused_or_safe(parts):
    try:
        invite = Invite.parse(frame(VERSION, b"".join(parts)[:600]))
    except BadInvite:
        return
    assert all(port and is_one_computer(host) for host, port in invite.addresses)


def test_the_secret_stays_out_of_logs():
    assert "a secret" not in repr(HOME)


def test_the_limits_count_an_ipv6_network_as_one_address():
    assert household("2001:db8::1") == household("2001:db8::ffff:2") != household("2001:db8:0:1::1")


def test_holding_a_network_and_reading_an_invite_load_no_sockets():
    script = "import sys, eatgrow.net.network; sys.exit(len({'qh3', 'socket'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
