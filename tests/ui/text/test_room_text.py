import pytest

from eatgrow.host.rival_names import MORE_NAMES, RIVAL_NAMES
from eatgrow.net.invite import InviteProblem
from eatgrow.net.router import RouterState
from eatgrow.net.udp import ListenProblem
from eatgrow.profile.party import NICKNAMES
from eatgrow.protocol.online.link import Goodbye
from eatgrow.rules.modes.league import REGULARS
from eatgrow.ui.text import room_text
from eatgrow.ui.text.invite_text import INVITE_PROBLEMS
from eatgrow.ui.text.room_text import STAND_INS

# These are only worded. Nothing is sent to them.
PRIVATE, IPV6, PUBLIC = ("192.168.1.5", 1), ("2a00::5", 1), ("play.example", 1)


def test_every_problem_has_its_words():
    assert set(room_text.GOODBYES) == set(Goodbye)
    assert set(room_text.ROUTER_ADVICE) == set(RouterState)
    assert set(room_text.CANNOT_LISTEN) == set(ListenProblem)
    assert set(INVITE_PROBLEMS) == set(InviteProblem)


@pytest.mark.parametrize(
    ("addresses", "to_host", "to_guest"),
    [
        ([PRIVATE], "Only people on your network", "only on the host's own network"),
        ([IPV6, PRIVATE], "maybe friends with IPv6", "only over IPv6"),
        ([PUBLIC, PRIVATE], "Friends anywhere", "a firewall is in the way"),
    ],
)
def test_the_addresses_decide_what_is_said(addresses, to_host, to_guest):
    assert to_host in room_text.reach_text(addresses, RouterState.CLOSED, False)[0]
    assert to_guest in room_text.refusal(Goodbye.NO_ANSWER, addresses, is_nearby=False).text


def test_what_the_router_has_opened_widens_who_can_join():
    assert "anywhere" in room_text.reach_text([PRIVATE], RouterState.OPEN, False)[0]
    assert "who have IPv6" in room_text.reach_text([IPV6], RouterState.BEHIND_NAT, True)[0]


def test_no_bot_has_a_name_that_is_lent_to_a_person():
    assert not {*STAND_INS, *NICKNAMES} & {*RIVAL_NAMES, *MORE_NAMES, *REGULARS.values()}
