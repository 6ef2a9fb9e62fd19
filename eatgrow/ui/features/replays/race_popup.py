"""Explains a race against a replay, before it costs a life."""

from eatgrow.client.replays.replay import Replay
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mode_text, result_text
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Table


class RacePopup(Popup):
    def __init__(self, stage: Stage, replay: Replay, start: Action) -> None:
        super().__init__(stage.context, "Race This")
        spec, label = replay.spec, replay.label
        Label(
            self, mode_text.contest_name(spec.contest), theme.POPUP_NOTE, centred(0, 212, 460, 36)
        )
        Paragraph(
            self, mode_text.aim_of(spec.contest), theme.POPUP_HEADING, centred(0, 284, 520, 96)
        )
        ghost = [
            ("Ghost", spec.people[0].name or "Unnamed"),
            ("Result", result_text.summary(spec, label)),
            ("Time", minutes_and_seconds(label.steps / ARENA.rate)),
        ]
        Table(self, ghost, centred(0, 426, 520, 156))
        terms = "You won't earn XP or stars, or set records."
        if stage.rounds.race_counts(replay):
            terms = "It counts like any other round."
        text = f"Race in the same world. It costs a life.\n{terms}"
        Paragraph(self, text, theme.POPUP_SMALL, centred(0, 550, 520, 66))
        self.add_choice("start", "Start", "green", 652, start)
