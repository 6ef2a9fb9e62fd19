"""The ways in which bosses are beaten, one to a file, and the small beasts that they bring."""

from eatgrow.rules.beasts.bosses.weaknesses.behaviours import BOSS_PARTS

__all__ = ["BOSS_PARTS"]
