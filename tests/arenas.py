"""Small arenas, set up by hand."""

from dataclasses import replace
from random import Random

from eatgrow.client.threats import threat_of
from eatgrow.host.host import Host
from eatgrow.levels.format.reader import read_level
from eatgrow.protocol.contests import Arena, OwnLevel
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.bodies import Contestant, ContestantSpec, Mine
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point

SECOND = 60
STILL = Controls()
RIGHT = Controls(Point(400, 0))


class Rig:
    """A round that the test steers. Any other attribute is looked up on its world."""

    def __init__(self, contest, seed=1, setup=None):
        spec = RoundSpec(contest, Random(seed).getrandbits(64))
        self.round = Host.start(spec, setup)
        self.player = self.round.world.sole_player

    def __getattr__(self, name):
        return getattr(self.round.world, name)

    @property
    def outcome(self):
        return self.round.outcome(0)

    @property
    def status(self):
        return self.round.status(0)

    def send(self, command):
        self.round.command(0, command)

    def step(self, controls):
        self.round.steer(0, controls)
        return self.round.advance()


def arena_of(setup, seed=1):
    return Rig(Arena(setup.difficulty), seed, setup)


def level_of(level, seed=1):
    return Rig(OwnLevel(level), seed)


def empty_arena(size=30):
    """The player alone at (3000, 3000), with no shield."""
    world = arena_of(Setup(6000, 0, 0, (), "normal", player_size=size), 0)
    world.player.shield = 0
    return world


def start(lively=False, **keys):
    """A level with the player at (1500, 1500) and no shields.

    Unless `lively`, there is no food and the rivals stay where they are.
    """
    basics = {"name": "Test", "side": 3000, "pellets": 10, "seconds": 20, "stars": [10, 5]}
    goal = {} if "goal" in keys else {"goal": "size", "target": 500}
    world = level_of(read_level(basics | goal | keys))
    for contestant in world.contestants:
        contestant.shield = 0
    if not lively:
        world.round.bots = {}
        world.round.world.setup = replace(world.setup, pellets_regrow=False)
        for food in all_food(world):
            world.food.remove(food)
    return world


def add_dummy(world, x, y, size):
    """A rival with no mind, which stays where it is."""
    dummy = Contestant("Dummy", 1, ContestantSpec("grazer"), len(world.roster))
    cell = dummy.add_cell(x, y, size**2)
    dummy.update_mass_and_centre()
    world.admit(dummy)
    return cell


def cue_of(world, cell):
    """Returns what the player's screen would make of a live cell: prey, danger or neither."""
    frame = world.round.frame()
    return threat_of(frame.cell(cell.key), world.player.id, frame)


def add_mine(world, x, y, percent=50):
    world.mines.append(mine := Mine(x, y, 32, percent=percent, id=world.new_id()))
    return mine


def run(world, steps, controls=STILL):
    return [event for _ in range(steps) for event in world.step(controls)]


def all_food(world):
    return [*world.food.resting_near(*world.bounds), *world.food.flying]


def total_mass(world):
    return sum(each.radius**2 for each in (*world.cells(), *all_food(world)))
