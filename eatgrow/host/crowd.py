"""Fits a round to the number of people who have come, which its host could not know."""

from collections import Counter
from dataclasses import replace
from itertools import cycle, islice

from eatgrow.protocol.contests import Arena, Standings
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.bodies import ContestantSpec
from eatgrow.rules.arena.setup import SIZES, Setup
from eatgrow.rules.modes.party_rules import WORLDS
from eatgrow.rules.modes.teams import TEAM_PERSONALITIES
from eatgrow.rules.ranges import TEAMS

PEOPLE_PER_ARENA = 80  # the most who fit in the area of Arena, so 16 in a small world


def with_room_for_all(spec: RoundSpec) -> RoundSpec:
    """Returns the spec with a larger world, if its own is too small for its people."""
    contest = spec.contest
    if not (isinstance(contest, Arena) and (rules := contest.party_rules)):
        return spec
    area = max(WORLDS[rules.world].area, len(spec.people) / PEOPLE_PER_ARENA / SIZES[contest.size])
    world = next(name for name, size in WORLDS.items() if size.area >= area)
    return replace(spec, contest=replace(contest, party_rules=replace(rules, world=world)))


def with_all_bots(spec: RoundSpec) -> Setup:
    """Returns the setup with a bot for every place in a team, also those that people will take."""
    setup, contest = spec.setup, spec.contest
    if contest.standings is not Standings.TEAMS or not contest.setup(()).rivals:
        return setup
    people = Counter(person.team for person in spec.people)
    bots = Counter(rival.team for rival in contest.setup(()).rivals)
    size = max((people | bots).values())
    minds = list(islice(cycle(TEAM_PERSONALITIES), size))
    rivals = (ContestantSpec(mind, team=team) for team in range(TEAMS) for mind in minds)
    return replace(setup, rivals=tuple(rivals))
