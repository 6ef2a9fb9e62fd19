"""Who takes part in a round, under which names and colours."""

from collections.abc import Iterable, Sequence

from eatgrow.host.rival_names import rival_names
from eatgrow.protocol.spec import Person, plain_text
from eatgrow.rules.arena.bodies import Contestant, ContestantSpec
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.modes.party_rules import HANDICAPS
from eatgrow.rules.random_streams import RandomStreams
from eatgrow.rules.ranges import HUES
from eatgrow.rules.text import UNNAMED

# The next hues round the wheel look alike, and the colour-blind palette merges them in pairs.
LOOKALIKES = (0, 1, -1)


def line_up(setup: Setup, people: Sequence[Person], streams: RandomStreams) -> list[Contestant]:
    """Returns the roster, people first. Rivals avoid the people's colours where they can."""
    first_hue = streams.stream("colors").randrange(HUES)
    hues = [(first_hue + offset) % HUES for offset in range(HUES)]
    roster: list[Contestant] = []
    for person in people:
        roster.append(_player_for(person, len(roster), setup, _rarest_hue(hues, roster)))
    hues = _rival_hues(hues, roster)
    taken = {player.name for player in roster} | {rival.name or "" for rival in setup.rivals}
    names = rival_names(streams, taken)
    for index, rival in enumerate(setup.rivals):
        name = rival.name or names[index % len(names)]
        hue = hues[index % len(hues)]
        roster.append(Contestant(name, hue, rival, len(roster), rival.regular or PLAIN))
    return roster


def newcomer(world: World, person: Person, seat: int) -> Contestant:
    """Returns the contestant for a person who joins a running round."""
    player = _player_for(person, seat, world.setup, _rarest_hue(range(HUES), world.players))
    player.x = player.y = world.side / 2  # where its view rests if it gets no cell
    for former in world.roster[seat : seat + 1]:
        # Cell ids go on from the former holder's, so that no cell's key ever comes back.
        player.generation, player.cells_made = former.generation + 1, former.cells_made
    return player


def _player_for(person: Person, seat: int, setup: Setup, spare_hue: int) -> Contestant:
    size = max(setup.player_size, HANDICAPS[person.handicap].start)
    spec = ContestantSpec(size=size, team=person.team, handicap=person.handicap)
    hue = spare_hue if person.hue is None else person.hue
    return Contestant(shown_name(person.name), hue, spec, seat, person.skin, person.trail)


def _rival_hues(hues: list[int], players: Sequence[Contestant]) -> list[int]:
    """Returns the hues that are like no player's, or at least unused if too few of those remain."""
    taken = {player.hue for player in players}
    alike = {(hue + step) % HUES for hue in taken for step in LOOKALIKES}
    unlike = [hue for hue in hues if hue not in alike]
    return unlike if len(unlike) > 2 else [hue for hue in hues if hue not in taken] or hues


def _rarest_hue(hues: Iterable[int], players: Sequence[Contestant]) -> int:
    return min(hues, key=[player.hue for player in players].count)


def shown_name(name: str) -> str:
    return plain_text(name) or UNNAMED
