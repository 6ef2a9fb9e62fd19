"""Every kind of beast. Each is drawn from `beast_KIND.svg`."""

from eatgrow.rules.arena.beasts import Beast
from eatgrow.rules.arena.placement import moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.behaviour import Behaviour, Hunter, Scared, SmallPrey
from eatgrow.rules.beasts.bosses.boss import Boss
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.beasts.bosses.weaknesses.behaviours import BOSS_PARTS
from eatgrow.rules.beasts.creatures import rarities
from eatgrow.rules.beasts.creatures.city import Bus, Crane, Helicopter, Tank, Taxi
from eatgrow.rules.beasts.creatures.drop import Amoeba, Nettle
from eatgrow.rules.beasts.creatures.garden import Ant, Mantis, Pillbug, Worm
from eatgrow.rules.beasts.creatures.ice import Narwhal, Orca, Penguin, Snowball
from eatgrow.rules.beasts.creatures.meadow import BUMBLEBEE, Bumblebee
from eatgrow.rules.beasts.creatures.pond import Shoal, Snail
from eatgrow.rules.beasts.creatures.sea import Angler, Puffer
from eatgrow.rules.beasts.creatures.sky import Cloud, Magpie
from eatgrow.rules.beasts.creatures.space import Comet, Planet
from eatgrow.rules.beasts.moves import add_beast, beast_rng
from eatgrow.rules.geometry import Circle, point_from

FRY, SCARED = "fry", "scared"
CREATURES: dict[str, Behaviour] = {
    **dict.fromkeys(("germ", "flea", "aphid", "sardine", "puffin", "balloon", "moon"), SmallPrey()),
    **dict.fromkeys(("slipper", "beetle", "shark", "hawk", "saucer"), Hunter()),
    "taxi": Taxi(),
    "mantis": Mantis(),
    "orca": Orca(),
    "tank": Tank(),
    "amoeba": Amoeba(),
    "nettle": Nettle(),
    "tadpole": Shoal(),
    "snail": Snail(),
    "ant": Ant(),
    "pillbug": Pillbug(),
    "worm": Worm(),
    "puffer": Puffer(),
    "angler": Angler(),
    "penguin": Penguin(),
    "narwhal": Narwhal(),
    "snowball": Snowball(),
    "cloud": Cloud(),
    "magpie": Magpie(),
    "bus": Bus(),
    "helicopter": Helicopter(),
    "crane": Crane(),
    "planet": Planet(),
    "comet": Comet(),
    "diatom": rarities.Diatom(),
    "koi": rarities.Koi(),
    "scarab": rarities.Scarab(),
    "oyster": rarities.Oyster(),
    "fox": rarities.Fox(),
    "phoenix": rarities.Phoenix(),
    "piggybank": rarities.PiggyBank(),
    "nova": rarities.Nova(),
    "ladybug": Shoal(),
    BUMBLEBEE: Bumblebee(),
}
KINDS: dict[str, Behaviour] = CREATURES | BOSSES
ROLES: dict[str, Behaviour] = {FRY: SmallPrey(), SCARED: Scared(), rarities.DECOY: rarities.Decoy()}
BEHAVIOURS = KINDS | BOSS_PARTS | ROLES


def size_for(world: World, kind: str) -> float:
    entry = KINDS[kind]
    return entry.size if isinstance(entry, Boss) else beast_rng(world).uniform(*entry.sizes)


def spawn_beast(world: World, kind: str, place: Circle, behaviour: str = "") -> Beast:
    """Spawns a beast, or a group if its kind comes in groups, and returns the first."""
    entry, group = BEHAVIOURS[behaviour or kind], world.new_id()
    beasts = []
    for index in range(entry.company):
        spot = moved_inside(
            Circle(*point_from(place, 2.4 * index, 18 * index), place.radius), world.bounds
        )
        beasts.append(beast := add_beast(world, kind, spot, behaviour, group))
        entry.begin(world, beast)
        beast.stance = entry.stance(world, beast)
    return beasts[0]
