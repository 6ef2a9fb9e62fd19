"""The popup that says who ate the player and how, and offers to rejoin, watch or stop."""

from PySide6.QtCore import QPointF, QRectF

from eatgrow.protocol.outcome import DeathReport
from eatgrow.rules.arena.eating import Threat
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import result_text
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.popup import (
    BROAD_CHOICE,
    FIRST_CHOICE_Y,
    NARROW_CHOICE,
    SECOND_CHOICE_Y,
    Popup,
)
from eatgrow.ui.widgets.tables import InsetPanel

HOW = QRectF(-100, 254, 350, 80)


class EatenPopup(Popup):
    needs_answer = reopens = True

    def __init__(
        self,
        stage: Stage,
        death: DeathReport,
        time_left: str,
        rejoin: Action | None,
        watch: Action,
        give_up: Action,
    ) -> None:
        super().__init__(stage.context, "Eaten!", on_dismiss=give_up)
        how, advice = result_text.DEATH_CAUSES[death.cause]
        self.add_text(f"{death.eater.name} got you", theme.POPUP_HEADING, 214)
        inset = InsetPanel(self, centred(0, 335, 520, 178))
        look = look_of(death.eater, stage.light_palette, named=False)
        look.threat, look.gaze = Threat.DANGER, QPointF(0.8, 0.2)
        portrait(inset, look, -178, 314, 52)
        Paragraph(inset, how, theme.POPUP_TEXT, HOW)
        eater = "That piece" if death.by_piece else death.eater.name
        sizes = f"{eater} was size {death.eater.size}. You were {death.size}"
        Label(inset, sizes, theme.POPUP_SMALL, QRectF(-100, 334, 350, 30))
        Label(inset, f"Tip: {advice}", theme.POPUP_SMALL, centred(0, 398, 496, 30))
        if rejoin:
            terms = f"Spend a life to play the last {time_left.removeprefix('0')}?"
            self.add_text(terms, theme.POPUP_TEXT, 462)
            self.add_choice("rejoin", "Rejoin", "green", FIRST_CHOICE_Y, rejoin)
            self.add_choice("results", "Results", "blue", NARROW_CHOICE, give_up)
        else:
            self.add_choice("results", "Results", "green", FIRST_CHOICE_Y, give_up)
        at = BROAD_CHOICE if rejoin else SECOND_CHOICE_Y
        self.add_choice("watch_the_rest", "Watch the Rest", "orange", at, watch)
