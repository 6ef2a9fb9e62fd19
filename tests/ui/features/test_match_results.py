"""What the lobby teaches, and what the results of a round and of a match say."""

import pytest
from PySide6.QtCore import Qt

from eatgrow.audio.sounds import Sound
from eatgrow.ui.render.items import descendants
from eatgrow.ui.widgets.key_caps import KeyCap, PadCap
from tests.looks import title

Key = Qt.Key


def play(game, *sizes, bot=0, **choices):
    """Starts a match of two, and ends its first round with cells of these sizes."""
    game.set_profile(party_choices={"devices": "wasd arrows", "world": "small", **choices})
    game.click("together", then_wait=0.1)
    game.click("start", then_wait=0.1)
    for who, size in zip((*game.world.players, *game.world.rivals), (*sizes, bot), strict=False):
        who.largest.set_mass(max(size, 30) ** 2)
        who.shield = 10**6
    game.world.age = 60 * game.world.seconds - 1
    for _ in range(20):
        if not game.popup:
            game.wait(0.5, fps=4)


def test_each_card_shows_its_own_keys_as_they_are_bound(game):
    game.plug_pad()
    game.set_profile(
        party_keys={"wasd.split": Key.Key_F.value}, party_choices={"devices": "wasd pad1"}
    )
    game.click("together", then_wait=0.1)
    shown = [
        [item.text for item in descendants(card) if isinstance(item, KeyCap | PadCap)]
        for card in game.screen.cards.values()
    ]
    assert shown == [["W", "S", "A", "D", "F", "E"], ["A", "X"]]


def test_a_round_names_its_winner_and_the_match_shows_only_its_own_places(game, heard):
    play(game, 100, 200, bot=300)
    winner = game.world.rivals[0].name
    assert {f"{winner} the bot won this round!", "2nd", "3rd", "+1"} <= set(game.texts())
    game.wait(1, fps=4)
    game.click("end_match", then_wait=0.5)
    game.wait(2, fps=4)
    assert title(game) == "Bean Wins!" and Sound.CROWN in heard
    assert [(m.who.name, m.place) for m in game.popup.podium.medallists] == [
        ("Bean", 1),
        ("Ace", 2),
    ]
    assert "Standings after 1 of 3 rounds, not counting bots" in game.texts()
    assert "3rd" not in game.texts()


@pytest.mark.parametrize(
    ("choices", "bot", "verdict", "confetti"),
    [
        ({"mode": "teams", "bots": "none"}, 0, "Hearts Win!", True),
        ({"mode": "teams", "wasd.team": "1"}, 600, "The Bots Win", False),
    ],
)
def test_a_match_of_one_round_goes_straight_to_the_podium(game, choices, bot, verdict, confetti):
    play(game, 100, 200, bot=bot, rounds="1", **choices)
    assert (title(game), game.popup.podium.confetti is not None) == (verdict, confetti)


@pytest.mark.parametrize("reduced", [False, True])
def test_the_celebration_comes_to_rest_and_reduced_motion_stills_it(game, reduced):
    game.set_profile(reduced_motion=reduced)
    play(game, 200, 100, rounds="1", bots="none")
    podium, poses = game.popup.podium, set()
    for _ in range(28):
        game.wait(0.25, fps=4)
        poses.add((podium.confetti.time, podium.medallists[0].transform().dy()))
    assert (len(poses) == 1) == reduced
    assert not game.popup.animated and podium.medallists[0].transform().isIdentity()
