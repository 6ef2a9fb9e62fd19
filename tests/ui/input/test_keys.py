from itertools import permutations

import pytest
from PySide6.QtCore import QPointF, Qt

from eatgrow.ui.input.keys import key_name
from eatgrow.ui.rounds.hints import Hint
from eatgrow.ui.widgets.key_stroke import native_place
from tests.keyboards import send, tap
from tests.looks import title

Key = Qt.Key
W, Z, P, M, SEMICOLON = "WZPM;"
SHIFT, KEYPAD_6, RIGHT_ALT = "Shift", "Keypad 6", "AltGr"


def bind(game, row, key, code):
    for name in ("settings", "keys", row):
        game.click(name)
    tap(game, key, code)
    shown = game.button(row).value
    game.key(Key.Key_Escape)
    return shown


@pytest.mark.parametrize("gap", [0, 0.05, 0.15, 0.25])
@pytest.mark.parametrize(("presses", "pieces"), [(2, 4), (3, 8), (4, 16)])
def test_every_press_of_split_counts(arena, giant, gap, presses, pieces):
    for _ in range(presses):
        arena.key(Key.Key_Space, then_wait=gap)
    arena.wait(1)
    assert len(giant.cells) == pieces


@pytest.mark.parametrize("held_for", [0.02, 0.05, 0.1, 0.17, 0.3])
def test_split_acts_at_once_while_eject_is_held(arena, giant, held_for):
    send(arena, True, Key.Key_W, W)
    arena.wait(held_for)
    arena.key(Key.Key_Space, then_wait=0.02)
    assert len(giant.cells) == 2


def test_every_press_of_eject_counts(arena, giant):
    for _ in range(3):
        arena.key(Key.Key_W, then_wait=0.02)
    arena.wait(0.3)
    assert sum(food.source_id == giant.id for food in arena.world.food.flying) == 3


def test_a_press_while_too_small_is_not_kept_for_later(arena):
    player = arena.player
    arena.key(Key.Key_Space)
    player.largest.set_mass(100**2)
    arena.wait()
    assert len(player.cells) == 1


@pytest.mark.parametrize("symbols", ["ЦЗЬ", "ΣΠΜ", "'פצ", "صحة", "ไยท"], ids=ascii)
def test_the_letter_keys_work_on_layouts_without_those_letters(arena, giant, symbols):
    eject, pause, mute = symbols
    tap(arena, eject, W, then_wait=0.05)
    assert any(food.source_id == giant.id for food in arena.world.food.flying)
    tap(arena, mute, M)
    assert arena.account.profile.muted
    tap(arena, pause, P)
    assert title(arena) == "Paused"
    tap(arena, pause, P)
    assert arena.screen.in_play


def test_on_azerty_the_action_moves_with_its_letter(arena, giant):
    flying = arena.world.food.flying
    tap(arena, "Z", W, then_wait=0.05)
    assert not any(food.source_id == giant.id for food in flying)
    tap(arena, "W", Z, then_wait=0.05)
    assert any(food.source_id == giant.id for food in arena.world.food.flying)


def test_a_key_bound_on_one_layout_works_on_another_after_a_restart(game, launch):
    assert bind(game, "mute", "Ж", SEMICOLON) == "Ж"
    game = launch()
    tap(game, ";", SEMICOLON)
    assert game.account.profile.muted


@pytest.mark.parametrize(("saved", "pressed", "code"), [("Ж", "Ж", ";"), ("K", "Л", "K")])
def test_a_binding_saved_without_its_place_still_works(folder, launch, saved, pressed, code):
    folder.mkdir()
    (folder / "profile.json").write_text(
        f'{{"version": 1, "lives": 5, "coins": 0, "keys": {{"mute": {ord(saved)}}}}}'
    )
    game = launch()
    tap(game, pressed, code)
    assert game.account.profile.muted


def test_binding_a_key_in_use_under_another_layout_swaps_it(game):
    bind(game, "split", "Ц", W)
    assert game.account.profile.keys["eject"] == Key.Key_Space


@pytest.mark.parametrize(
    ("plain", "shifted", "code"),
    [(";", ":", SEMICOLON), (";", ":", None), ("Ü", "È", "["), ("6", Key.Key_Right, KEYPAD_6)],
)
def test_no_order_of_presses_and_releases_leaves_a_key_held(game, plain, shifted, code):
    bind(game, "right", plain, code)
    game.click("play")
    player = game.world.player
    for order in set(permutations(["shift", "shift", "key", "key"])):
        down = {"shift": False, "key": False}
        start = player.x
        for name in order:
            down[name] = not down[name]
            if name == "shift":
                send(game, down[name], Key.Key_Shift, SHIFT)
            else:
                send(game, down[name], shifted if down["shift"] else plain, code)
            game.wait(0.05)
        rest = player.x
        game.wait(0.2)
        assert start < rest == player.x, order


def test_a_release_that_went_elsewhere_does_not_leave_the_button_held(arena, giant):
    arena.window.held_buttons = Qt.MouseButton.RightButton
    arena.move(QPointF(900, 400))
    arena.wait(0.2)
    assert not any(food.source_id == giant.id for food in arena.world.food.flying)


@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_Left])
def test_pause_on_a_key_of_the_menus_also_resumes(game, key):
    bind(game, "pause", key, None)
    game.click("play")
    game.key(key)
    assert title(game) == "Paused"
    game.key(key)
    assert game.screen.in_play


def test_mute_on_space_works_on_the_menu_until_the_ring_shows(game):
    bind(game, "mute", Key.Key_Space, None)
    game.key(Key.Key_Space)
    assert game.account.profile.muted
    game.key(Key.Key_Tab)
    game.key(Key.Key_Space)
    assert game.account.profile.muted and game.screen.in_play


def test_altgr_shows_by_name(game):
    assert bind(game, "split", Key.Key_AltGr, RIGHT_ALT) == "AltGr"


def test_every_key_has_a_name_that_can_be_read():
    names = {key: key_name(key) for key in Key if key > 0xFF}
    assert {key: name for key, name in names.items() if not name.isascii() or not name} == {}
    assert names[Key.Key_Dead_Acute] == "Dead Acute"
    assert [key_name(code) for code in (7, 0xD800, 0x1234567, 0xE31)] == [
        "Key 7", "Key 55296", "Key 19088743", "\u25cc\u0e31",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Press Space, then W.", "Press W, then Space."),
        ("(Space) “W”! Space/W", "(W) “Space”! W/Space"),
        ("Spaceキーで", "Wキーで"),
        ("Spaces, WOW, Wände and W2", "Spaces, WOW, Wände and W2"),
    ],
)
def test_hints_name_the_chosen_keys_beside_any_punctuation(arena, written, shown):
    arena.set_profile(keys={"split": ord("W"), "eject": ord(" ")})
    arena.player.shield = 10**6
    arena.screen.hints.waiting[:] = [Hint(written)]
    arena.wait(6, fps=4)
    assert arena.screen.hints.text == shown


@pytest.mark.parametrize(
    ("platform", "codes"),
    [
        ("linux", [(25, 0x77), (58, 0x6D)]),
        ("win32", [(17, 87), (50, 77)]),
        ("darwin", [(0, 13), (0, 46)]),
    ],
)
def test_each_system_gives_w_and_m_the_same_places(platform, codes):
    assert [native_place(platform, *each) for each in codes] == [17, 50]
