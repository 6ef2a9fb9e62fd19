"""Choosing a picture and framing it. Nothing changes until Use is pressed."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QStandardPaths, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFileDialog

from eatgrow.audio.sounds import Sound
from eatgrow.ui.features.shop import picture_text
from eatgrow.ui.features.shop.picture_frame import STEP, PictureFrame
from eatgrow.ui.features.shop.picture_framing import Framing
from eatgrow.ui.features.shop.picture_keeper import PictureKeeper
from eatgrow.ui.features.shop.picture_preview import PicturePreview
from eatgrow.ui.features.shop.picture_reading import BadPicture, Copy
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.own_picture import OwnPicture
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.buttons import ArtButton, PillButton
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.focus import ARROWS
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Paragraph
from eatgrow.ui.widgets.popup import FIRST_CHOICE_Y, SECOND_CHOICE_Y, Popup
from eatgrow.ui.widgets.rows import Switch
from eatgrow.ui.widgets.shortcuts import PLUS_AND_MINUS, Shortcuts
from eatgrow.ui.widgets.sliders import Slider

LEFT_X, RIGHT_X, COLUMN = -226, 228, 420
ZOOM_Y, ZOOM_STEPS = 680, 100
NOTE = centred(RIGHT_X, 527, COLUMN, 86)
PROBLEM = replace(theme.POPUP_SMALL, color="#b01414")
PREVIEW_PIXELS = 320
GLIDE_AFTER, GLIDE_SPEED = 0.25, 0.7  # seconds for which an arrow is held, and diameters a second
SLIDES = Shortcuts({key: QPointF(*way) for key, way in ARROWS.items()})
ZOOMS = Shortcuts(PLUS_AND_MINUS)
FILTERS = ("Pictures (*.png *.jpg *.jpeg *.PNG *.JPG *.JPEG)", "All files (*)")

WELCOME = "Your picture stays on this computer. Others see your plain cell."
OPENING = "Opening the picture..."
BY_POINTER = "Drag the picture or use the arrow keys. Zoom with the wheel, or with + and -."
BY_PAD = "Select the picture to move it and zoom."
HELD_BY_PAD = "Move it with the stick, and zoom with the shoulder buttons. Select it again to stop."


class ZoomSlider(Slider):
    def track(self) -> QRectF:
        middle = self.face_box.center()
        return centred(middle.x(), middle.y(), self.face_box.width() - 44, 14)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self.draw_track(painter)
        self.draw_handle(painter)


class PicturePopup(Popup):
    wide = True
    animated = True
    needs_answer = True  # A drag may end outside it, and a stray click must not undo the framing.

    def __init__(self, stage: Stage, keeper: PictureKeeper, back: Action | None = None) -> None:
        super().__init__(stage.context, picture_text.TITLE, back)
        self.reading: Future[Copy] | None = None
        self.problem = ""
        self._stage, self._keeper, self._back = stage, keeper, back
        self._copy: Copy | None = None  # of a file that is not yet kept
        self._held_for = 0.0
        self._shown, self._noted = ChangeDetector(), ChangeDetector()
        self._note = Group(self)
        self._add_frame()
        self._add_buttons()
        if keeper.photo:
            self.frame.show_photo(keeper.photo, Framing.of(stage.account.profile))
        stage.window.wheel_turned.connect(self._turn_wheel)

    def open_file(self, path: Path) -> None:
        """The picture that is shown stays until this one has been read."""
        if self.reading:
            self.reading.cancel()
        self.reading, self.problem = self._keeper.read(path), ""

    def refresh(self, seconds: float) -> None:
        if self.reading and self.reading.done():
            reading, self.reading = self.reading, None
            self._take(reading)
        self._glide(seconds)
        frame, has_face = self.frame, self._face.backing_widget.isChecked()
        if self._shown.changed(frame.photo, frame.framing, has_face):
            self._show_controls(frame.photo is not None)
            self._slider.show_value(round(frame.framing.zoom * ZOOM_STEPS))
            if frame.photo:
                disc = frame.photo.disc(frame.framing, PREVIEW_PIXELS)
                self.preview.wear(OwnPicture(disc, has_face))
        if self._noted.changed(note := self.problem or self._hint()):
            self._note.discard()
            self._note = Paragraph(self, note, PROBLEM if self.problem else theme.POPUP_SMALL, NOTE)
        if not self.context.motion.reduced:
            self.preview.tick(seconds)

    def catch_key(self, stroke: KeyStroke) -> bool:
        """The arrows move the picture, so only Tab moves the focus ring."""
        if not self.frame.photo or self._stage.pads.in_use:
            return False
        self.frame.held_by_pad = False
        if step := ZOOMS.find(stroke):
            self.frame.zoom_by(step)
        elif (way := self._way_of(stroke)).isNull():
            return False
        else:
            self.frame.slide(way * STEP)
        return True

    def _add_frame(self) -> None:
        hue, palette = self._stage.account.profile.hue, self._stage.light_palette
        box = centred(LEFT_X, 420, COLUMN, COLUMN)
        self.frame = PictureFrame(self, box, palette.fill(colors.HUES[hue])).on_click(self._browse)
        less, more = (centred(LEFT_X + side * 182, ZOOM_Y, 56, 56) for side in (-1, 1))
        self._out = ArtButton(self, "zoom_out", "Zoom Out", less, "button_minus")
        self._out.on_click(partial(self.frame.zoom_by, -2))
        track = centred(LEFT_X, ZOOM_Y, 296, 50)
        self._slider = ZoomSlider(self, "zoom", "Zoom", track, ZOOM_STEPS)
        self._slider.backing_widget.setSingleStep(5)
        self._slider.moved.connect(self._slide_zoom)
        self._in = ArtButton(self, "zoom_in", "Zoom In", more, "button_plus")
        self._in.on_click(partial(self.frame.zoom_by, 2))
        self.preview = PicturePreview(self, QRectF(RIGHT_X - 210, 226, COLUMN, 184), hue, palette)

    def _add_buttons(self) -> None:
        profile = self._stage.account.profile
        self._face = Switch(self, "cartoon_face", "Cartoon face", centred(RIGHT_X, 450, COLUMN, 56))
        self._face.backing_widget.setChecked(bool(profile.picture) and profile.picture_face)
        box = centred(RIGHT_X, 604, COLUMN, 58)
        if profile.picture:
            box.setWidth(250)
        self._choose = PillButton(self, "choose", "Choose a File", box, "blue")
        self._choose.on_click(self._browse)
        if profile.picture:
            box = centred(RIGHT_X + 131, 604, 158, 58)
            PillButton(self, "remove", "Remove", box, "orange").on_click(self._ask_to_remove)
        self._use = PillButton(self, "use", "Use", centred(RIGHT_X, 682, 290, 72), "green")
        self._use.on_click(self._wear)

    def _show_controls(self, has_photo: bool) -> None:
        for item in (self._out, self._slider, self._in, self._face, self._use):
            item.setEnabled(has_photo)
            item.setOpacity(1 if has_photo else 0.4)
        self.default_button = self._use if has_photo else self._choose

    def _hint(self) -> str:
        if self.reading:
            return OPENING
        if not self.frame.photo:
            return WELCOME
        if self._stage.pads.in_use:
            return HELD_BY_PAD if self.frame.held_by_pad else BY_PAD
        return BY_POINTER

    def _browse(self) -> None:
        if any(each.isVisible() for each in self._stage.window.findChildren(QFileDialog)):
            return  # The system's dialog may be slow to open, and the button was pressed again.
        start = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        folder = Path(start) if Path(start).is_dir() else Path.home()
        dialog = QFileDialog(self._stage.window, "Choose a Picture", str(folder))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setOption(QFileDialog.Option.ReadOnly)
        dialog.setNameFilters(FILTERS)
        dialog.fileSelected.connect(self._open_chosen)
        dialog.finished.connect(dialog.deleteLater)
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.open()

    def _open_chosen(self, name: str) -> None:
        self.open_file(Path(name))

    def _take(self, reading: Future[Copy]) -> None:
        try:
            self._copy = reading.result()
        except (BadPicture, OSError) as error:
            self._refuse(picture_text.refusal(error))
        else:
            self.frame.show_photo(self._copy.photo, Framing())
            self._stage.mixer.play(Sound.POWER)

    def _refuse(self, problem: str) -> None:
        self.problem = problem
        self._stage.mixer.play(Sound.POPUP)

    def _way_of(self, stroke: KeyStroke) -> QPointF:
        way = SLIDES.find(stroke) or QPointF()
        return QPointF() if way.x() and self._slider.hasFocus() else way

    def _glide(self, seconds: float) -> None:
        way = sum(map(self._way_of, self._stage.window.held_keys.values()), QPointF())
        self._held_for = 0 if way.isNull() else self._held_for + seconds
        if self._held_for > GLIDE_AFTER:
            self.frame.slide(way * GLIDE_SPEED * seconds)

    def _slide_zoom(self, value: int) -> None:
        self.frame.zoom_to(value / ZOOM_STEPS)

    def _turn_wheel(self, notches: float) -> None:
        self.frame.zoom_by(notches)

    def _wear(self) -> None:
        if self.reading or not (self._copy or self._keeper.photo):
            return
        try:
            self._keeper.wear(self._copy, self.frame.framing, self._face.backing_widget.isChecked())
        except OSError as error:
            self._refuse(picture_text.not_saved(error))
        else:
            self.leave(self._back)

    def _ask_to_remove(self) -> None:
        stage, keeper, back = self._stage, self._keeper, self._back

        def reopen() -> None:
            stage.popups.open(PicturePopup(stage, keeper, back))

        def remove() -> None:
            keeper.remove()
            (back or reopen)()

        question = Popup(stage.context, "Remove It?", reopen)
        text = "The game deletes its copy of your picture. Your own file stays where it is."
        Paragraph(question, text, theme.POPUP_TEXT, centred(0, 345, 500, 240))
        question.add_choice("keep_it", "Keep It", "green", FIRST_CHOICE_Y, reopen)
        question.add_choice("remove", "Remove", "orange", SECOND_CHOICE_Y, remove)
        self.leave(lambda: stage.popups.open(question))
