"""The popups of a round: pause and results."""

from collections.abc import Callable
from typing import NamedTuple

from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.controls import Action, UiContext
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import (
    BROAD_CHOICE,
    FIRST_CHOICE_Y,
    NARROW_CHOICE,
    SECOND_CHOICE_Y,
    Popup,
)

ALERT = TextStyle(23, "#a50d10", tracking=0)
RIGHT_HALF = 244  # the middle of it
# Wide results have their buttons in one row.
ROW = centred(0, 672, 320, 92), centred(-320, 672, 280, 78), centred(320, 672, 280, 78)


class Choice(NamedTuple):
    """A button that a popup is to offer."""

    name: str
    label: str
    action: Action


class PausePopup(Popup):
    """Its screen adds the figures and the buttons below the note."""

    needs_answer = reopens = True

    def __init__(
        self,
        context: UiContext,
        title: str,
        note: Callable[[], str],
        resume: Action,
        wide: bool = False,
    ) -> None:
        """A `wide` one keeps its left half free."""
        self.wide, self.middle = wide, RIGHT_HALF if wide else 0
        super().__init__(context, title, on_dismiss=resume)
        self._read_note = note
        self._note = Label(self, "", ALERT, centred(self.middle, 197, 340 if wide else 440, 28))

    def refresh(self, seconds: float) -> None:
        self._note.set_text(self._read_note())


class ResultsPopup(Popup):
    """A mode adds its own results above the buttons."""

    needs_answer = reopens = True

    def __init__(
        self,
        context: UiContext,
        title: str,
        onward: Choice,
        back: Choice,
        watch: Action | None,
        wide: bool = False,
    ) -> None:
        self.wide = wide
        super().__init__(context, title, on_dismiss=back.action)
        narrow = FIRST_CHOICE_Y, NARROW_CHOICE if watch else SECOND_CHOICE_Y, BROAD_CHOICE
        first, second, third = ROW if wide else narrow
        self.add_choice(onward.name, onward.label, "green", first, onward.action)
        self.add_choice(back.name, back.label, "blue", second, back.action)
        if watch:
            self.add_choice("watch_replay", "Watch Replay", "orange", third, watch)
