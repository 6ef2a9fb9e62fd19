"""Shows each attack's blow at the moment that counts for the own cells, which run ahead.

Otherwise a player who left the marked ground just before it filled would still be hurt.
"""

from typing import NamedTuple

from msgspec import structs

from eatgrow.protocol.bodies import BeastState, HazardState
from eatgrow.protocol.update import Update
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.events import Event, Incident, IncidentKind, Kind, Ref


class Attack(NamedTuple):
    shown: HazardState
    has_struck: bool


class EarlyAttacks:
    def __init__(self) -> None:
        self._attacks: dict[HazardState, Attack] = {}  # by the hazard as the host told of it

    def apply(self, update: Update, time: float, lead: int) -> Update:
        """The own cells are `lead` steps ahead. A blow is moved only once, so no mark jitters."""
        frame, known, self._attacks = update.frame, self._attacks, {}
        if not (frame.hazards or known):
            return update
        events = [each for each in update.events if not _is_blow(each)]
        for told in frame.hazards:
            if not (attack := known.get(told)):
                strikes = min(told.strikes, max(frame.age + 1, told.strikes - lead))
                attack = Attack(structs.replace(told, strikes=strikes), strikes < frame.age)
            if not attack.has_struck and attack.shown.strikes <= frame.age:
                attack = attack._replace(has_struck=True)
                place = Ref(Kind.PLACE, told.end_x, told.end_y, told.radius)
                events.append(Incident(IncidentKind.STRUCK, place, told.kind))
            self._attacks[told] = attack
        frame = structs.replace(
            frame,
            hazards=[each.shown for each in self._attacks.values()],
            beasts=[self._leaping_sooner(each, time) for each in frame.beasts],
        )
        return Update(frame, events, update.food)

    def _leaping_sooner(self, beast: BeastState, time: float) -> BeastState:
        """A leap must end with its blow. A charge may be stopped on its way, and is left alone."""
        hazards = self._attacks if beast.mood is Mood.LEAPING else ()
        if not (told := next((each for each in hazards if each.source == beast.id), None)):
            return beast
        strikes = self._attacks[told].shown.strikes

        def place(x: float, y: float, at: float) -> tuple[float, float]:
            left = _way_left(told.announced, strikes, at)
            share = min(1, left and left / _way_left(told.announced, told.strikes, at))
            return told.x + (x - told.x) * share, told.y + (y - told.y) * share

        x, y = place(beast.x, beast.y, time)
        last_x, last_y = place(beast.last_x, beast.last_y, time - 1)
        return structs.replace(beast, x=x, y=y, last_x=last_x, last_y=last_y)


def _way_left(leaves: int, lands: int, time: float) -> float:
    return max(0, lands - time) / max(1, lands - leaves)


def _is_blow(event: Event) -> bool:
    return isinstance(event, Incident) and event.kind is IncidentKind.STRUCK
