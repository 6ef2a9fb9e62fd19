"""Where a room is picked from those nearby, or an invite is pasted or typed."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGraphicsItem, QLineEdit

from eatgrow.audio.sounds import Sound
from eatgrow.net.discovery import Finder
from eatgrow.net.invite import BadInvite, Invite, InviteProblem
from eatgrow.profile.online_party import OnlineParty
from eatgrow.ui.features.together.backdrop import Backdrop
from eatgrow.ui.features.together.card import portrait_of
from eatgrow.ui.features.together.online.nearby_list import NearbyList
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text.invite_text import INVITE_PROBLEMS
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.focus import ENTER, MENU_KEYS
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.plates import HudPanel
from eatgrow.ui.widgets.rows import Switch
from eatgrow.ui.widgets.shortcuts import Shortcuts, Standard

NEARBY, INVITE = QRectF(-510, 92, 540, 536), QRectF(42, 92, 468, 536)
PEOPLE = QRectF(-510, 638, 1020, 96)
HEADING = TextStyle(32, theme.CAPTION, tracking=0)
TEXT = TextStyle(20, tracking=0)
PROBLEM = TextStyle(20, "#ffb0a0", tracking=0)
PROBLEM_BOX = centred(INVITE.center().x(), 574, 424, 80)
HOW = "Copy the invite that the host sent you, from anywhere in the world, and then press:"
EMPTY_CLIPBOARD = "No invite has been copied. Copy the one that the host sent, and press again."
PASTE = Shortcuts({Standard.Paste: True})


class JoinScreen(Screen):
    chosen = Signal(object)  # an Invite or a NearbyRoom

    is_static = True
    shows_lives = False

    def __init__(self, stage: Stage, party: OnlineParty, finder: Finder) -> None:
        super().__init__(stage)
        self._finder = finder
        self._backdrop = centre = Backdrop(self, "Join a Room")
        centre.note.set_text("You can change your name and look once you are in")
        for title, box in (("Rooms nearby", NEARBY), ("Have an invite?", INVITE)):
            HudPanel(centre, box)
            Label(centre, title, HEADING, centred(box.center().x(), box.top() + 38, 420, 44))
        rows = NEARBY.adjusted(20, 72, -20, -12)
        self._nearby = NearbyList(centre, stage.light_palette, rows, self.chosen.emit)
        x = INVITE.center().x()
        Paragraph(centre, HOW, TEXT, centred(x, 194, 424, 60))
        paste = PillButton(
            centre, "paste_invite", "Paste Invite", centred(x, 282, 360, 84), "green"
        )
        self.default_button = paste.on_click(self._paste)
        Label(centre, "or type it here", TEXT, centred(x, 366, 400, 28))
        self.invite = InviteField(centre, centred(x, 416, 424, 56))
        self.invite.field.textChanged.connect(lambda: self._show_problem(""))
        show = Switch(centre, "show_invite", "Show", centred(x - 104, 486, 216, 56))
        show.backing_widget.toggled.connect(self.invite.reveal)
        join = PillButton(centre, "join", "Join", centred(x + 116, 485, 192, 56), "blue")
        join.on_click(self._join_by_field)
        self.problem = Paragraph(centre, "", PROBLEM, PROBLEM_BOX)
        self.chosen.connect(lambda: self._show_problem(""))
        self._add_people(party)
        # At the right it would lie under a double click on Join Online.
        box = centred(PEOPLE.left() + 148, PEOPLE.center().y(), 256, 56)
        self._watch = Switch(centre, "watch", "Just watch", box)

    @property
    def watching(self) -> bool:
        return self._watch.backing_widget.isChecked()

    def lay_out(self, width: float) -> None:
        self._backdrop.lay_out(width)

    def tick(self, seconds: float) -> None:
        if self._nearby.show_rooms(self._finder.rooms, seconds):
            self.stage.mixer.play(Sound.EAT)

    def step_wheel(self, step: int) -> None:
        self._nearby.turn_page(step)

    def claim_key(self, stroke: KeyStroke, repeating: bool) -> bool:
        key, typing = MENU_KEYS.find(stroke), self.scene().focusItem() is self.invite
        if PASTE.find(stroke):
            action = self._paste
        elif typing and key in ENTER:
            action = self._join_by_field
        elif typing and key == Qt.Key.Key_Escape:
            action = self.invite.clearFocus
        else:
            return False
        if not repeating:
            action()
        return True

    def _paste(self) -> None:
        """The only place that reads the clipboard. What is not an invite is not kept."""
        try:
            invite = Invite.parse(QGuiApplication.clipboard().text())
        except BadInvite as error:
            missing = error.problem is InviteProblem.MISSING
            self._refuse(EMPTY_CLIPBOARD if missing else INVITE_PROBLEMS[error.problem])
        else:
            self.invite.field.setText(str(invite))
            self._join_by_field()

    def _join_by_field(self) -> None:
        try:
            invite = Invite.parse(self.invite.field.text())
        except BadInvite as error:
            self._refuse(INVITE_PROBLEMS[error.problem])
        else:
            self.invite.clearFocus()
            self.chosen.emit(invite)

    def _refuse(self, problem: str) -> None:
        self.stage.mixer.play(Sound.WOUND)
        self._show_problem(problem)

    def _show_problem(self, problem: str) -> None:
        if problem != self.problem.text:
            self.problem.discard()
            self.problem = Paragraph(self._backdrop, problem, PROBLEM, PROBLEM_BOX)

    def _add_people(self, party: OnlineParty) -> None:
        centre, people, y = self._backdrop, party.people(), PEOPLE.center().y()
        HudPanel(centre, PEOPLE)
        for index, person in enumerate(people):
            look = look_of(portrait_of(person), self.stage.light_palette, named=False)
            portrait(centre, look, PEOPLE.left() + 336 + 68 * index, y + 2, 29)
        left = PEOPLE.left() + 316 + 68 * len(people)
        words = QRectF(left, y - 30, PEOPLE.right() - 24 - left, 24)
        Label(centre, "Joining as", TEXT, words, LEFT)
        names = ", ".join(person.name for person in people)
        Label(centre, names, HEADING, words.adjusted(0, 26, 0, 40), LEFT)


class InviteField(NameField):
    """It shows dots unless it is told otherwise, as the screen may be on a stream."""

    def __init__(self, parent: QGraphicsItem, box: QRectF) -> None:
        super().__init__(parent, "invite", "Invite", box)
        self.field.setValidator(None)  # type: ignore[arg-type]
        self.field.setPlaceholderText("EAG1...")
        self.reveal(False)

    def reveal(self, shown: bool) -> None:
        self.field.setEchoMode(QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password)

    def type_with_pad(self, key: int) -> bool:
        return False  # Nobody would spell out an invite a letter at a time.
