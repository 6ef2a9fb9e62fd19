"""The view of someone who has no seat, and follows whomever they like."""

from eatgrow.client.online.session import Session
from eatgrow.client.remote.source import RemoteSource
from eatgrow.rules.events import Event
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.rounds.solo_play import SoloPlay
from eatgrow.ui.stage import Screen


class Watching(SoloPlay):
    """It asks the host for another view, and cuts to it only once that view has arrived."""

    def __init__(
        self, screen: Screen, session: Session, source: RemoteSource, stepper: Stepper
    ) -> None:
        super().__init__(screen, source, stepper, source.watched or 0, player_input=None)
        self._session, self._remote = session, source
        self._asked: int | None = None
        frame = source.frame
        people = (each.id for each in frame.ranking() if each.alive and each.id in frame.players)
        self.follow(next(people, self.view.viewer))

    def follow(self, contestant: int) -> None:
        if contestant != self._asked:
            self._asked = contestant
            self._remote.watch(contestant)

    def follow_neighbour(self, step: int) -> None:
        """It goes on from the latest wish, so that quick presses are not lost on a slow link."""
        self.follow(
            self.view.neighbour_of(self.view.viewer if self._asked is None else self._asked, step)
        )

    def follow_the_living(self, eater: int | str | None) -> None:
        """A person who will soon be back is waited for."""
        player = self.source.frame.players.get(self.view.viewer)
        if self._asked is None and not (player and player.returns_at):
            super().follow_the_living(eater)

    def show_step(self, events: list[Event]) -> None:
        if (watched := self._remote.watched) is not None and watched != self.view.viewer:
            self.view.cut_to(watched)
        if self._asked == watched:
            self._asked = None
        super().show_step(events)

    def advice(self, pause: str) -> str:
        if self.source.frame.journey:  # A run of Evolve takes no latecomers.
            return ""
        if any(member.watching for member in self._session.own):
            return f", or press {pause} and choose Play"
        return ". You play in the next round"
