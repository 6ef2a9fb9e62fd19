"""What a frame holds of the contestants who are out of sight."""

from collections.abc import Iterable, Mapping

from eatgrow.protocol.bodies import ContestantState, Identity, PlayerState, TraitsState
from eatgrow.protocol.streaming.messages import SNAPSHOTS_PER_OVERVIEW, STEPS_PER_SNAPSHOT
from eatgrow.protocol.streaming.overview import OUT, RETURNING, size_of
from eatgrow.rules.geometry import Point
from eatgrow.rules.modes.mode import RESPAWN_DELAY

GLIDE_STEPS = SNAPSHOTS_PER_OVERVIEW * STEPS_PER_SNAPSHOT
NO_TRAITS = TraitsState(1, 1, 1, ())


class Unseen:
    """Has every contestant as it would be out of sight, and every person as others see them."""

    def __init__(self, side: float) -> None:
        self.contestants: list[ContestantState] = []
        self.players: dict[int, PlayerState] = {}
        self._middle = Point(side / 2, side / 2)
        self._standings: list[int] = []
        self._goals: dict[int, Point] = {}  # of those who are on the map
        self._arrive_at = self._moved_at = 0  # ages

    def set_cast(self, cast: tuple[Identity, ...]) -> None:
        for who in range(len(self.contestants), len(cast)):
            self._standings.append(OUT)
            self.contestants.append(self._state(who, self._middle))
        people = (each.id for each in cast if each.is_person and each.present)
        self.players = {who: self.players.get(who) or public_player(who) for who in people}

    def set_standings(self, standings: Iterable[tuple[int, int]], age: int) -> None:
        for who, standing in standings:
            if standing != self._standings[who]:
                self._standings[who] = standing
                if not size_of(standing):
                    self._goals.pop(who, None)  # It will come back somewhere else.
                self.contestants[who] = self._state(who, self.contestants[who].centre)
                if who in self.players:
                    returns_at = age + RESPAWN_DELAY if standing == RETURNING else None
                    self.players = self.players | {who: public_player(who, returns_at)}

    def set_places(self, places: Mapping[int, Point], age: int) -> None:
        """Whoever was on the map already glides to the new place."""
        old, self._goals, self._arrive_at = self._goals, dict(places), age + GLIDE_STEPS
        for who in old.keys() ^ places.keys():
            self.contestants[who] = self._state(who, places.get(who, self.contestants[who].centre))

    def lose_sight_of(self, last_seen: ContestantState) -> None:
        who = last_seen.id
        if who in self._goals:
            self._goals[who] = last_seen.centre
        self.contestants[who] = self._state(who, last_seen.centre)

    def move_to(self, age: int) -> None:
        steps = age - self._moved_at
        if steps < STEPS_PER_SNAPSHOT:  # The map is too small to show any finer motion.
            return
        share = min(1, steps / max(1, self._arrive_at - self._moved_at))
        self._moved_at = age
        for who, (x, y) in self._goals.items():
            at = self.contestants[who]
            place = Point(at.x + (x - at.x) * share, at.y + (y - at.y) * share)
            self.contestants[who] = self._state(who, place)

    def _state(self, who: int, place: Point) -> ContestantState:
        size, is_located = size_of(self._standings[who]), who in self._goals
        return ContestantState(who, *place, size**2, [], False, False, None, size, is_located)


def public_player(who: int, returns_at: int | None = None) -> PlayerState:
    return PlayerState(who, 0, 0, {}, {}, NO_TRAITS, None, returns_at, [])
