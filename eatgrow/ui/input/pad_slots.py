"""Which gamepad is which. A slot is a player's seat in a match, and keeps their name and colour."""

from collections.abc import Hashable, Sequence
from typing import Generic, Protocol, TypeVar

SLOTS = tuple(f"pad{number}" for number in range(1, 5))


class Slotted(Protocol):
    slot: str
    identity: Hashable  # equal for two pads that cannot be told apart


AnyPad = TypeVar("AnyPad", bound=Slotted)


class PadSlots(Generic[AnyPad]):
    """A pad that comes back gets its own slot, and any pad may fill a seat that is empty."""

    def __init__(self) -> None:
        self.pads: dict[str, AnyPad] = {}
        self.seats: Sequence[str] = ()  # the slots of the match that is on screen
        self._owners: dict[str, Hashable] = {}
        self._mixed_up: set[str] = set()  # seats whose pads are alike, and were away together

    @property
    def full(self) -> bool:
        return len(self.pads) == len(SLOTS)

    @property
    def empty_seats(self) -> list[str]:
        return [slot for slot in self.seats if slot not in self.pads]

    @property
    def seats_in_doubt(self) -> list[str]:
        """The seats whose pads may be swapped. The next such pad to be pressed takes the first."""
        return [] if self.empty_seats else [slot for slot in self.seats if slot in self._mixed_up]

    def add(self, pad: AnyPad) -> None:
        """Give a pad a slot. Its old slot is taken back from a pad that nobody has used yet."""
        own = [
            slot
            for slot in SLOTS
            if self._owners.get(slot) == pad.identity
            and (slot not in self.pads or self.pads[slot].identity != pad.identity)
        ]
        own_seats = [slot for slot in self.seats if slot in own]
        if len(own_seats) > 1:
            self._mixed_up.update(own_seats)
        free = sorted(set(SLOTS) - self.pads.keys(), key=lambda slot: (slot in self._owners, slot))
        slot = (own_seats or self.empty_seats or own or free)[0]
        stand_in = self.pads.get(slot)
        self._put(pad, slot)
        self._owners.setdefault(slot, pad.identity)
        if stand_in:
            self.add(stand_in)

    def remove(self, pad: AnyPad) -> None:
        del self.pads[pad.slot]

    def claim_seat(self, pad: AnyPad) -> bool:
        """Call this for each press. Return True if the press took a seat, and so is used up."""
        doubted = self.seats_in_doubt
        if claims := pad.slot in doubted:
            first, *others = (slot for slot in doubted if self.pads[slot].identity == pad.identity)
            self._move(pad, first)
            self._mixed_up -= {first, *others} if len(others) == 1 else {first}
        elif claims := pad.slot not in self.seats and bool(self.empty_seats):
            self._move(pad, self.empty_seats[0])
        self._owners[pad.slot] = pad.identity
        return claims

    def settle(self) -> None:
        """Play has gone on, so everyone keeps the pad that they have."""
        self._mixed_up.clear()
        self._owners |= {slot: pad.identity for slot, pad in self.pads.items()}

    def _move(self, pad: AnyPad, slot: str) -> None:
        self.remove(pad)
        if other := self.pads.get(slot):
            self._put(other, pad.slot)
        self._put(pad, slot)

    def _put(self, pad: AnyPad, slot: str) -> None:
        pad.slot, self.pads[slot] = slot, pad
