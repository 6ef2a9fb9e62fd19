import pytest
from msgspec.structs import fields
from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from eatgrow.audio.mixer import SoundFault
from eatgrow.profile.data import Profile
from eatgrow.ui.field.bodies.circles import CircleItem
from eatgrow.ui.render.items import descendants
from tests.looks import color_at, name_field, title

Key = Qt.Key


@pytest.fixture
def settings(game):
    game.click("settings")
    return game


def type_keys(game, text):
    for character in text:
        QTest.keyClick(game.window.windowHandle(), character)


@pytest.mark.parametrize(
    ("label", "field", "value"),
    [
        ("Mute", "muted", True),
        ("Full screen", "full_screen", True),
        ("Light background", "light_background", "cream"),
        ("Show frame rate", "show_frame_rate", True),
        ("Frame limit", "frame_limit", 120),
        ("Reduced motion", "reduced_motion", True),
        ("Color-blind palette", "color_blind", True),
        ("Ghost of your best run", "ghosts", False),
        ("Daily Bonus", "bonus_every_launch", False),
    ],
)
def test_a_click_changes_a_setting_and_it_is_saved(settings, launch, label, field, value):
    assert settings.label(field) == label
    settings.click(field)
    assert getattr(launch().account.profile, field) == value != getattr(Profile(), field)


def test_a_slider_follows_a_drag_and_the_arrows(settings):
    place = settings.place_of("music_volume")
    settings.press(place + QPointF(60, 0))
    settings.release(place + QPointF(400, 0))
    assert settings.account.profile.music_volume == 10
    settings.key(Key.Key_Tab)
    settings.key(Key.Key_Left)
    assert settings.account.profile.music_volume == 9


def test_m_mutes_the_mixer_in_a_round_and_brings_it_back(game, monkeypatch):
    volumes = []
    monkeypatch.setattr(game.game.mixer, "set_volumes", lambda *both: volumes.append(both))
    game.click("play")
    game.key(Key.Key_M)
    assert volumes[-1] == (0, 0)
    game.key(Key.Key_M)
    assert volumes[-1] == pytest.approx((0.8, 0.6))


def test_the_name_is_plain_text_of_twelve_characters_at_most(settings):
    settings.click(name_field(settings).scene_box().center())
    type_keys(settings, "<b>m p</b> and more")
    assert not settings.account.profile.muted
    settings.key(Key.Key_Escape)
    settings.click("arena")
    settings.click("start")
    assert "<b>m p</b> a" in settings.texts()


def test_cream_and_the_frame_rate_show_at_once(settings):
    settings.click("light_background")
    settings.click("show_frame_rate")
    settings.key(Key.Key_Escape, then_wait=2)
    assert color_at(settings, 1, 1) == (255, 240, 192)
    readout = settings.game.director.frame_rate
    assert (readout.isVisible(), readout.label.text) == (True, "20 fps")


def test_the_color_blind_palette_has_no_red_beside_green(settings):
    settings.click("color_blind")
    settings.key(Key.Key_Escape)
    settings.click("play")
    food = settings.screen.food.items.values()
    assert {item.brush().color().name() for item in food} - {"#f0e442"} == {"#d55e00", "#56b4e9"}


def test_reduced_motion_stills_the_menu_and_the_popups(settings):
    settings.click("reduced_motion")
    settings.key(Key.Key_Escape)
    circles = [item for item in descendants(settings.screen) if isinstance(item, CircleItem)]
    places = [circle.pos() for circle in circles]
    settings.click("lives", then_wait=0.05)
    assert settings.popup.x() == 0
    assert len(circles) >= 6 and [circle.pos() for circle in circles] == places


def test_once_a_day_skips_the_bonus_only_when_it_is_paid(settings, launch, clock):
    settings.click("bonus_every_launch")
    assert launch().popup is None
    clock.jump(86_400)
    assert title(launch()) == "Daily Bonus"


def test_a_rebound_key_splits_and_the_hints_name_it(settings):
    settings.click("keys")
    settings.click("split")
    settings.key(Key.Key_Return)
    assert "Return cannot be used. Press another key, or Esc" in settings.texts()
    settings.key(Key.Key_W)
    assert [settings.button(name).value for name in ("split", "eject")] == ["W", "Space"]
    settings.key(Key.Key_Escape)
    settings.click("arena")
    settings.click("start")
    player = settings.player
    player.largest.set_mass(80**2)
    settings.key(Key.Key_W, then_wait=0.1)
    assert len(player.cells) == 2
    del settings.screen.hints.waiting[:-1]
    settings.wait(6)
    assert settings.screen.hints.text.startswith("Press Space or right click")


def test_a_reset_asks_first_and_keeps_settings_and_paid_dates(settings, launch):
    settings.set_profile(level_stars={"a": 3}, owned=["cat"], totals={"wins": 3}, muted=True)
    settings.click("reset_progress")
    settings.key(Key.Key_Return)
    assert settings.account.profile.coins == 19_236
    settings.click("settings")
    settings.click("reset_progress")
    settings.click("reset")
    profile = launch().account.profile
    kept = [
        f.name for f in fields(Profile) if getattr(profile, f.name) != getattr(Profile(), f.name)
    ]
    assert kept == ["bonus_dates", "resets", "changed_at", "muted"]


def test_a_size_the_player_gave_is_remembered_and_the_flag_holds_for_one_run(launch, monkeypatch):
    monkeypatch.setattr("PySide6.QtGui.QScreen.availableSize", lambda _: QSize(1920, 1080))
    launch(size=None).resize(900, 600)
    assert launch(size=(1280, 720)).window.size() == QSize(1280, 720)
    assert launch(size=None).window.size() == QSize(900, 600)


def test_full_screen_is_remembered_but_not_its_size_or_the_flag(launch):
    launch(size=None, fullscreen=True)
    game = launch(size=None)
    assert not game.window.isFullScreen()
    game.key(Key.Key_F11, then_wait=2)
    game = launch(size=None)
    assert game.window.isFullScreen() and game.account.profile.window_width is None


def test_a_name_may_have_accents_and_a_pasted_control_character_is_dropped(settings):
    settings.click(name_field(settings).scene_box().center())
    press = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Ediaeresis, Qt.KeyboardModifier.NoModifier, "ë")
    QApplication.sendEvent(settings.window.windowHandle(), press)
    QApplication.clipboard().setText("a\u202eb")
    QTest.keyClick(settings.window.windowHandle(), Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert settings.account.profile.name == "ëab"


def test_default_keys_ends_the_wait_for_a_key(settings):
    for name in ("keys", "split", "default_keys"):
        settings.click(name)
    settings.key(Key.Key_A)
    assert settings.account.profile.keys == {}


def test_a_sound_failure_is_shown_for_as_long_as_it_lasts(settings):
    settings.game.mixer.problem = "failed to init device"
    settings.wait()
    assert "No sound: failed to init device" in settings.texts()
    settings.game.mixer.problem = SoundFault.DEVICE_STALLED
    settings.wait(0.1)
    assert "No sound: the device stopped responding" in settings.texts()
    settings.game.mixer.problem = None
    settings.wait()
    assert not any("No sound" in text for text in settings.texts())


@pytest.mark.parametrize(
    ("door", "name", "role"),
    [
        ("settings", "music_volume", QAccessible.Role.Slider),
        ("settings", "muted", QAccessible.Role.CheckBox),
        ("settings", "bonus_every_launch", QAccessible.Role.ComboBox),
        ("arena", "hard", QAccessible.Role.RadioButton),
        ("shop", "melon", QAccessible.Role.RadioButton),
    ],
)
def test_a_screen_reader_is_told_what_each_control_is(game, door, name, role):
    game.click(door)
    assert QAccessible.queryAccessibleInterface(game.button(name).widget()).role() == role
