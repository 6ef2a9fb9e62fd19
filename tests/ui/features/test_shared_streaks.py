"""A streak in a view that several people share is a tag, and leaves the ribbon to the news."""

from eatgrow.rules.events import Eliminated
from eatgrow.ui.features.together.joining import OPENING
from tests.shortcuts import skip_countdown


def test_a_streak_in_a_shared_view_is_a_tag_with_a_cooldown(game):
    game.features.navigator.together_flow.skip_lobby("arena", ("wasd", "arrows"))
    game.frame(0.25)
    game.world.age = OPENING
    for number, player in enumerate(game.world.players):
        player.largest.x, player.largest.y, player.shield = 1500 + 150 * number, 2000, 10**6
    skip_countdown(game)
    game.wait(2, fps=4)
    calls = game.screen.view.director.shown[0, 1].player_view.announcements
    calls.hush()
    eater = game.world.players[1].largest.ref()
    for streak in (2, 3):
        calls.react(Eliminated(eater, eater, streak))
    assert (calls.tag.call.text, calls.queue.current) == ("Double!", None)
