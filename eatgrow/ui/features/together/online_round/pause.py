"""The pause of an online round, which stops nobody."""

from collections.abc import Callable
from functools import partial

from eatgrow.client.online.session import Session
from eatgrow.client.source import LiveSource
from eatgrow.protocol.online.room_state import Phase
from eatgrow.ui.features.together.online.knocks import SCREEN_FOOT, KnockBar
from eatgrow.ui.features.together.online_round.exits import OnlineExits
from eatgrow.ui.features.together.online_round.score_rows import places_in
from eatgrow.ui.hud.clock import time_left
from eatgrow.ui.render.items import centred
from eatgrow.ui.rounds.popups import Choice, PausePopup
from eatgrow.ui.text.formats import ordinal
from eatgrow.ui.widgets.controls import Action, UiContext
from eatgrow.ui.widgets.tables import Table

RESUME_Y, ROWS_Y, LEAVE_Y = 394, (491, 576), 672


def watch_or_play(session: Session) -> Choice:
    if any(member.watching for member in session.own):
        return Choice("play", "Play", partial(session.set_watching, False))
    return Choice("watch", "Watch", partial(session.set_watching, True))


class OnlinePause(PausePopup):
    def __init__(
        self,
        context: UiContext,
        session: Session,
        source: LiveSource,
        note: Callable[[], str],
        resume: Action,
        exits: OnlineExits,
    ) -> None:
        super().__init__(context, "Menu", note, resume)
        self._session, self._source, self._resume = session, source, resume
        self._table = Table(self, self._figures(), centred(0, 278, 460, 108))
        is_playing = bool(session.room and session.room.phase is Phase.PLAYING)
        first = Choice("resume", "Resume" if is_playing else "Back", resume)
        other = self._resuming(watch_or_play(session))
        if is_playing and other.name == "play":  # A watcher was told to come here to play.
            first, other = other, first._replace(label="Watch On")
        self.add_choice(first.name, first.label, "green", RESUME_Y, first.action)
        choices = [
            Choice("people", "People", exits.room),
            Choice("settings", "Settings", exits.settings),
            other,
        ]
        if session.is_host and is_playing:
            choices.append(self._resuming(Choice("end_round", "End Round", session.end_round)))
        for index, (name, label, action) in enumerate(choices):
            x = 0 if (index, len(choices)) == (2, 3) else 236 * (index % 2 - 0.5)
            self.add_choice(name, label, "orange", centred(x, ROWS_Y[index // 2], 224, 74), action)
        self.add_choice("leave", "Leave", "blue", centred(0, LEAVE_Y, 300, 82), exits.leave)
        self._knocks = KnockBar(self, session, SCREEN_FOOT)

    def refresh(self, seconds: float) -> None:
        super().refresh(seconds)
        self._knocks.refresh(seconds)
        for label, (_, value) in zip(self._table.values, self._figures(), strict=True):
            label.set_text(value)

    def _resuming(self, choice: Choice) -> Choice:
        def act() -> None:
            self._resume()
            choice.action()

        return choice._replace(action=act)

    def _figures(self) -> list[tuple[str, str]]:
        session, frame = self._session, self._source.frame
        places = places_in(frame) if self._source.spec.contest.has_places else {}
        own = [ordinal(places[seat]) for seat in self._source.seats if seat in places]
        delay = None if session.computer is None else session.delays.get(session.computer)
        figures = [
            ("Time left", time_left(frame)),
            ("Delay", "" if delay is None else f"{delay} ms"),
        ]
        return [("Place", ", ".join(own) or "Watching"), *figures] if places else figures
