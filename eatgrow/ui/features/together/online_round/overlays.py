"""All that lies over the field of an online round, beside what any other round has."""

import math

from eatgrow.client.online.connection import Connection
from eatgrow.client.online.session import Session
from eatgrow.protocol.online.room_state import Member
from eatgrow.ui.features.together.online_round.live_scores import LiveScores
from eatgrow.ui.features.together.online_round.notices import NoticeLine, changes_between
from eatgrow.ui.features.together.online_round.score_rows import SLOW_DELAY
from eatgrow.ui.features.together.party_play import COUNTDOWN_Y
from eatgrow.ui.hud.places import EDGE, HEADLINE_TOP
from eatgrow.ui.hud.ranking import WIDTH as RANKING_WIDTH
from eatgrow.ui.hud.strip import Strip
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.countdown import Countdown
from eatgrow.ui.stage import Screen

BANNER, BANNER_HEIGHT = TextStyle(22, tracking=0), 42
LINES_X = 300  # clear of the touch buttons
STALL_SECONDS = 0.5  # A round that has stood still for this long is called slow.
SLOW_SIGN_SECONDS = 2  # The sign stays for this long, so that it does not flicker.


class Overlays:
    def __init__(self, screen: Screen, session: Session) -> None:
        self._stage, self._session = screen.stage, session
        self.countdown = Countdown(screen, screen.stage.mixer)
        self.notices = NoticeLine(screen)
        self.slow_sign = NoticeLine(screen)
        self.scores = LiveScores(screen, session)
        # It is the popups' child, so that it can be read while one is open.
        self.banner = Strip(screen.stage.popups, BANNER, BANNER_HEIGHT)
        self.banner.setZValue(2)
        self._members: tuple[Member, ...] = session.room.members if session.room else ()
        self._age, self._still_for, self._slow_for = 0, 0.0, 0.0

    def lay_out(self, width: float, parts: int) -> None:
        """`parts` is the number of views that share the window."""
        self.countdown.setPos(width / 2, COUNTDOWN_Y[parts])
        self.scores.setX(width / 2)
        self.banner.set_widest(width - 2 * (EDGE + RANKING_WIDTH))
        foot = HEIGHT / 2 if parts > 2 else HEIGHT
        lines = (foot - 30, foot - 70) if parts > 1 else (HEADLINE_TOP + 57, HEADLINE_TOP + 17)
        x = width / 4 if parts > 1 else LINES_X
        self.notices.setPos(x, lines[0])
        self.slow_sign.setPos(x, lines[1])

    def show_news(self, seconds: float, age: int | None) -> None:
        """`age` is that of the round, if it should be moving on."""
        session = self._session
        if session.room and session.computer is not None and session.room.members != self._members:
            for text in changes_between(self._members, session.room.members, session.computer):
                self.notices.say(text)
            self._members = session.room.members
        self._still_for = self._still_for + seconds if age == self._age else 0
        self._age = age or 0
        delay = 0 if session.computer is None else session.delays.get(session.computer, 0)
        is_slow = delay >= SLOW_DELAY or self._still_for >= STALL_SECONDS
        self._slow_for = SLOW_SIGN_SECONDS if is_slow else self._slow_for - seconds
        if session.stage is not Connection.CONNECTED:  # The banner says more than the sign would.
            self._still_for = self._slow_for = 0
        shows = self._slow_for > 0 and age is not None
        self.slow_sign.show_line("Slow connection" * shows, "weak_signal")
        self.notices.tick(seconds)

    def hush(self) -> None:
        self.countdown.hush()
        self.notices.hush()
        self.scores.hush()

    def show_banner(self, seconds: float, usual: str) -> None:
        session = self._session
        if session.stage is Connection.RECONNECTING:
            left = max(1, math.ceil(session.seconds_to_return))
            usual = f"Reconnecting. Your place is kept for {left} more second{'s' * (left > 1)}"
        self.banner.set_text(usual)
        if usual:
            covered = self._stage.popups.covering
            self.banner.setY(HEIGHT - BANNER_HEIGHT / 2 - 3 if covered else HEIGHT / 4)
            self.banner.pop(seconds, self._stage.motion.reduced)
