"""The results of an online round, of a match or of a level, and what the room awaits next."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from shiboken6 import delete

from eatgrow.client.online.session import Session
from eatgrow.protocol.match import Match, Standing
from eatgrow.protocol.online.room_state import Emote, Member
from eatgrow.protocol.spec import RoundSpec
from eatgrow.ui.features.together import match_text
from eatgrow.ui.features.together.ceremony import match_podium, medallists_of
from eatgrow.ui.features.together.online.knocks import SCREEN_FOOT, KnockBar
from eatgrow.ui.features.together.online_round.emotes import (
    EMOTE_OF_ACTION,
    EMOTES,
    Bubble,
    Gesture,
)
from eatgrow.ui.features.together.online_round.exits import OnlineExits
from eatgrow.ui.features.together.online_round.score_rows import match_rows, round_rows
from eatgrow.ui.features.together.online_round.score_table import ScoreTable, pages_of
from eatgrow.ui.features.together.scoreboard import HEADLINE
from eatgrow.ui.render import theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Group, centred, full_rect
from eatgrow.ui.rounds.level_result import LevelResult, level_title
from eatgrow.ui.rounds.podium import Podium
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.result_text import loss_text
from eatgrow.ui.widgets.buttons import ArtButton, PillButton
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.focus import MENU_KEYS
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import BUILD_STEP, Popup

TABLE = QRectF(-460, 236, 920, 348)
# The podium is drawn smaller than elsewhere, to leave room for the line under it.
STAGE, STAGE_TOP, STAGE_SCALE = QRectF(-504, 0, 1008, 424), 192, 0.92
HEADLINE_BOX = centred(0, 212, 800, 44)
ROW_WIDTH, WIDEST_BUTTON = 920, 300
LEADING_SIDES, MOST_OF_A_SIDE = 3, 2  # on the podium, beside the people at this computer
WHOLE_PODIUM = 5  # So few people all have a step.
REFRESH_SECONDS = 0.2


def awaited(session: Session) -> str:
    """Returns a sentence that says what comes next, and what it is waiting for."""
    assert session.room and session.match
    what = "match" if session.match.over and session.match.contest.has_places else "round"
    if (seconds := session.next_in) is not None:
        return f"The next {what} starts in {max(1, math.ceil(seconds))}"
    if session.is_host:
        return "Everyone is waiting for you" if len(session.own) < len(session.room.members) else ""
    host = next((each.person.name for each in session.room.members if each.is_host), "the host")
    return f"Waiting for {host} to start the next {what}"


def on_podium(match: Match, own: set[int | None]) -> list[Standing]:
    """Returns the leading sides, each with a few of its people, and all at this computer."""
    took_part = {number for finishes in match.played.values() for number in finishes} - match.gone
    standings: list[Standing] = []
    all_fit = len(took_part) <= WHOLE_PODIUM
    for side in match.standings():
        numbers = sorted(took_part.intersection(side.numbers), key=lambda n: (n not in own, n))
        ours = sum(number in own for number in numbers)
        if (numbers or not side.numbers) and (all_fit or len(standings) < LEADING_SIDES or ours):
            shown = numbers if all_fit else numbers[: max(ours, MOST_OF_A_SIDE)]
            standings.append(side._replace(numbers=shown))
    return standings


class OnlineResults(Popup):
    """A match or a level ends on its ceremony, and a button turns that to the scoreboard."""

    wide = animated = needs_answer = reopens = True
    line_y, buttons_y, button_height = 611, 682, 76
    has_scores = True

    def __init__(
        self, stage: Stage, session: Session, spec: RoundSpec, exits: OnlineExits, menu: Action
    ) -> None:
        assert session.match
        self._stage, self._session, self._match = stage, session, session.match
        match, numbers = session.match, {member.number for member in session.own}
        outcomes = sorted(session.outcomes.items(), key=lambda each: each[0] not in numbers)
        self._outcome = replace(outcomes[0][1], spec=spec)
        title, self._headline = self._headings(watched=outcomes[0][0] not in numbers)
        super().__init__(stage.context, title, on_dismiss=menu)
        self._has_ceremony = bool(match.over or spec.level)
        has_podium = spec.contest.has_places and match.over
        self._standings = on_podium(match, numbers) if has_podium else []
        self._ceremony, self._scores = Group(self), Group(self)
        self._scores.setVisible(self.has_scores and not self._has_ceremony)
        self.podium: Podium | None = None
        self._level: LevelResult | None = None
        self._page, self._since_read = 0, math.inf
        self.bubbles: dict[int, Bubble] = {}  # by the member's id
        Label(self._scores, self._headline, HEADLINE, HEADLINE_BOX)
        self.table = ScoreTable(self._scores, TABLE, stage.light_palette, theme.SOFT_INK)
        self._awaited = Label(self, "", theme.POPUP_SMALL, centred(0, self.line_y, 500, 30))
        self._add_buttons(exits)
        self._add_small_buttons()
        self._knocks = KnockBar(self, session, SCREEN_FOOT)

    def build(self) -> Job:
        if self._outcome.spec.level:
            cast = self._session.round.frame.cast if self._session.round else ()
            stayed = sum(each.is_person and each.present for each in cast)
            ending = loss_text(self._outcome, stayed) if self._outcome.loss else "The host ended it"
            self._level = LevelResult(self._ceremony, self._stage, self._outcome, None, ending)
            self._level.setY(50)
        elif self._standings:
            parts = self._match, self._standings, self._headline, STAGE, self._ceremony
            self.podium = match_podium(self._stage, *parts)
            self.podium.setScale(STAGE_SCALE)
            self.podium.setY(STAGE_TOP)
        yield BUILD_STEP

    def refresh(self, seconds: float) -> None:
        self._knocks.refresh(seconds)
        self._since_read += seconds
        if self._since_read >= REFRESH_SECONDS and self._session.outcomes:
            self._read()
        if self.podium:
            self.podium.tick(seconds)
        for member, bubble in list(self.bubbles.items()):
            bubble.tick(seconds, self.context.motion.reduced, 0.7)
            if bubble.left <= 0:
                delete(self.bubbles.pop(member))
        moving = self._level.tick(seconds) if self._level else self.podium and self.podium.moving
        self.animated = bool(moving or self.bubbles)

    def show_emote(self, member: Member, gesture: Gesture) -> bool:
        """Returns False if that person is not on show."""
        if (place := self._head_of(member)) is None:
            return False
        if old := self.bubbles.pop(member.id, None):
            delete(old)
        bubble = self.bubbles[member.id] = Bubble(self, gesture)
        bubble.setPos(place)
        bubble.setZValue(2)
        self.refresh(0)
        return True

    def catch_key(self, stroke: KeyStroke) -> bool:
        """Takes the keys of the emotes, unless they also work the popup, as an arrow does."""
        if MENU_KEYS.find(stroke) == Qt.Key.Key_Space:
            return True  # A host who is still splitting would start the next round for everyone.
        action = self._stage.keys.action_of(stroke)
        if caught := action in EMOTE_OF_ACTION and stroke.writes:
            self._emote(EMOTE_OF_ACTION[action or ""])
        return caught

    def step_wheel(self, step: int) -> None:
        if self._scores.isVisible():
            self._page += step
            self._read()

    def _headings(self, watched: bool) -> tuple[str, str]:
        """Returns the title, and the line under it."""
        match, outcome = self._match, self._outcome
        if level := outcome.spec.level:
            return "Level Complete!" if watched and outcome.won else level_title(
                outcome
            ), level.name
        if match.over:
            return match_text.verdict(match), match_text.summary(match, outcome.played_to_end)
        title = f"Round {len(match.played)} of {match.rounds}"
        return title, match_text.round_winner(match, outcome)

    def _read(self) -> None:
        session, self._since_read = self._session, 0
        pages = pages_of(match_rows(session) if self._standings else round_rows(session))
        self._page %= len(pages)
        if self._scores.isVisible():
            self.table.show_rows(pages[self._page])
        self._pager.setVisible(len(pages) > 1)
        self._page_number.set_text(f"{self._page + 1} / {len(pages)}")
        self._awaited.set_text(awaited(session))

    def _head_of(self, member: Member) -> QPointF | None:
        if self._scores.isVisible():
            items = (each for each in self.table.items if each.row and each.row.member == member.id)
            return next((QPointF(each.cell_x, each.box.center().y() - 6) for each in items), None)
        cells = medallists_of(self.podium, self._standings) if self.podium else {}
        if member.number is not None and (cell := cells.get(member.number)):
            return self.mapFromItem(cell, QPointF(0, 0.8 * full_rect(cell).top()))
        is_shown = member in self._session.own or not self._match.contest.has_places
        return QPointF(-400, self.line_y - 30) if is_shown else None

    def _emote(self, emote: Emote) -> None:
        for member in self._session.own[:1]:
            self._session.emote(member.id, emote)

    def _turn_over(self) -> None:
        self._ceremony.setVisible(shows_scores := self._scores.isVisible())
        self._scores.setVisible(not shows_scores)
        self._turn.set_text(
            ("Podium" if self.podium else "Stars") if not shows_scores else "Scores"
        )
        while self.bubbles:
            delete(self.bubbles.popitem()[1])
        self._read()

    def _choices(self, exits: OnlineExits) -> list[tuple[Choice, str]]:
        """The host's choices leave the popup open, as the room's answer replaces it."""
        session = self._session
        people = Choice("people", "People", partial(self.leave, exits.room)), "orange"
        scores = Choice("scores", "Scores", self._turn_over), "teal"
        turn = [scores] * (self._has_ceremony and self.has_scores)
        if not session.is_host:
            return [
                *turn,
                people,
                (Choice("leave", "Leave", partial(self.leave, exits.leave)), "blue"),
            ]
        back = Choice("back_to_room", "Back to Room", session.to_lobby)
        onward = Choice("rematch", "Rematch", session.start)
        if self._outcome.spec.level and not self._outcome.won:
            onward = Choice("try_again", "Try Again", session.start)
        elif not self._match.contest.has_places:
            onward = Choice("play_again", "Play Again", session.start)
            if next_level := exits.next_level():
                onward = Choice("next_level", "Next Level", next_level)
        elif not self._match.over:
            onward = Choice("next_round", "Next Round", session.start)
            back = Choice("end_match", "End Match", session.end_match)
        return [(onward, "green"), *turn, people, (back, "blue")]

    def _add_buttons(self, exits: OnlineExits) -> None:
        choices = self._choices(exits)
        pitch = min(WIDEST_BUTTON, ROW_WIDTH / len(choices))
        for index, ((name, label, action), color) in enumerate(choices):
            box = centred(
                pitch * (index - (len(choices) - 1) / 2),
                self.buttons_y,
                pitch - 12,
                self.button_height,
            )
            button = PillButton(self, name, label, box, color).on_click(partial(self._act, action))
            self.default_button = self.default_button or button
            if name == "scores":
                self._turn = button

    def _act(self, action: Action) -> None:
        """The focus moves on from Let In to these buttons, where a second press would land."""
        if not self._knocks.has_just_gone:
            action()

    def _add_small_buttons(self) -> None:
        for index, (emote, gesture) in enumerate(EMOTES.items()):
            box = centred(-436 + 50 * index, self.line_y, 46, 46)
            button = ArtButton(self, gesture.action, gesture.name, box, gesture.art)
            button.on_click(partial(self._emote, emote))
        self._pager = pager = Group(self._scores)
        self._page_number = Label(pager, "", theme.POPUP_SMALL, centred(366, self.line_y, 80, 30))
        for name, step in (("previous", -1), ("next", 1)):
            box = centred(366 + 68 * step, self.line_y, 46, 46)
            button = ArtButton(pager, f"{name}_page", f"{name.title()} Page", box, f"button_{name}")
            button.on_click(partial(self.step_wheel, step))
