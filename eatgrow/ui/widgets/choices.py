"""A row of radio buttons, and tabs made of one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup, QGraphicsItem

from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import FittedText
from eatgrow.ui.render.items import Group
from eatgrow.ui.widgets.buttons import PILL_END, Button, RadioFace, draw_pill, pill_style
from eatgrow.ui.widgets.popup import Popup

GAP, TIGHT_GAP = 12, 5

Value = TypeVar("Value")


class RadioPill(Button):
    face_kind = RadioFace

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_pill(self, painter, "blue" if self.backing_widget.isChecked() else "wood")


def _places(texts: Sequence[str], box: QRectF) -> Iterator[QRectF]:
    """Pills are equal if every text then fits. Otherwise they vary, so that the texts do not."""
    style, ends = pill_style(box.height(), "wood"), 2 * PILL_END * box.height()
    shares = [max(ends, FittedText(text, style, box).ink.width()) for text in texts]
    gap = TIGHT_GAP
    if (max(shares) + ends + GAP) * len(texts) <= box.width() + GAP:
        shares, gap = [1] * len(texts), GAP
    left, room = box.left(), box.width() + gap - (ends + gap) * len(texts)
    for share in shares:
        width = ends + room * share / sum(shares)
        yield QRectF(left, box.top(), width, box.height())
        left += width + gap


class RadioRow(Group, Generic[Value]):
    def __init__(
        self,
        parent: QGraphicsItem,
        labels: Mapping[Value, str],
        box: QRectF,
        choose: Callable[[Value], object],
        prefix: str = "",
    ) -> None:
        """`labels` gives the text for each value. A button's name is its value, after `prefix`."""
        super().__init__(parent)
        places, group = _places(list(labels.values()), box), QButtonGroup(self)
        self._buttons: dict[Value, RadioPill] = {}
        for (value, text), place in zip(labels.items(), places, strict=True):
            button = RadioPill(self, f"{prefix}{value}", text, place)
            self._buttons[value] = button.on_click(partial(choose, value))
            group.addButton(button.backing_widget)

    def show_chosen(self, chosen: Value) -> None:
        self._buttons[chosen].backing_widget.setChecked(True)


class Page(NamedTuple):
    name: str
    label: str
    fill: Callable[[Group], object]


class Tabs(Group):
    """Each tab shows a page, which is filled afresh every time it is chosen."""

    def __init__(
        self, popup: Popup, pages: Sequence[Page], box: QRectF, first: Page | None = None
    ) -> None:
        super().__init__(popup)
        self._pages = {page.name: page for page in pages}
        labels = {page.name: page.label for page in pages}
        self._choices = RadioRow(self, labels, box, self._turn_to)
        self._contents = Group(self)
        popup.first_page = self._open_at((first or pages[0]).name)

    def _open_at(self, name: str) -> Job:
        self._turn_to(name)
        yield 0

    def _turn_to(self, name: str) -> None:
        self._choices.show_chosen(name)
        self._contents.discard()
        self._contents = Group(self)
        self._pages[name].fill(self._contents)
