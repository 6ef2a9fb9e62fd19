"""A message to the player."""

from eatgrow.profile.notices import Notice
from eatgrow.ui import theme
from eatgrow.ui.items.base import centred
from eatgrow.ui.items.labels import Paragraph
from eatgrow.ui.motion import Motion
from eatgrow.ui.popups.base import Popup


class NoticePopup(Popup):
    decides = True  # it is said once

    def __init__(self, motion: Motion, notice: Notice) -> None:
        super().__init__(motion, notice.title)
        self.message = Paragraph(self, notice.text, theme.POPUP_TEXT, centred(0, 398, 510, 370))
        self.add_choice("OK", "green", 652)
