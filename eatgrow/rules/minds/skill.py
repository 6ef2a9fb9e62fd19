"""How well rivals play."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    """It changes their decisions and never the physics."""

    reaction: float  # seconds between looks
    aim_error: float  # radians
    alertness: float  # the chance that a look notices threats and mines
    diligence: float  # the share of its time that it looks for food rather than roams
    boldness: float  # the chance that a look takes an opening to attack


SKILLS = {
    "easy": Skill(reaction=0.6, aim_error=0.3, alertness=0.55, diligence=0.03, boldness=0.01),
    "normal": Skill(reaction=0.4, aim_error=0.16, alertness=0.8, diligence=0.4, boldness=0.22),
    "hard": Skill(reaction=0.2, aim_error=0.04, alertness=1, diligence=1, boldness=1),
}
