"""The course of a run: grow, mutate, beat the guardian, and cross into the next scale."""

import math
from dataclasses import dataclass

from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.arena.bodies import START_MASS, Cell, Contestant
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.progress import Journey, Progress
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.behaviour import SmallPrey
from eatgrow.rules.beasts.bestiary import BEHAVIOURS, FRY, SCARED, spawn_beast
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.beasts.harm import worth_of
from eatgrow.rules.beasts.moves import beast_rng, cancel_attacks, report, set_mood
from eatgrow.rules.events import Ate, IncidentKind, Kind, Ref
from eatgrow.rules.evolve.genome import offer_for
from eatgrow.rules.evolve.scales import CROSSING, FULL_GROWN, LARGEST, SCALES, SHRINK, TIERS
from eatgrow.rules.geometry import Circle, bearing, is_inside, point_from
from eatgrow.rules.modes.mode import Loss, Mode, Verdict, time_is_up
from eatgrow.rules.tempo import ARENA

SIDE, PELLETS, MINES = 4400, 1050, 10
LONGEST_RUN = 1800  # seconds
LONGEST_SCALE = ARENA.steps(150)  # after this, the guardian comes whatever the player's size
CHOICE_SIZES = (42, 62, 84)
AFTER_CHOICE, AFTER_CROSSING = ARENA.steps(1.5), ARENA.steps(5)  # how long the player is shielded
GUARDIAN_GAP = 330
FALLEN_HUNTERS, FRESH_PELLETS = 7, 70
CATCH_POINTS, GUARDIAN_POINTS, SWIFTNESS_POINTS = 10, 500, 10
SWIFT_FIGHT = 60  # each second by which a fight is shorter than this scores


@dataclass(frozen=True)
class Evolution(Mode):
    tier: int
    pool: tuple[str, ...]  # the mutations that may be offered

    allows_joining = False

    @property
    def setup(self) -> Setup:
        return Setup(SIDE, PELLETS, MINES, (), TIERS[self.tier].difficulty, LONGEST_RUN)

    def prepare(self, world: World) -> None:
        world.journey = Journey()

    def judge(self, world: World) -> Verdict | None:
        player = world.sole_player
        size = math.sqrt(player.death.mass) if player.death and not player.cells else player.size
        world.progress = Progress(min(FULL_GROWN, int(size)), FULL_GROWN)
        if journey_of(world).guardians == len(SCALES):
            return Verdict(world.players)
        return Verdict(loss=Loss.TIME) if time_is_up(world) else None

    def awaits_swallow(self, world: World) -> bool:
        return any(not guardian.health for guardian in world.bosses())

    def choose(self, world: World, mutation: str) -> None:
        """Gives the player a mutation, unless it is not on offer."""
        journey, player = journey_of(world), world.sole_player
        if mutation not in journey.offer:
            return
        journey.offer = ()
        player.mutations[mutation] = player.mutations.get(mutation, 0) + 1
        player.shield = max(player.shield, AFTER_CHOICE)
        world.saved_ints["mutated"] = [list(player.mutations).index(mutation)]

    def before_moving(self, world: World) -> None:
        """Speeds the player up to the new scale's pace while the view zooms out."""
        journey = journey_of(world)
        if journey.scale and (share := (world.age - journey.began) / CROSSING) < 1:
            world.sole_player.haste *= SHRINK ** (share - 1)

    def after_step(self, world: World) -> None:
        journey, player = journey_of(world), world.sole_player
        if not player.cells:
            return
        self._announce_mutation(world, player)
        if player.size > LARGEST:
            for cell in player.cells:
                cell.set_mass(cell.mass * LARGEST**2 / player.mass)
        if journey.guarded_from is None:
            self._grow(world, journey, player)
        elif not world.bosses():
            self._pass_guardian(world, journey, journey.guarded_from)
        elif not world.bosses()[0].health:
            for mine in list(world.mines):  # the crossing would leave them behind in plain sight
                world.remove_mine(mine)

    def _announce_mutation(self, world: World, player: Contestant) -> None:
        """Reports a choice in the step after it was made, since only a step has events."""
        if chosen := world.saved_ints.pop("mutated", None):
            report(world, IncidentKind.MUTATED, player.largest, list(player.mutations)[chosen[0]])

    def _grow(self, world: World, journey: Journey, player: Contestant) -> None:
        """Meals score only before the guardian comes, so that a long fight earns nothing."""
        for event in world.events:
            match event:
                case Ate(Ref(Kind.BEAST | Kind.PELLET) as meal, eater) if cell := world.cell(eater):
                    caught = meal.kind is Kind.BEAST
                    worth = worth_of(meal) if caught else meal.radius**2
                    cell.set_mass(cell.mass + (SCALES[journey.scale].richness - 1) * worth)
                    self._score(journey, CATCH_POINTS if caught else 1)
        overdue = world.age - journey.began >= LONGEST_SCALE
        if journey.choices < sum(player.size >= size for size in CHOICE_SIZES):
            journey.choices += 1
            rng = world.streams.once(f"offer {journey.scale} {journey.choices}")
            journey.offer = offer_for(player.mutations, self.pool, rng)
        elif player.size >= FULL_GROWN or overdue:
            self._summon_guardian(world, journey, player.largest)

    def _summon_guardian(self, world: World, journey: Journey, cell: Cell) -> None:
        """Spawns the guardian on the side nearer the middle, so that it corners nobody."""
        kind, inwards = SCALES[journey.scale].guardian, bearing(cell, world.bounds.centre)
        size = BOSSES[kind].size
        boss = spawn_beast(
            world, kind, Circle(*point_from(cell, inwards, cell.radius + GUARDIAN_GAP + size), size)
        )
        boss.health = boss.full_health = boss.health + TIERS[self.tier].extra_health
        journey.guarded_from = world.age
        for beast in world.beasts:
            if beast is not boss and not isinstance(BEHAVIOURS[beast.behaviour], SmallPrey):
                beast.behaviour = SCARED
                cancel_attacks(world, beast)

    def _pass_guardian(self, world: World, journey: Journey, fought_from: int) -> None:
        journey.guardians += 1
        spare = max(0, SWIFT_FIGHT - (world.age - fought_from) // ARENA.rate)
        self._score(journey, GUARDIAN_POINTS * journey.guardians + SWIFTNESS_POINTS * spare)
        if journey.guardians < len(SCALES):
            _cross(world, journey)

    def _score(self, journey: Journey, points: int) -> None:
        journey.score += points * (1 + self.tier)


def journey_of(world: World) -> Journey:
    assert world.journey
    return world.journey


def _cross(world: World, journey: Journey) -> None:
    """Enters the next scale. The player stays put, and every creature shrinks towards it."""
    player, rng, hunter = world.sole_player, beast_rng(world), SCALES[journey.scale].hunter
    journey.scale, journey.began = journey.scale + 1, world.age
    journey.choices, journey.guarded_from = 0, None
    cell, *others = player.cells
    for other in others:
        player.remove_cell(other)
    cell.x, cell.y = cell.last_x, cell.last_y = player.x, player.y
    cell.set_mass(START_MASS)
    player.shield, world.hazards, world.props = AFTER_CROSSING, [], []
    for beast in world.beasts:
        beast.x = beast.last_x = cell.x + (beast.x - cell.x) / SHRINK
        beast.y = beast.last_y = cell.y + (beast.y - cell.y) / SHRINK
        beast.radius, beast.behaviour, beast.stance = beast.radius / SHRINK, FRY, Stance.BY_SIZE
        set_mood(world, beast, Mood.CALM)
    for index in range(FALLEN_HUNTERS):
        spot = point_from(cell, index * math.tau / FALLEN_HUNTERS, rng.uniform(280, 400))
        spawn_beast(world, hunter, Circle(*spot, rng.uniform(17, 23)), FRY)
    for _ in range(FRESH_PELLETS):  # the fight has left the place bare
        spot = point_from(cell, rng.uniform(0, math.tau), rng.uniform(260, 900))
        if is_inside(place := Circle(*spot, PELLET_RADIUS), world.bounds):
            world.food.sow(place, rng)
    player.update_mass_and_centre()
    world.rebuild_index()
    report(world, IncidentKind.REACHED_NEXT_SCALE, cell, SCALES[journey.scale].key)
