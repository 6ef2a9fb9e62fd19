from random import Random

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication

from eatgrow.host.host import Host
from eatgrow.levels.files import load_level
from eatgrow.profile.levels.library import STARTER
from eatgrow.protocol.contests import OwnLevel
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.levels.flaws import flaws_of
from eatgrow.rules.twists.currents import Currents
from eatgrow.rules.twists.fences import Fences
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.input.pads import PadButton
from eatgrow.ui.render.items import descendants
from tests.editing import edit, tiles, win
from tests.hand_written import COMMENTED, HAND_WRITTEN
from tests.painting import painting
from tests.shortcuts import click_through, end_round

Key, CONTROL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my pond.toml"


@pytest.fixture
def editor(launch, path):
    return edit(launch, path)


@pytest.fixture
def listed(game):
    click_through(game, "levels", "my_levels")
    return game


def at(game, x, y):
    return game.screen.canvas.overlay.to_scene.map(QPointF(x, y))


def shortcut(game, key, modifiers=CONTROL):
    game.tap(key, modifiers)
    game.wait()


def test_the_flag_starts_a_level_that_the_mouse_builds_and_ctrl_s_saves(editor, path):
    assert load_level(path).name == "My Level"
    for tool, start, end in (
        ("tool.fence", (310, 390), (1190, 510)),
        ("tool.current", (1700, 1800), (200, 1400)),
    ):
        editor.click(tool)
        editor.drag(at(editor, *start), at(editor, *end))
    editor.click("tool.rival")
    editor.click(at(editor, 1500, 700))
    editor.drag(at(editor, 1500, 700), at(editor, 1600, 900))
    editor.drag(
        handle := at(editor, 1650, 900) + QPointF(9, 0),
        handle + at(editor, 50, 0) - at(editor, 0, 0),
    )
    shortcut(editor, Key.Key_D)
    editor.click("rivals.2.marked")
    shortcut(editor, Key.Key_S)
    level = load_level(path)
    assert level.twist(Fences).fences == (((300, 400), (1200, 500), 100),)
    assert level.twist(Currents).currents[0].box == (200, 1400, 1700, 1800)
    assert [(r.at, r.marked) for r in level.setup.rivals] == [
        ((1600, 900), False),
        ((1700, 1000), True),
    ]
    assert level.setup.rivals[0].size == pytest.approx(100, abs=3)


def test_a_level_is_built_by_keys_alone_and_by_a_pad(editor):
    session = editor.screen.session
    while editor.focused() != "tool.fence":
        editor.key(Key.Key_Tab, then_wait=0.05)
    editor.key(Key.Key_Return)
    (x, y), first = session.values["fences"][0]["from"], session.text
    editor.key(Key.Key_Up)
    shortcut(editor, Key.Key_Right, SHIFT)
    assert session.values["fences"] == [{"from": [x, y - 50], "to": [x + 650, y - 50], "gap": 100}]
    pad = editor.plug_pad()
    for button in (PadButton.X, PadButton.LEFT):
        editor.tap_pad(pad, button)
    assert session.values["start"] == [950, 1000]
    for _ in range(3):
        shortcut(editor, Key.Key_Z)
    assert session.text == first


def test_the_wheel_zooms_about_the_pointer_and_the_ground_pans(editor):
    spot = QPointF(editor.pixel(at(editor, 400, 400)))
    editor.move(spot)
    editor.turn_wheel(3)
    editor.wait()
    assert (
        at(editor, 400, 400) - spot
    ).manhattanLength() < 3 and editor.screen.canvas.camera.zoom > 0.5
    editor.drag(spot, spot + QPointF(40, 30))
    assert (at(editor, 400, 400) - spot - QPointF(40, 30)).manhattanLength() < 4


def test_a_row_keeps_its_name_when_the_goal_changes_its_label(editor):
    assert editor.label("target") == "Size to reach"
    editor.screen.session.change("goal", {("goal",): "clear", ("target",): 80})
    editor.wait(0.1)
    assert editor.label("target") == "Percent to eat"


def test_a_problem_stands_beside_its_cause_and_cannot_be_saved(editor, path):
    editor.click("goal")
    problem_bubble, dial = editor.screen.problem_bubble, editor.button("goal")
    assert "Mark 1 to 6 rivals" in problem_bubble.paragraph.text
    assert problem_bubble.sceneBoundingRect().adjusted(0, 0, 20, 0).intersects(dial.scene_box())
    shortcut(editor, Key.Key_S)
    assert path.read_bytes() == STARTER and "Fix" in editor.screen.note.text
    click_through(editor, "undo", "tool.boss", at(editor, 400, 400), *["beasts.1.kind"] * 8)
    assert "only with mines" in editor.screen.problem_bubble.paragraph.text
    assert editor.screen.canvas.overlay.faulty.place == ("beasts", 1)


def test_a_trial_is_free_proves_the_level_and_returns_to_the_editor_as_it_was(editor):
    click_through(editor, "tool.mine", at(editor, 200, 200))
    editor.turn_wheel(2)
    session, coins = editor.screen.session, editor.account.profile.coins
    before = session.camera, session.selected
    editor.click("try")
    assert editor.account.lives.count == 5 and editor.world.mines[0].x == 200
    win(editor)
    editor.click("use_these_stars")
    assert (session.camera, session.selected, session.values["stars"]) == (*before, [5, 4])
    assert editor.screen.state.text.endswith("Beaten") and editor.account.profile.coins == coins
    editor.key(Key.Key_Delete)
    assert editor.screen.state.text.endswith("Not beaten yet")
    editor.click("undo")
    assert editor.screen.state.text.endswith("Beaten")


def test_unsaved_work_is_on_disk_at_once_and_comes_back(editor, launch, path, folder):
    editor.click(editor.screen.side_panel.cause_of(("name",)).scene_box().center())
    editor.tap(Key.Key_End)
    editor.type(" II")
    assert len(list((folder / "drafts").iterdir())) == 1 and path.read_bytes() == STARTER
    again = edit(launch, path)
    assert again.screen.name.text == "My Level II" and "unsaved work" in again.screen.note.text
    click_through(again, "back", "discard")
    assert list((folder / "drafts").iterdir()) == []


@pytest.mark.parametrize(
    ("choice", "seconds"), [("close", 120), ("keep_both", 120), ("replace_it", 130)]
)
def test_a_file_that_changed_meanwhile_is_not_overwritten_unasked(
    editor, path, folder, choice, seconds
):
    editor.click("seconds")
    path.write_text(HAND_WRITTEN)
    shortcut(editor, Key.Key_S)
    editor.click(choice)
    assert load_level(path).setup.seconds == seconds
    listed = [load_level(each).setup.seconds for each in (folder / "levels").glob("*.toml")]
    assert (130 in listed) is (choice == "keep_both")


def test_a_hint_that_is_cleared_and_typed_afresh_keeps_its_place_and_its_comment(launch, path):
    def clear_first_hint():
        game.click(game.screen.side_panel.cause_of(("hints", 1)).scene_box().center())
        shortcut(game, Key.Key_A)
        game.key(Key.Key_Backspace)

    path.write_text(COMMENTED, newline="")
    (game := edit(launch, path)).click("hints")
    clear_first_hint()
    game.type("Bite")
    assert game.screen.session.text == COMMENTED.replace('"Eat"', '"Bite"')
    clear_first_hint()
    game.key(Key.Key_Return)
    assert game.screen.side_panel.cause_of(("hints", 1)).field.text() == "Run, # or ]"
    shortcut(game, Key.Key_S)
    assert path.read_text() == COMMENTED.replace('"Eat",  # 7', "# 7")


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_edits_undone_gives_the_first_file_and_whatever_saves_plays(launch, path, seed):
    path.write_bytes(first := HAND_WRITTEN.replace("\n", "\r\n").encode())
    game, rng = edit(launch, path), Random(seed)
    session, room = game.screen.session, game.screen.canvas.room
    for _ in range(70):
        spots = [
            room.topLeft() + QPointF(rng.random() * room.width(), rng.random() * room.height())
            for _ in "ab"
        ]
        name = rng.choice(sorted(game.buttons().keys() - {"back", "try", "share", "save"}))
        with painting(False):  # The key's frame shows what all three have done.
            game.click(name, then_wait=0.05)
            if name.startswith("tool.") or rng.random() < 0.3:
                game.drag(*spots)
        game.key(rng.choice((Key.Key_BracketRight, Key.Key_G, Key.Key_Minus)), then_wait=0.05)
        if session.problem and rng.random() < 0.7:
            session.history.undo()
        if session.level and rng.random() < 0.15:
            shortcut(game, Key.Key_S)
            round_ = Host.start(RoundSpec(OwnLevel(load_level(path)), seed))
            for _ in range(30):
                round_.step()
            assert round_.spec.level.source == session.level.source and round_.age > 0
    assert session.history.count() > 10
    for _ in range(session.history.count()):
        game.tap(Key.Key_Z, CONTROL)
    shortcut(game, Key.Key_S)
    assert path.read_bytes() == first


def test_the_list_has_the_examples_and_a_broken_file_hides_none(listed, folder):
    (folder / "levels" / "broken.toml").write_text("name = Pond")
    click_through(listed, "back", "my_levels")
    broken, *sound = tiles(listed)
    assert "text needs a quote" in broken.problem
    assert len(sound) == 3 and not any(flaws_of(tile.level) for tile in sound)
    listed.click("edit")
    assert "text needs a quote" in listed.popup.message.text


def test_only_a_page_of_five_hundred_levels_is_read(game, folder):
    (folder / "levels").mkdir()
    for number in range(500):
        (folder / "levels" / f"{number}.toml").write_bytes(STARTER)
    click_through(game, "levels", "my_levels", "newer")
    assert len(tiles(game)) == 4 and "63 of 63" in game.texts()


def test_duplicate_rename_delete_and_undo(listed):
    click_through(listed, "from_campaign", "duplicate", "duplicate", "rename")
    listed.type("a/../b")
    listed.key(Key.Key_Return)
    names = ["a/../b", "First Bites"]
    assert [tile.lines[0] for tile in tiles(listed)[:2]] == names
    listed.click("delete")
    assert len(tiles(listed)) == 4
    listed.click("undo")
    assert [tile.lines[0] for tile in tiles(listed)[:2]] == names


def test_a_level_travels_by_clipboard_and_by_drop(listed, path):
    original = listed.screen.chosen.level
    listed.click("share")
    clipboard = QGuiApplication.clipboard()
    clipboard.setText(f"```\r\n{clipboard.text()}```")
    shortcut(listed, Key.Key_V)
    assert len(tiles(listed)) == 4 and listed.screen.chosen.level.source == original.source
    path.write_text(HAND_WRITTEN, encoding="utf-16")
    click_through(listed, "back", "back", "play")
    listed.drop(path)
    assert listed.screen.chosen.level.name == "Pond" and listed.account.profile.suspended_round


@pytest.mark.parametrize("prefix", ["", "> ", "    "])
def test_a_copied_level_is_found_in_a_chat_and_is_refused_if_cut_off(listed, prefix):
    original, clipboard = listed.screen.chosen.level, QGuiApplication.clipboard()
    listed.click("share")
    lines = [prefix + line for line in clipboard.text().splitlines()]
    clipboard.setText("\n".join(["hey, try this!", *lines, "good luck :)"]))
    listed.click("paste")
    assert len(tiles(listed)) == 4 and listed.screen.chosen.level.source == original.source
    clipboard.setText("\n".join(lines[:-3]))
    listed.click("paste")
    assert "cut off" in " ".join(listed.texts()) and len(tiles(listed)) == 4


def test_a_click_selects_the_starter_name_and_unsaved_work_is_not_copied_without(listed):
    listed.click("new")
    name = next(item for item in descendants(listed.screen) if isinstance(item, NameField))
    listed.click(name.scene_box().center())
    listed.type("Reef")
    assert listed.screen.session.level.name == "Reef"
    click_through(listed, "back", "keep_for_later")
    QGuiApplication.clipboard().setText("before")
    listed.click("share")
    assert QGuiApplication.clipboard().text() == "before"
    assert "unsaved changes" in listed.screen.note.text


def test_an_own_level_keeps_a_best_and_a_ghost_pays_nothing_and_can_be_played_together(listed):
    click_through(listed, "new", "back", "play", "start")
    coins = listed.account.profile.coins
    win(listed)
    listed.click("my_levels")
    assert (listed.screen.chosen.lines[1], listed.screen.chosen.stars) == ("Won in 0:03", 3)
    click_through(listed, "play", "start")
    assert listed.screen.race and listed.account.profile.coins == coins
    end_round(listed)
    click_through(listed, "my_levels", "together")
    for key in (Key.Key_W, Key.Key_Up, Key.Key_Return):
        listed.key(key)
    spec = listed.round.spec
    assert (spec.level.name, len(spec.people)) == ("My Level", 2)
