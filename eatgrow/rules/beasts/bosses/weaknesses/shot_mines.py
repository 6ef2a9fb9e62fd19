"""Shoot: the weakness of Dumpling."""

from eatgrow.rules.arena.ammunition import keep_mines_shootable
from eatgrow.rules.arena.beasts import Beast, Stance
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bosses.boss import Weakness
from eatgrow.rules.geometry import gap

GENTLE_MINE_PERCENT = 20


class ShotMines(Weakness):
    """The boss is hurt only by a mine that a player has shot."""

    needs = "mines"

    def watch(self, world: World, boss: Beast) -> None:
        keep_mines_shootable(world, GENTLE_MINE_PERCENT)

    def lands(self, world: World, boss: Beast) -> bool:
        for mine in () if boss.stance is Stance.HARMLESS else world.mines:
            shooter = world.contestant(mine.pusher_id)
            if shooter and shooter.is_player and gap(mine, boss) < 0:
                world.remove_mine(mine)
                shooter.tally.mines_landed += 1
                return True
        return False
