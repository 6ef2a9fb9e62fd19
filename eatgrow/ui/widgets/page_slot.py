"""A place in a popup for pages that are too slow to draw in one frame."""

from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Group, descendants
from eatgrow.ui.widgets.controls import Control, UiContext
from eatgrow.ui.widgets.prerender import reveal


class PageSlot(Group):
    """The last page stays in sight until the next has been drawn, but keys go to the next."""

    def __init__(self, parent: QGraphicsItem, context: UiContext) -> None:
        super().__init__(parent)
        self._context = context
        self._shown: Group | None = None
        self._next: Group | None = None

    def turn_to(self, page: Group) -> None:
        """The page is a child of the slot. It may be filled until the end of this frame."""
        if self._next:
            self._next.discard()
        self._next = page
        if self._shown and self.effectiveOpacity():
            for item in (*descendants(self._shown), self._shown):
                if isinstance(item, Group | Control):
                    item.outgoing = True
            page.setOpacity(0)
            self._context.queue.add(self, self._prepare(page), urgent=True)
            self._context.queue.skip_frame_budget()
            self._context.motion.woke.emit()
        else:  # The popup is not yet in sight, and draws the page with its other parts.
            self._swap()

    def _prepare(self, page: Group) -> Job:
        yield from reveal(page)
        self._swap()

    def _swap(self) -> None:
        if self._shown:
            self._shown.discard()
        self._shown, self._next = self._next, None
