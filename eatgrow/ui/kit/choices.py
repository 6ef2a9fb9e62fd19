"""A row of buttons of which one is chosen."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.kit.buttons import PillButton
from eatgrow.ui.kit.items import Group
from eatgrow.ui.kit.motion import Motion

GAP = 12


class Choices(Group):
    def __init__(
        self,
        parent: QGraphicsItem,
        motion: Motion,
        names: Mapping[str, str],
        box: QRectF,
        choose: Callable[[str], object],
    ) -> None:
        """`names` gives the text for each value."""
        super().__init__(parent)
        width = (box.width() + GAP) / len(names)
        self.buttons: dict[str, PillButton] = {}
        for index, (value, text) in enumerate(names.items()):
            place = QRectF(box.left() + index * width, box.top(), width - GAP, box.height())
            self.buttons[value] = button = PillButton(self, motion, text, place, "wood")
            button.face.setCheckable(True)
            button.clicked.connect(lambda value=value: choose(value))

    def show_chosen(self, chosen: str) -> None:
        for value, button in self.buttons.items():
            button.face.setChecked(value == chosen)
            button.set_color("blue" if value == chosen else "wood")


class Tabs(Choices):
    """Choices that each show a page, which its function fills afresh."""

    def __init__(
        self,
        parent: QGraphicsItem,
        motion: Motion,
        pages: Mapping[str, Callable[[Group], object]],
        box: QRectF,
    ) -> None:
        super().__init__(parent, motion, {name: name for name in pages}, box, self.turn_to)
        self._pages = pages
        self._page = Group(self)
        self.turn_to(next(iter(pages)))

    def turn_to(self, name: str) -> None:
        self.show_chosen(name)
        self._page.discard()
        self._page = Group(self)
        self._pages[name](self._page)
