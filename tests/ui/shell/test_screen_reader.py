import pytest
from PySide6.QtGui import QAccessible

from eatgrow.ui.widgets.narrator import Narrator


@pytest.fixture
def heard(monkeypatch):
    lines = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda said: lines.append(said.message())
    )
    return lines


def names_below(node):
    children = [node.child(index) for index in range(node.childCount())]
    showing = [child for child in children if not child.state().invisible]
    return [n for c in showing for n in (c.text(QAccessible.Text.Name), *names_below(c))]


def readable(game):
    return names_below(QAccessible.queryAccessibleInterface(game.window))


def act_on(game, widget):
    actions = QAccessible.queryAccessibleInterface(widget).actionInterface()
    actions.doAction(actions.actionNames()[0])
    game.wait()


def test_without_a_reader_no_labels_are_made(game):
    game.click("shop")
    assert not game.window.findChild(Narrator).children()


def test_a_popup_is_announced_once_and_its_words_can_be_read_while_it_shows(heard, game):
    game.click("lives")
    game.wait(2)
    assert [line for line in heard if line.startswith("Lives")] == heard[-1:]
    assert "Lives" in readable(game)
    game.click("close")
    assert "Lives" not in readable(game)


def test_what_is_behind_a_popup_is_out_of_reach_until_it_closes(heard, game):
    play = game.button("play").backing_widget
    game.click("shop")
    assert QAccessible.queryAccessibleInterface(play).state().disabled
    game.click("close")
    game.click("play")
    assert game.account.profile.lives == 4


def test_a_running_round_is_not_read_out(heard, game):
    game.click("play")
    said = len(heard)
    game.wait(2)
    assert len(heard) == said and not any(readable(game))


def test_a_reader_turns_a_switch_both_ways_and_a_click_still_turns_it_once(heard, game):
    game.click("settings")
    for muted in (True, False):
        act_on(game, game.button("muted").backing_widget)
        assert game.account.profile.muted is muted
    game.click("muted")
    assert game.account.profile.muted


def test_a_reader_picks_a_radio_button_and_is_told_a_price(heard, game):
    game.click("shop")
    melon = game.button("melon")
    act_on(game, melon.backing_widget)
    assert game.popup.picked == melon.item
    assert melon.backing_widget.accessibleDescription() == f"{melon.item.price:,} coins"
