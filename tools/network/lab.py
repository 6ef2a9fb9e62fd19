"""Builds small networks. No cable leads out of them, so their packets reach nothing real.

with Lab() as lab:
    lan = lab.lan()
    host, guest = lan.computer(), lan.computer(BAD_LINK)
    host.start(["eatgrow", "--serve", "--listen", host.ipv4])
    with guest.entered():
        ...  # sockets that are made here are the guest's
    guest.cable.cut()
"""

from contextlib import ExitStack
from itertools import count

from tools.network.cable import BAD_LINK, Cable, Conditions
from tools.network.namespace import Namespace, NoNamespaces

__all__ = ["BAD_LINK", "Computer", "Conditions", "Lab", "Lan", "NoNamespaces"]


class Computer(Namespace):
    """The addresses and the cable are those of the first network that it was plugged into."""

    def __init__(self) -> None:
        super().__init__()
        self.ipv4 = self.ipv6 = ""
        self.devices: list[str] = []
        self.bad_cables: list[Cable] = []

    @property
    def cable(self) -> Cable:
        return self.bad_cables[0]


class Lan:
    """A switch. Its computers are numbered from 1, in the order in which they are plugged in."""

    def __init__(self, lab: "Lab", ipv4: str | None, ipv6: str | None) -> None:
        self._lab = lab
        self._ipv4, self._ipv6 = ipv4, ipv6
        self._numbers = count(1)
        self.gateways: list[str] = []  # for the computers that are plugged in from now on
        self._switch = lab.computer()
        self._switch.set("ipv6/conf/default/disable_ipv6", 1)  # A switch says nothing of its own.
        self._switch.ip("link add switch up type bridge mcast_snooping 0")

    def computer(self, conditions: Conditions | None = None) -> Computer:
        computer = self._lab.computer()
        self.plug(computer, conditions)
        return computer

    def plug(self, computer: Computer, conditions: Conditions | None = None) -> tuple[str, str]:
        """Return the computer's IPv4 and IPv6 address here. One that the network lacks is empty."""
        number = next(self._numbers)
        port, device = f"port{number}", f"eth{len(computer.devices)}"
        computer.devices.append(device)
        if conditions is None:
            pair = f"link add {port} type veth peer name {device} netns {computer.path}"
            self._switch.ip(pair, f"link set {port} master switch up")
        else:
            computer.bad_cables.append(Cable(conditions, (self._switch, port), (computer, device)))
            self._switch.ip(f"link set {port} master switch up")
        ipv4 = f"{self._ipv4}.{number}" if self._ipv4 else ""
        ipv6 = f"{self._ipv6}::{number}" if self._ipv6 else ""
        steps = [f"link set {device} up"]
        if ipv4:
            steps.append(f"address add {ipv4}/24 dev {device}")
        if ipv6:
            steps.append(f"address add {ipv6}/64 dev {device} nodad")
        else:
            computer.set(f"ipv6/conf/{device}/disable_ipv6", 1)
        steps += [f"route replace default via {gateway}" for gateway in self.gateways]
        computer.ip(*steps)
        # The kernel may take a second to notice the cable, unless it is asked about the device.
        self._switch.ip(f"link show {port}", "link show switch")
        computer.ip(f"link show {device}")
        if len(computer.devices) == 1:
            computer.ipv4, computer.ipv6 = ipv4, ipv6
        return ipv4, ipv6


class Lab(ExitStack):
    """Leaving it ends every process that was started in it. Raises NoNamespaces."""

    def __init__(self) -> None:
        super().__init__()
        self._numbers = count(1)

    def computer(self) -> Computer:
        """Return a computer that has only loopback."""
        computer = Computer()
        self.callback(computer.close)
        return computer

    def lan(self, ipv4: bool | str = True, ipv6: bool | str = True) -> Lan:
        """Either may give the start of the addresses, such as "10.0.0" or "fd00:7"."""
        number = next(self._numbers)
        prefix = f"192.168.{number}" if ipv4 is True else ipv4 or None
        return Lan(self, prefix, f"fd00:{number}" if ipv6 is True else ipv6 or None)
