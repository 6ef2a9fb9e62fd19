"""Where everything lies over the field of someone who has the window to themselves.

    lives  toast      clock       standings or boss bar
                      race        powers or kill feed
                      call

                call, if need be
                hint or caption   minimap

These places are fixed, and are apart in the narrowest window. Calls and captions stack on the
middle line, and tags and arrows take what `room.py` finds left over.
"""

from PySide6.QtCore import QRectF

from eatgrow.ui.render.scaled_view import HEIGHT

EDGE = 16  # from the window's edge
GAP = 6  # between neighbours
CLOCK = QRectF(-95, -34, 190, 68)  # about its own centre
CLOCK_Y = EDGE + CLOCK.height() / 2
BOSS_BAR = QRectF(-204, 0, 408, 76)  # from the middle of its top edge
RACE_WIDTH, RACE_HEIGHT = 420, 34
RACE_Y = EDGE + BOSS_BAR.height() + RACE_HEIGHT / 2
HEADLINE_TOP = EDGE + BOSS_BAR.height() + GAP
PANEL_WIDTH = 300
MINIMAP_SIDE = 170
HINT_HEIGHT = 48
HINT_Y = HEIGHT - EDGE - HINT_HEIGHT / 2
TOAST_LEFT = 104  # beside the heart
TOAST_WIDTH = 400


def toast_place(width: float) -> QRectF:
    """Returns the place between the heart and the clock, in a window this wide."""
    room = width / 2 + CLOCK.left() - GAP - TOAST_LEFT
    return QRectF(TOAST_LEFT, EDGE, min(TOAST_WIDTH, room), CLOCK.height())


def hint_width(width: float) -> float:
    """Returns how wide a line at the foot may be, to be centred and stop short of the minimap."""
    return width - 2 * (EDGE + MINIMAP_SIDE + 2 * GAP)
