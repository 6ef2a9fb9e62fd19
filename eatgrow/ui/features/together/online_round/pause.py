"""The pause of an online round, which stops nobody."""

from collections.abc import Callable, Mapping
from functools import partial

from eatgrow.client.online.session import Session
from eatgrow.client.source import LiveSource
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.online.room_state import Phase
from eatgrow.ui.features.together.online.knocks import SCREEN_FOOT, KnockBar
from eatgrow.ui.features.together.online_round.exits import OnlineExits
from eatgrow.ui.features.together.online_round.score_rows import places_in
from eatgrow.ui.hud.clock import time_left
from eatgrow.ui.render.items import centred
from eatgrow.ui.rounds.evolve.build_list import Builds
from eatgrow.ui.rounds.popups import Choice, PausePopup
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.formats import ordinal
from eatgrow.ui.text.mutation_text import ButtonNames
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.popup import BUTTON_HEIGHT, BUTTON_WIDTH
from eatgrow.ui.widgets.tables import Table

RESUME_Y, ROWS_Y, LEAVE_Y = 394, (491, 576), 672


def watch_or_play(session: Session) -> Choice:
    if any(member.watching for member in session.own):
        return Choice("play", "Play", partial(session.set_watching, False))
    return Choice("watch", "Watch", partial(session.set_watching, True))


class OnlinePause(PausePopup):
    def __init__(
        self,
        stage: Stage,
        session: Session,
        source: LiveSource,
        note: Callable[[], str],
        resume: Action,
        exits: OnlineExits,
        buttons: Mapping[int, ButtonNames],
    ) -> None:
        contest = source.spec.contest
        super().__init__(stage.context, "Menu", note, resume, wide=isinstance(contest, Evolve))
        self._session, self._source, self._resume = session, source, resume
        self._table = Table(
            self, self._figures(), centred(self.middle, 278, 450 if self.wide else 460, 108)
        )
        is_playing = bool(session.room and session.room.phase is Phase.PLAYING)
        first = Choice("resume", "Resume" if is_playing else "Back", resume)
        other = self._resuming(watch_or_play(session))
        # Nobody can take a seat in a run of Evolve, so none is offered or given up by mistake.
        may_switch = not (is_playing and isinstance(contest, Evolve))
        if (
            is_playing and may_switch and other.name == "play"
        ):  # A watcher was told to come here to play.
            first, other = other, first._replace(label="Watch On")
        self.add_choice(
            first.name,
            first.label,
            "green",
            centred(self.middle, RESUME_Y, BUTTON_WIDTH, BUTTON_HEIGHT),
            first.action,
        )
        choices = [
            Choice("people", "People", exits.room),
            Choice("settings", "Settings", exits.settings),
            *[other] * may_switch,
        ]
        if session.is_host and is_playing:
            choices.append(self._resuming(Choice("end_round", "End Round", session.end_round)))
        for index, (name, label, action) in enumerate(choices):
            x = 0 if (index, len(choices)) == (2, 3) else 236 * (index % 2 - 0.5)
            self.add_choice(
                name, label, "orange", centred(self.middle + x, ROWS_Y[index // 2], 224, 74), action
            )
        self.add_choice(
            "leave", "Leave", "blue", centred(self.middle, LEAVE_Y, 300, 82), exits.leave
        )
        if isinstance(contest, Evolve):
            seat = min(source.seats, default=0)
            Builds(self, stage.light_palette, source.frame, contest.pool, buttons, first_seat=seat)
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
            ("Score", f"{frame.journey.score:,}")
            if frame.journey
            else ("Time left", time_left(frame)),
            ("Delay", "" if delay is None else f"{delay} ms"),
        ]
        return [("Place", ", ".join(own) or "Watching"), *figures] if places else figures
