"""Sends the emotes and pings of the people here, and shows those that the room passes on."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QPointF
from shiboken6 import delete

from eatgrow.client.online.session import Session
from eatgrow.protocol.online.room_state import ROOM_PEOPLE, Member
from eatgrow.rules.geometry import Point
from eatgrow.ui.features.together.online_round.emotes import EMOTE_OF_ACTION, EMOTES, PING, Gesture
from eatgrow.ui.features.together.online_round.notices import NoticeLine
from eatgrow.ui.features.together.online_round.picker import Picker
from eatgrow.ui.features.together.online_round.signal_layer import SignalLayer
from eatgrow.ui.rounds.play import Play

PING_AHEAD = 220  # world units beyond the edge of a cell


class Signalling:
    """It lasts as long as the views of a `Play`. Each person is named by their device."""

    def __init__(
        self, session: Session, play: Play, members: Mapping[str, int], notices: NoticeLine
    ) -> None:
        """`members` gives the id of each device's person, in the order of the views."""
        self._session, self._play, self._members, self._notices = session, play, members, notices
        self._views = dict(zip(members, play.views, strict=True))
        minimap = play.instruments.minimap
        self.layers = {each: SignalLayer(view, minimap) for each, view in self._views.items()}
        self._pickers: dict[str, tuple[Picker, Point]] = {}  # with the place of a ping
        frame, spec = play.source.frame, play.source.spec
        has_team = any(spec.level or frame.cast[s.id].team is not None for s in play.seats.values())
        self.choices = [*[PING] * has_team, *EMOTES.values()]

    def press(self, device: str, action: str | None, pointer: QPointF | None) -> None:
        if device not in self._members:
            return
        if action != "emote":
            self._send(device, action, self._place_for(device, pointer))
        elif device in self._pickers:
            self._pickers[device][0].move_on()
            self._play.stage.context.click()
        else:
            picker = Picker(self.layers[device], self.choices)
            self._pickers[device] = picker, self._place_for(device, pointer)
            self._play.stage.context.click()

    def show_emote(self, member: Member, gesture: Gesture) -> bool:
        """Someone who is not in view gets a line, unless there is a crowd. Returns if it shows."""
        seat, room = member.seat, self._session.room
        seen = [
            layer.show_emote(seat, gesture) for layer in self.layers.values() if seat is not None
        ]
        is_own = member.computer == self._session.computer
        if said := not any(seen) and (is_own or bool(room and len(room.members) <= ROOM_PEOPLE)):
            self._notices.say(f"{member.person.name} {gesture.deed}", gesture.art)
        return said or any(seen)

    def show_ping(self, member: Member, place: Point) -> bool:
        """People at one computer may be on different teams. Returns whether it shows."""
        cast, seat = self._play.source.frame.cast, member.seat
        if seat is None or seat >= len(cast):
            return False
        mates = [d for d, view in self._views.items() if cast[view.viewer].team == cast[seat].team]
        for device in mates:
            self.layers[device].show_ping(seat, place)
        return bool(mates)

    def tick(self, seconds: float) -> None:
        for layer in self.layers.values():
            layer.tick(seconds)
        for device, (picker, place) in list(self._pickers.items()):
            picker.left -= seconds
            self.layers[device].stand_over(self._views[device].viewer, picker)
            if picker.left <= 0:
                self._send(device, picker.choice and picker.choice.action, place)
                delete(self._pickers.pop(device)[0])

    def hush(self) -> None:
        """Ends everything, so that nothing stands frozen behind the results."""
        while self._pickers:
            delete(self._pickers.popitem()[1][0])
        self.tick(math.inf)

    def _send(self, device: str, action: str | None, place: Point) -> None:
        if action in EMOTE_OF_ACTION:
            self._session.emote(self._members[device], EMOTE_OF_ACTION[action])
        elif action == PING.action and PING in self.choices:
            self._session.ping(self._members[device], place)

    def _place_for(self, device: str, pointer: QPointF | None) -> Point:
        """A ping marks the place under the pointer, or else one where the person is heading."""
        field, seat = self._views[device].field_view, self._play.seats.get(device)
        reach = PING_AHEAD + field.viewpoint.contestant.size
        ahead = (
            field.viewpoint.viewer_place() + QPointF(*(seat.heading if seat else (0, 0))) * reach
        )
        place = ahead if pointer is None else field.mapFromScene(pointer)
        return Point(place.x(), place.y())
