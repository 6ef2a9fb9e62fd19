"""The player's settings. Each is one field, with its type, its range and its default.

Reading, checking, saving and merging all follow from the field, and `Account.change` sets it. To
show it in the Settings popup, give it a row in `ui/features/settings/rows.py`.
"""

from inspect import get_annotations
from typing import Annotated, Literal

from msgspec import Meta, Struct

from eatgrow.profile.checks import PlayerName, Text
from eatgrow.profile.display import LARGEST_WINDOW, SMALLEST_WINDOW

LOUDEST = 10

Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]
Key = Annotated[int, Meta(ge=1, le=2**25 - 1)]  # one of Qt's key codes
Hue = Annotated[int, Meta(ge=0, lt=12)]  # one of the twelve colours that a cell can have
KeyPlace = Annotated[int, Meta(ge=0, le=2**32)]  # a scan code
PictureId = Annotated[str, Meta(pattern=r"\A([0-9a-f]{16})?\Z")]  # It is part of a file's name.
Share = Annotated[float, Meta(ge=0, le=1)]


class ViewSettings(Struct, frozen=True, kw_only=True):
    """The settings that a round's items are built from. Changing one rebuilds the screen."""

    light_background: Literal["white", "cream"] = "white"
    gray_background: bool = False
    reduced_motion: bool = False
    color_blind: bool = False
    name: PlayerName = ""


class Settings(ViewSettings, frozen=True, kw_only=True):
    effects_volume: Volume = 8
    music_volume: Volume = 6
    muted: bool = False

    full_screen: bool = False
    maximized: bool = False
    window_width: Annotated[int, Meta(ge=SMALLEST_WINDOW[0], le=LARGEST_WINDOW[0])] | None = None
    window_height: Annotated[int, Meta(ge=SMALLEST_WINDOW[1], le=LARGEST_WINDOW[1])] | None = None
    show_frame_rate: bool = False
    frame_limit: Literal[0, 120, 60, 30] = 0  # frames a second; 0 leaves it to the display
    opengl: dict[Text, bool] = {}  # by computer, since each has its own graphics driver

    hue: Hue = 6  # of the player's cell, which starts out sky blue
    picture: PictureId = ""  # of the player's own picture, if there is one
    picture_x: Share = 0.5  # the place in it that lies in the middle of the cell
    picture_y: Share = 0.5
    picture_zoom: Share = 0.0
    picture_face: bool = False
    ghosts: bool = True
    others_emotes: bool = True
    emotes_taught: bool = False  # The hint on emotes has been shown.
    bonus_every_launch: bool = True
    arena_mode: Text = "arena"
    arena_difficulty: Literal["easy", "normal", "hard"] = "easy"
    arena_size: Literal["standard", "huge"] = "standard"
    evolve_tier: Annotated[int, Meta(ge=0, le=2)] | None = None  # None takes the hardest played.
    evolve_body: Text = ""
    party_names: dict[Text, PlayerName] = {}
    party_choices: dict[Text, Text] = {}

    rumble: bool = True
    dead_zone: Annotated[int, Meta(ge=5, le=60)] = 25  # percent of a stick's travel
    told_pads: list[Text] = []  # the unknown gamepad models that the player has been warned of
    keys: dict[Text, Key] = {}
    key_places: dict[Text, KeyPlace] = {}
    party_keys: dict[Text, Key] = {}
    party_key_places: dict[Text, KeyPlace] = {}

    @property
    def background(self) -> str:
        return "gray" if self.gray_background else self.light_background

    @property
    def other_background(self) -> str:
        return self.light_background if self.gray_background else "gray"


SETTING_TYPES = get_annotations(ViewSettings) | get_annotations(Settings)
