"""How any boss enters, fights through its phases, and falls."""

from dataclasses import dataclass
from typing import NamedTuple

from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import Attack, Pound
from eatgrow.rules.beasts.behaviour import Behaviour
from eatgrow.rules.beasts.moves import (
    cancel_attacks,
    children_of,
    drag,
    remove_beast,
    report,
    set_mood,
    swim,
)
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import bearing, gap
from eatgrow.rules.tempo import ARENA

ENTRANCE, REELING, STIRRING, FALL = 3, 1.5, 1, 2.9  # seconds
BURST = 0.7  # it bursts this many seconds before its fall ends
ATTACK_RANGE = 560  # from edge to edge
SHOVE = 520  # units a second
HARMLESS = (Mood.ARRIVING, Mood.REELING, Mood.LEAPING, Mood.HIDING, Mood.STUNNED, Mood.BEATEN)


class Phase(NamedTuple):
    rest: float  # seconds between attacks
    attacks: tuple[Attack, ...]  # it uses them in this order


class Weakness:
    """How a boss comes to be hurt."""

    needs: str | None = None  # the key that a level must have for this weakness to work

    def watch(self, world: World, boss: Beast) -> None:
        """This is called in each step of the fight."""

    def lands(self, world: World, boss: Beast) -> bool:
        """Whether something other than a bite has hurt the boss in this step."""
        return False

    def after_hit(self, world: World, boss: Beast) -> None:
        pass

    def after_attack(self, world: World, boss: Beast, attack: Attack) -> None:
        pass

    def holds(self, world: World, boss: Beast) -> bool:
        """Whether the boss has to wait before it moves on."""
        return False

    def holds_still(self, world: World, boss: Beast) -> bool:
        """Whether the boss stays where it is, so long as it can attack from there."""
        return False

    def blocks(self, world: World, boss: Beast) -> bool:
        """Whether something has stopped the boss as it walked."""
        return False

    def exposes(self, world: World, boss: Beast) -> bool:
        """Whether the boss can be bitten even though it is not resting."""
        return False


@dataclass(frozen=True)
class Boss(Behaviour):
    size: int
    health: int
    weakness: Weakness
    phases: tuple[Phase, ...]  # each phase lasts for an equal share of its health
    pace: float = 120  # units a second
    stand_off: float = 170  # it walks no nearer, so it never swallows a still player unannounced

    thinks_every = 1

    def begin(self, world: World, beast: Beast) -> None:
        beast.health = beast.full_health = self.health
        set_mood(world, beast, Mood.ARRIVING, ENTRANCE)

    def phase_of(self, boss: Beast) -> int:
        lost = boss.full_health - max(1, boss.health)
        return lost * len(self.phases) // boss.full_health

    def stance(self, world: World, beast: Beast) -> Stance:
        if beast.mood in HARMLESS:
            return Stance.HARMLESS
        exposed = beast.mood is Mood.RESTING or self.weakness.exposes(world, beast)
        return Stance.VULNERABLE if exposed else Stance.DEADLY

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if beast.mood is Mood.ARRIVING and beast.until - world.age == ARENA.steps(ENTRANCE) - 1:
            report(world, IncidentKind.ARRIVED, beast, beast.kind)
        if beast.mood is Mood.BEATEN and beast.until - world.age == ARENA.steps(BURST):
            report(world, IncidentKind.BURST, beast, beast.kind)
        if beast.mood in (Mood.ARRIVING, Mood.REELING):
            _shove_players(world, beast)
        if beast.health and beast.mood is not Mood.ARRIVING:
            self.weakness.watch(world, beast)
            # What is still in flight when the last player falls wins nothing.
            if self.weakness.lands(world, beast) and world.player_cells():
                self._take_hit(world, beast)
        if beast.mood is Mood.CALM:
            self._prowl(world, beast)
        elif world.age >= beast.until:
            self._move_on(world, beast)

    def bitten(self, world: World, beast: Beast, cell: Cell) -> None:
        self._take_hit(world, beast)

    def _take_hit(self, world: World, boss: Beast) -> None:
        phase = self.phase_of(boss)
        boss.health -= 1
        boss.count += 1
        boss.stance = Stance.HARMLESS
        set_mood(world, boss, Mood.REELING, REELING)
        cancel_attacks(world, boss)
        self.weakness.after_hit(world, boss)
        report(world, IncidentKind.BOSS_HURT, boss, boss.kind)
        if not boss.health:
            set_mood(world, boss, Mood.BEATEN, FALL)
            report(world, IncidentKind.BEATEN, boss, boss.kind)
            for each in children_of(world, boss.id):
                remove_beast(world, each)
            for player in world.players:
                player.shield = ARENA.steps(FALL + 1)
        elif self.phase_of(boss) > phase:
            report(world, IncidentKind.ENRAGED, boss, boss.kind)

    def _attack(self, boss: Beast) -> Attack:
        attacks = self.phases[self.phase_of(boss)].attacks
        return attacks[boss.count % len(attacks)]

    def _prowl(self, world: World, boss: Beast) -> None:
        """Chases and attacks the nearest player. A cloak does not hide a player from a boss."""
        prey = min(world.player_cells(), key=lambda cell: gap(boss, cell), default=None)
        if prey is None or self.weakness.holds(world, boss):
            boss.vx = boss.vy = 0
        elif world.age >= boss.until and gap(boss, prey) < ATTACK_RANGE:
            self._attack(boss).announce(world, boss, prey)
        elif world.age >= boss.until and self.weakness.blocks(world, boss):
            self._leap(world, boss, prey)
        else:
            far = gap(boss, prey)
            closes_in = far > self.stand_off and not self.weakness.holds_still(world, boss)
            speed = self.pace * (2 if far > ATTACK_RANGE else closes_in)
            swim(boss, bearing(boss, prey), speed, agility=1)

    def _leap(self, world: World, boss: Beast, prey: Cell) -> None:
        """Skips ahead to a leaping attack, to get over whatever is in the way."""
        for _ in self.phases[self.phase_of(boss)].attacks:
            if isinstance(self._attack(boss), Pound):
                break
            boss.count += 1
        self._attack(boss).announce(world, boss, prey)

    def _move_on(self, world: World, boss: Beast) -> None:
        attack = self._attack(boss)
        if boss.mood is Mood.BEATEN:
            remove_beast(world, boss)
        elif boss.mood in (Mood.WARNING, Mood.LEAPING):
            attack.strike(world, boss)
        elif boss.mood is Mood.RESTING:
            # It is harmless for a moment, so that a late bite does not kill the player.
            set_mood(world, boss, Mood.REELING, STIRRING)
        else:
            struck = boss.mood is Mood.STRIKING
            boss.count += struck
            set_mood(world, boss, Mood.CALM, self.phases[self.phase_of(boss)].rest)
            if struck:
                self.weakness.after_attack(world, boss, attack)


def expose(world: World, boss: Beast, seconds: float) -> None:
    set_mood(world, boss, Mood.RESTING, seconds)
    cancel_attacks(world, boss)
    report(world, IncidentKind.BOSS_VULNERABLE, boss, boss.kind)


def _shove_players(world: World, boss: Beast) -> None:
    for cell in world.player_cells():
        if gap(boss, cell) < 30:
            drag(cell, boss, -SHOVE)
            keep_inside(cell, world.bounds)
