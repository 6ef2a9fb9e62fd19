"""A row of radio buttons, and tabs made of one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup, QGraphicsItem

from eatgrow.ui.render.items import Group
from eatgrow.ui.widgets.buttons import Button, RadioFace, draw_pill

GAP = 12

Value = TypeVar("Value")


class RadioPill(Button):
    face_kind = RadioFace

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_pill(self, painter, "blue" if self.backing_widget.isChecked() else "wood")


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
        width, group = (box.width() + GAP) / len(labels), QButtonGroup(self)
        self._buttons: dict[Value, RadioPill] = {}
        for index, (value, text) in enumerate(labels.items()):
            place = QRectF(box.left() + index * width, box.top(), width - GAP, box.height())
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
        self, parent: QGraphicsItem, pages: Sequence[Page], box: QRectF, first: Page | None = None
    ) -> None:
        super().__init__(parent)
        self._pages = {page.name: page for page in pages}
        labels = {page.name: page.label for page in pages}
        self._choices = RadioRow(self, labels, box, self._turn_to)
        self._contents = Group(self)
        self._turn_to((first or pages[0]).name)

    def _turn_to(self, name: str) -> None:
        self._choices.show_chosen(name)
        self._contents.discard()
        self._contents = Group(self)
        self._pages[name].fill(self._contents)
