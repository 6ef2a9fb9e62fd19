"""The course of a run: grow, mutate, beat the guardian, and cross into the next scale."""

import math
from dataclasses import dataclass

from eatgrow.rules.arena.bodies import Cell, Contestant
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.behaviour import SmallPrey
from eatgrow.rules.beasts.bestiary import BEHAVIOURS, SCARED, spawn_beast
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.beasts.harm import worth_of
from eatgrow.rules.beasts.moves import cancel_attacks, report
from eatgrow.rules.events import Ate, IncidentKind, Kind, Ref
from eatgrow.rules.evolve.crossing import cross, pace_of_crossing
from eatgrow.rules.evolve.genome import FUSIONS, make_offer, mutate, offer_stream
from eatgrow.rules.evolve.journey import Chapter, Journey, habitat_of, offer_to
from eatgrow.rules.evolve.run import journey_of, living
from eatgrow.rules.evolve.scales import FULL_GROWN, LARGEST, SCALES, TIERS
from eatgrow.rules.geometry import Circle, bearing, point_from
from eatgrow.rules.modes.mode import Loss, Mode, Verdict, time_is_up
from eatgrow.rules.tempo import ARENA

SIDE, PELLETS, MINES = 4400, 1050, 10
LONGEST_RUN = 1800  # seconds
LONGEST_SCALE = ARENA.steps(150)  # after this, the guardian comes whatever the players' size
CHOICE_SIZES = (42, 62, 84)
AFTER_CHOICE = ARENA.steps(1.5)  # how long the player is shielded
GUARDIAN_GAP = 330
CATCH_POINTS, GUARDIAN_POINTS, SWIFTNESS_POINTS = 10, 500, 10
SWIFT_FIGHT = 60  # each second by which a fight is shorter than this scores


@dataclass(frozen=True)
class Evolution(Mode):
    """With two players the score is shared, and the bigger brings the offers and the guardian."""

    tier: int
    pool: tuple[str, ...]  # the mutations that may be offered

    allows_joining = False

    @property
    def setup(self) -> Setup:
        return Setup(SIDE, PELLETS, MINES, (), TIERS[self.tier].difficulty, LONGEST_RUN)

    def prepare(self, world: World) -> None:
        world.journey = Journey(met=(SCALES[0][0].key,))

    def judge(self, world: World) -> Verdict | None:
        sizes = [each.size for each in living(world)]
        last_sizes = (math.sqrt(each.death.mass) for each in world.players if each.death)
        size = max(sizes or last_sizes, default=0)
        world.progress = Progress(min(FULL_GROWN, int(size)), FULL_GROWN)
        if journey_of(world).guardians == len(SCALES):
            return Verdict(world.players)
        return Verdict(loss=Loss.TIME) if time_is_up(world) else None

    def awaits_swallow(self, world: World) -> bool:
        return any(not guardian.health for guardian in world.bosses())

    def choose(self, world: World, player: Contestant, key: str) -> None:
        """Gives a player a mutation, or takes their vote for a habitat, if it is on offer."""
        journey = journey_of(world)
        if key not in offer_to(journey, player.id):
            return
        if player.id not in journey.offers:
            journey.votes = journey.votes | {player.id: key}
            return
        journey.offers = {each: keys for each, keys in journey.offers.items() if each != player.id}
        journey.meet(key)
        mutate(player, key)
        player.shield = max(player.shield, AFTER_CHOICE)
        world.saved_ints[f"mutated {player.id}"] = [list(player.mutations).index(key)]

    def before_moving(self, world: World) -> None:
        """Speeds the players up to the new scale's pace while the view zooms out."""
        journey = journey_of(world)
        for player in world.players:
            player.haste *= pace_of_crossing(journey.scale, journey.began, world.age)

    def after_step(self, world: World) -> None:
        journey, players = journey_of(world), living(world)
        if not players:
            return
        for player in players:
            self._announce_mutation(world, player)
            if player.size > LARGEST:
                for cell in player.cells:
                    cell.set_mass(cell.mass * LARGEST**2 / player.mass)
        if journey.crossroads:
            self._count_votes(world, journey)
        elif journey.guarded_from is None:
            self._grow(world, journey, max(players, key=lambda each: each.mass))
        elif not world.bosses():
            self._pass_guardian(world, journey, journey.guarded_from)
        elif not world.bosses()[0].health:
            for mine in list(world.mines):  # the crossing would leave them behind in plain sight
                world.remove_mine(mine)

    def _announce_mutation(self, world: World, player: Contestant) -> None:
        """Reports a choice in the step after it was made, since only a step has events."""
        if chosen := world.saved_ints.pop(f"mutated {player.id}", None):
            key = list(player.mutations)[chosen[0]]
            kind = IncidentKind.FUSED if key in FUSIONS else IncidentKind.MUTATED
            report(world, kind, player.largest, key)

    def _grow(self, world: World, journey: Journey, biggest: Contestant) -> None:
        """Meals score only before the guardian comes, so that a long fight earns nothing."""
        for event in world.events:
            match event:
                case Ate(Ref(Kind.BEAST | Kind.PELLET) as meal, eater) if cell := world.cell(eater):
                    caught = meal.kind is Kind.BEAST
                    worth = worth_of(meal) if caught else meal.radius**2
                    cell.set_mass(cell.mass + (habitat_of(journey).richness - 1) * worth)
                    cell.owner.update_mass_and_centre()
                    self._score(journey, CATCH_POINTS if caught else 1)
        if journey.offers:
            return
        overdue = world.age - journey.began >= LONGEST_SCALE
        surprised = journey.land and journey.land.is_surprising(world.age)
        if journey.choices < sum(biggest.size >= size for size in CHOICE_SIZES):
            self._make_offers(world, journey)
        elif (biggest.size >= FULL_GROWN or overdue) and not surprised:
            self._summon_guardian(world, journey, biggest.largest)

    def _make_offers(self, world: World, journey: Journey) -> None:
        journey.choices += 1
        rng = offer_stream(world.streams, journey.scale, journey.choices)
        offers = {each.id: make_offer(each, self.pool, rng) for each in world.players}
        journey.offers = {player: offer for player, offer in offers.items() if offer}

    def _summon_guardian(self, world: World, journey: Journey, cell: Cell) -> None:
        """Spawns the guardian on the side nearer the middle, so that it corners nobody."""
        kind, inwards = habitat_of(journey).guardian, bearing(cell, world.bounds.centre)
        size = BOSSES[kind].size
        boss = spawn_beast(
            world, kind, Circle(*point_from(cell, inwards, cell.radius + GUARDIAN_GAP + size), size)
        )
        boss.health = boss.full_health = boss.health + TIERS[self.tier].extra_health
        journey.guarded_from, journey.wounds_before_fight = world.age, _wounds(world)
        journey.meet(kind)
        for beast in world.beasts:
            if beast is not boss and not isinstance(BEHAVIOURS[beast.behaviour], SmallPrey):
                beast.behaviour = SCARED
                cancel_attacks(world, beast)

    def _pass_guardian(self, world: World, journey: Journey, fought_from: int) -> None:
        journey.guardians += 1
        fight_seconds = (world.age - fought_from) // ARENA.rate
        spare = max(0, SWIFT_FIGHT - fight_seconds)
        self._score(journey, GUARDIAN_POINTS * journey.guardians + SWIFTNESS_POINTS * spare)
        journey.chapters += (_chapter_of(world, journey, fight_seconds),)
        if journey.guardians == len(SCALES):
            return
        ahead = tuple(habitat.key for habitat in SCALES[journey.scale + 1])
        if len(ahead) == 1:
            cross(world, ahead[0])
        else:
            journey.crossroads = ahead

    def _count_votes(self, world: World, journey: Journey) -> None:
        """Crosses once everyone has chosen. If they disagree, chance decides."""
        if all(player.id in journey.votes for player in world.players):
            rng = world.streams.once(f"crossroads {journey.scale}")
            voters = {key: who for who, key in journey.votes.items()}
            cross(world, habitat := rng.choice(sorted(voters)))
            for player in world.players if len(voters) > 1 else ():
                if player.id == voters[habitat]:
                    report(world, IncidentKind.WON_TOSS, player.largest, habitat)

    def _score(self, journey: Journey, points: int) -> None:
        journey.score += points * (1 + self.tier)


def _chapter_of(world: World, journey: Journey, fight_seconds: int) -> Chapter:
    return Chapter(
        habitat_of(journey).key,
        (world.age - journey.began) // ARENA.rate,
        {player.id: dict(player.mutations) for player in world.players},
        journey.score,
        sum(player.tally.catches for player in world.players),
        _wounds(world),
        fight_seconds,
        max(0, _wounds(world) - journey.wounds_before_fight),
    )


def _wounds(world: World) -> int:
    return sum(player.tally.wounds for player in world.players)
