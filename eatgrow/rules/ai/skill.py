"""How well rivals play."""

from typing import NamedTuple


class Skill(NamedTuple):
    """A skill changes a bot's decisions, and never the physics."""

    reaction: float  # seconds between decisions
    aim_error: float  # radians
    alertness: float  # the chance of noticing a cell at each decision
    misjudgment: float  # the relative error in its guesses of sizes and distances
    diligence: float  # the share of its time that it looks for food rather than roams
    stroll: float  # its pace while it roams
    boldness: float  # the chance that it takes an opening to attack
    cunning: float  # the chance that it knows each tactic of attack
    caution: float  # the chance that it knows each tactic of defence
    content_at_size: float = 600  # the size from which it is content, and neither hunts nor feasts

    def towards(self, other: "Skill", share: float) -> "Skill":
        return Skill(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


EASY = Skill(
    0.6,
    0.25,
    0.35,
    0.3,
    diligence=0.01,
    stroll=0.5,
    boldness=0.04,
    cunning=0.1,
    caution=0,
    content_at_size=105,
)
NORMAL = Skill(
    0.45, 0.12, 0.7, 0.2, diligence=0.06, stroll=0.62, boldness=0.65, cunning=0.95, caution=0.03
)
HARD = Skill(0.25, 0.04, 0.95, 0.06, diligence=0.42, stroll=1, boldness=1, cunning=1, caution=0.35)
SKILLS = {"easy": EASY, "normal": NORMAL, "hard": HARD}
LEAGUE_SKILLS = {
    "puddle": EASY,
    "pond": EASY.towards(NORMAL, 0.5),
    "river": NORMAL,
    "lake": NORMAL.towards(HARD, 0.33),
    "sea": NORMAL.towards(HARD, 0.67),
    "ocean": HARD,
}
REGULARS_EDGE = 0.35  # a regular rival is this share of the way from its league's skill to Hard


def skill_of(difficulty: str, regular: bool = False) -> Skill:
    skill = (SKILLS | LEAGUE_SKILLS)[difficulty]
    return skill.towards(HARD, REGULARS_EDGE) if regular else skill
