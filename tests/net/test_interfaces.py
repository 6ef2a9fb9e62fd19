from ipaddress import ip_interface

import ifaddr
import pytest

from eatgrow.net import interfaces
from eatgrow.net.interfaces import invite_addresses, local_addresses

LOOPBACK = "127.0.0.1/8 ::1/128"


@pytest.fixture
def computer_with(monkeypatch, tmp_path):
    def adapter(index, name, addresses):
        ips = [
            ifaddr.IP(str(a.ip) if a.version == 4 else (str(a.ip), 0, 0), a.network.prefixlen, name)
            for a in map(ip_interface, addresses.split())
        ]
        return ifaddr.Adapter(name, name, ips, index)

    def computer_with(ipv6_table="", **adapters):
        listed = [adapter(n, *each) for n, each in enumerate({"lo": LOOPBACK, **adapters}.items())]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
        (tmp_path / "if_inet6").write_text(ipv6_table)
        monkeypatch.setattr(interfaces, "LINUX_IPV6_TABLE", tmp_path / "if_inet6")

    return computer_with


def test_an_invite_leaves_out_what_no_guest_can_reach(computer_with):
    computer_with(docker0="172.17.0.1/16", eth1="169.254.3.4/16", eth0="192.168.1.5/24 fe80::5/64")
    assert invite_addresses() == ["192.168.1.5"]


def test_hundreds_of_containers_do_not_hide_the_real_network(computer_with):
    computer_with(**{f"veth{n}": "fe80::1/64" for n in range(600)}, eth0="192.168.1.5/24")
    assert len(local_addresses()) == interfaces.MOST_ADDRESSES
    assert invite_addresses() == ["192.168.1.5"]


def test_a_public_address_comes_first_and_neither_family_is_crowded_out(computer_with):
    many = " ".join(f"3000:{n}::5/64" for n in range(1, 6))
    computer_with(eth0=f"192.168.1.5/24 fd00::5/64 {many}")
    assert invite_addresses() == ["3000:1::5", "192.168.1.5", "3000:2::5", "3000:3::5"]
    assert invite_addresses("0.0.0.0") == ["192.168.1.5"]


def test_of_two_addresses_in_a_network_the_lasting_one_is_given(computer_with):
    temporary = "30000000000000000000000000000009 02 40 00 01 eth0"
    computer_with(temporary, eth0="3000::9/64 3000::5/128")
    assert invite_addresses() == ["3000::5"]
    assert [str(address.network) for address in local_addresses("3000::9")] == ["3000::/64"]


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [({}, "127.0.0.1"), ({"eth0": "169.254.3.4/16 fe80::5/64"}, "169.254.3.4")],
)
def test_a_computer_without_a_network_still_has_an_invite(computer_with, adapters, expected):
    computer_with(**adapters)
    assert invite_addresses() == [expected]


@pytest.mark.parametrize("listen", ["10.0.0.5", "127.0.0.2", "::1"])
def test_a_room_that_listens_in_one_place_has_only_that_address(computer_with, listen):
    computer_with(eth0="192.168.1.5/24", eth1="10.0.0.5/8")
    assert invite_addresses(listen) == [listen]
    assert [str(address.ip) for address in local_addresses(listen)] == [listen]
