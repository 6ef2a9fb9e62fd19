"""The base class of all screens, and the stage, which holds the services that they share."""

from collections import deque
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.mixer import Mixer
from eatgrow.audio.sounds import Tune
from eatgrow.client.rota import Rota
from eatgrow.profile.account import Account
from eatgrow.profile.settings import ViewSettings
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.input.keys import PARTY_BINDINGS, KeyMap
from eatgrow.ui.input.pads import Pad, PadButton, Pads
from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.draw_queue import DrawQueue
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.motion import Motion
from eatgrow.ui.text.notices import Message
from eatgrow.ui.widgets.buttons import ArtButton, Button
from eatgrow.ui.widgets.controls import UiContext
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.popup_host import PopupHost

if TYPE_CHECKING:
    from eatgrow.profile.opengl_choice import OpenGLChoice
    from eatgrow.profile.rounds.launcher import Rounds

VIEW_SETTINGS_OF = attrgetter(*ViewSettings.__struct_fields__)


@dataclass
class Stage:
    """The window, the account, the sound and whatever else outlives every screen."""

    window: GameWindow
    account: Account
    mixer: Mixer
    pads: Pads
    context: UiContext
    popups: PopupHost
    lives_widget: Button
    messages: deque[Message] = field(default_factory=deque)  # These wait to be shown.
    # These lie over every screen, and a round keeps its calls and arrows clear of them.
    overlays: list[QGraphicsItem] = field(default_factory=list)
    # These are called at the start of every frame, and keep frames coming even out of sight.
    errands: list[Callable[[float], None]] = field(default_factory=list)
    rota: Rota = field(default_factory=Rota)  # It keeps periodic chores to one in a frame.
    rounds: "Rounds" = field(init=False)  # It is set before any screen but the menu is shown.
    opengl: "OpenGLChoice" = field(init=False)  # So is this.
    _bound_keys: ChangeDetector = field(init=False, default_factory=ChangeDetector)

    @property
    def motion(self) -> Motion:
        return self.context.motion

    @property
    def queue(self) -> DrawQueue:
        return self.context.queue

    @property
    def palette(self) -> Palette:
        """The colours that suit the plain background."""
        profile = self.account.profile
        return Palette(colors.is_dark(profile.background), profile.color_blind)

    @property
    def light_palette(self) -> Palette:
        """The colours that suit a popup or a card, which is light on any background."""
        return Palette(color_blind=self.account.profile.color_blind)

    @property
    def view_settings(self) -> tuple[object, ...]:
        values: tuple[object, ...] = VIEW_SETTINGS_OF(self.account.profile)
        return values

    @property
    def keys(self) -> KeyMap:
        """Every step of a round asks for this, so it is made again only after a change."""
        profile = self.account.profile
        if self._bound_keys.changed(profile.keys, profile.key_places):
            self._keys = KeyMap(profile.keys, profile.key_places)
        return self._keys

    @property
    def party_keys(self) -> KeyMap:
        profile = self.account.profile
        return KeyMap(profile.party_keys, profile.party_key_places, PARTY_BINDINGS)

    def tell(self, message: Message) -> None:
        """Show a message, as soon as that interrupts no round."""
        self.messages.append(message)


class Screen(Group):
    exit_requested = Signal()

    is_static = False  # If so, it needs frames only while something on it is animated.
    repaints_fully = False  # If so, it paints every pixel itself, on every frame.
    mouse_plays = False  # whether the mouse buttons and fingers are a round's controls
    shows_lives = True
    devices: Sequence[str] = ()  # These are the devices of the people in a match.
    shares_a_run = False  # whether it plays a run of Evolve for a party
    # These navigation keys go to the screen while the focus ring is hidden.
    shortcuts: Container[int] = ()

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage, self.context = stage, stage.context
        self.default_button: Button | None = None  # where the focus ring starts; None in a round

    @property
    def needs_full_rate(self) -> bool:
        """Whether it needs frames at the full rate."""
        return not self.is_static

    @property
    def in_play(self) -> bool:
        """Whether a round is being played, which no message may interrupt."""
        return False

    @property
    def awaits_results(self) -> bool:
        """Whether a round has just stopped, and shows why. The only input it takes is a skip."""
        return False

    @property
    def keeps_display_on(self) -> bool:
        """Whether people may be looking at it while they touch neither keys nor mouse."""
        return self.in_play

    @property
    def ground(self) -> str:
        """The colour behind everything."""
        return colors.BACKGROUNDS[self.stage.account.profile.background]

    @property
    def tune(self) -> Tune:
        return Tune.WALTZ

    def add_back_button(self, parent: QGraphicsItem, box: QRectF) -> Button:
        return ArtButton(parent, "back", "Back", box, "button_back").on_click(self.go_back)

    def lay_out(self, width: float) -> None:
        """Fit a window that is this many units wide."""

    def update_items(self, seconds: float) -> None:
        """Bring the items up to date."""

    def pause(self) -> None:
        """Stop play, because something else needs the player's attention."""

    def skip_to_results(self) -> None:
        """Stop waiting, as the player has pressed Esc, Enter or Start."""

    def save_before_leaving(self) -> None:
        """Save whatever would be lost if the screen closed now."""

    def refund_after_error(self) -> None:
        """Refund the life that the player spent, because the screen has raised an exception."""

    def tick(self, seconds: float) -> None:
        """Advance by one frame."""

    def claim_key(self, stroke: KeyStroke, repeating: bool) -> bool:
        """Return True to take a key from the focus ring and the bindings. A popup comes first."""
        return False

    def claim_pad(self, pad: Pad, button: PadButton, repeating: bool) -> bool:
        """Return True to take a pad's button, which otherwise acts as the key most like it."""
        return False

    def lose_pad(self, slot: str) -> None:
        """Respond to a gamepad being unplugged."""

    def use_key(self, stroke: KeyStroke, action: str | None) -> None:
        """Respond to a key that no popup or focus ring took. `action` is what it is bound to."""

    def go_back(self) -> None:
        """Respond to Esc, or to B on a gamepad."""
        self.exit_requested.emit()

    def mouse_pressed(self, button: Qt.MouseButton) -> None:
        """Respond to a mouse button, wherever the pointer is."""

    def turn_wheel(self, notches: float) -> None:
        """Zoom with the wheel. A trackpad gives small fractions of a notch."""

    def step_wheel(self, step: int) -> None:
        """Turn a page, as the wheel has gone a whole notch on (1) or back (-1)."""
