"""Ways into the editor and My Levels."""

from eatgrow.ui.features.editor.level_tile import LevelTile
from eatgrow.ui.render.items import descendants


def edit(launch, path):
    game = launch(edit=path)
    game.click("claim", then_wait=1)
    return game


def tiles(game):
    return [each for each in descendants(game.screen) if isinstance(each, LevelTile)]


def win(game):
    game.wait(2)
    game.player.largest.set_mass(300**2)
    game.wait(1)
