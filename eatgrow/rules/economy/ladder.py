"""The league ladder. A place wins or loses points, and every hundred is a league."""

from eatgrow.rules.ai.skill import LEAGUE_SKILLS

LEAGUES = tuple(LEAGUE_SKILLS)
POINTS_A_LEAGUE = 100
POINTS_BY_PLACE = {1: 40, 2: 30, 3: 22, 5: 14, 10: 5, 20: -5}  # each applies down to that place
POINTS_FOR_NONE = -12  # for a lower place, for being out at the end, and for leaving


def league_at(points: int) -> str:
    return LEAGUES[min(points // POINTS_A_LEAGUE, len(LEAGUES) - 1)]


def points_to_reach(league: str) -> int:
    return LEAGUES.index(league) * POINTS_A_LEAGUE


def points_for(place: int | None, had: int) -> int:
    """Returns the points that a place wins or loses. The total never falls below zero."""
    earned = (points for last, points in POINTS_BY_PLACE.items() if place and place <= last)
    return max(-had, next(earned, POINTS_FOR_NONE))
