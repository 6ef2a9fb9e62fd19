"""A second button beside a popup's first, for a newcomer who has not seen what else there is."""

from eatgrow.ui.render.items import centred
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.widgets.popup import Popup


def add_signpost(popup: Popup, choice: Choice) -> None:
    assert popup.default_button
    y = popup.default_button.box.center().y()
    popup.default_button.set_box(centred(-116, y, 306, 92))
    popup.add_choice(choice.name, choice.label, "teal", centred(160, y, 222, 78), choice.action)
