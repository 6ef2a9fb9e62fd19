"""The part of a person's card that shows how they steer, split and eject."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.input.devices import MOUSE, button_name, device_name
from eatgrow.ui.input.keys import HALVES, STEERING, key_name
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import PaintedItem, centred, rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.key_caps import KeyCap, PadCap, add_steering_keys
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.rows import ROW_CORNER

BOX = QRectF(0, 0, 222, 104)
BACKING = "#b0ffffff"
CAPTION = TextStyle(16, theme.INK, tracking=0)
DEVICE = TextStyle(15, theme.SOFT_INK, tracking=0)
STEER_AT, BUTTONS_Y, CAPTIONS_Y = QPointF(53, 44), 52, 89
BUTTONS = {
    "split": (136, "mouse_left"),
    "eject": (190, "mouse_right"),
}  # the x, and the mouse's art


class DeviceGuide(PaintedItem):
    """Its position is its upper left corner."""

    def __init__(self, parent: QGraphicsItem, stage: Stage, device: str) -> None:
        super().__init__(parent, BOX)
        keys, (x, y) = stage.party_keys, (STEER_AT.x(), STEER_AT.y())
        name = "Keyboard" if device in HALVES else device_name(device, keys)
        Label(self, name, DEVICE, centred(162, 15, 104, 20))
        Label(self, "Steer", CAPTION, centred(x, CAPTIONS_Y, 90, 22))
        if device in HALVES:
            names = [key_name(keys[f"{device}.{way}"]) for way in STEERING]
            add_steering_keys(self, names, STEER_AT, 31)
        elif device == MOUSE:
            Picture(self, "pointer", centred(x + 3, y + 2, 40, 60))
        else:
            Picture(self, "stick", centred(x, y, 66, 66))
        for action, (x, mouse) in BUTTONS.items():
            Label(self, action.title(), CAPTION, centred(x, CAPTIONS_Y, 54, 22))
            button = button_name(device, action, keys, stage.pads)
            if device in HALVES:
                KeyCap(self, button, centred(x, BUTTONS_Y, 52, 48))
            elif device == MOUSE:
                Picture(self, mouse, centred(x, BUTTONS_Y, 34, 48))
            else:
                PadCap(self, button, centred(x, BUTTONS_Y, 46, 46))

    def draw(self, painter: QPainter) -> None:
        painter.fillPath(rounded(self.box, ROW_CORNER), QColor(BACKING))
