"""A message to the player."""

from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.text.notices import Message
from eatgrow.ui.widgets.controls import UiContext
from eatgrow.ui.widgets.labels import Paragraph
from eatgrow.ui.widgets.popup import Popup


class NoticePopup(Popup):
    needs_answer = True  # A message is shown only once, so no stray click may close it.

    def __init__(self, context: UiContext, notice: Message) -> None:
        super().__init__(context, notice.title)
        self.notice = notice
        self.message = Paragraph(self, notice.text, theme.POPUP_TEXT, centred(0, 398, 510, 370))
        self.add_choice("ok", "OK", "green", 652)
