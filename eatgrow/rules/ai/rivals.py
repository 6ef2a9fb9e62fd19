"""A rival's mind. It sees only what is near, and has only a player's controls."""

import math
from random import Random

from eatgrow.rules.ai.hunting import (
    bait,
    can_herd,
    can_lunge,
    cut_off,
    is_an_opening,
    is_by_wall,
    lunge,
    press,
)
from eatgrow.rules.ai.memory import BAIT_COOLDOWN, CLEARING_COOLDOWN, Memory
from eatgrow.rules.ai.mine_shots import clear_the_way, find_mine_shot, shot, take_post
from eatgrow.rules.ai.personalities import DEFENCES, PERSONALITY_OF, Personality, Tactic
from eatgrow.rules.ai.senses import Plan, Sight, ahead_of, on_course
from eatgrow.rules.ai.skill import Skill
from eatgrow.rules.ai.steering import safest_course
from eatgrow.rules.ai.teamwork import pass_to_mate
from eatgrow.rules.arena.aiming import MINE_REACH, aimed_at
from eatgrow.rules.arena.bodies import START_MASS, Cell
from eatgrow.rules.arena.eating import EAT_RATIO, can_eat
from eatgrow.rules.arena.mines import is_dazed
from eatgrow.rules.geometry import Circle, bearing, distance, gap
from eatgrow.rules.tempo import ARENA

FOOD_SIGHT = 150  # world units beyond its edge
SPLIT_EAT_RATIO = EAT_RATIO * math.sqrt(2)
OBVIOUS = 110  # a cell this near is always noticed
OPENING = 450  # the gap from which it goes for prey that is weakened or by a wall
WIND_UP = 1  # it aims a mine for this many decisions before it shoots, as a person would
# These scale the chance of shooting a mine. Many bots aim at a leader, so each shoots less.
GANG_EAGERNESS, LONE_EAGERNESS = 0.17, 2
WORTH_A_MINE = 0.8  # a cell below this share of the bot's radius is not worth a mine
RALLY = 4500  # the distance from which it comes for a targeted leader, or to a feast
BAIT_WAIT = ARENA.steps(1.2)
USUAL_CHASE_DISTANCE = Personality().chase_distance
CHASE_LIMIT, CHASE_REST = ARENA.steps(12), ARENA.steps(3)


class BotMind:
    def __init__(self, habits: Personality, skill: Skill, rng: Random) -> None:
        self.habits = habits
        self.skill = skill
        self.rng = rng
        self.tactics = {
            *habits.knows,
            *(t for t in habits.can_learn if rng.random() < skill.cunning),
        }
        self.tactics |= {tactic for tactic in DEFENCES if rng.random() < skill.caution}
        self.memory = Memory(course=rng.uniform(0, math.tau))
        self._wariness = habits.wariness * max(0.2, 1 - abs(rng.gauss(0, 2 * skill.misjudgment)))

    def think(self, sight: Sight) -> Plan:
        me, skill = sight.me, self.skill
        self._notice(sight)
        threats = self._threats(sight)
        plan = self._escape(sight, threats[0][0]) if threats else self.pursue(sight)
        busy = bool(plan and plan.watching) or self.memory.roaming
        way_out = self.memory.stuck_detector.way_out(sight, busy, skill.reaction, self.rng)
        just_shot = sight.now - self.memory.cleared_mine_at < CLEARING_COOLDOWN
        if self.memory.stuck_detector.desperate:
            threats = []
            if not just_shot and (clearing := clear_the_way(sight)):
                self.memory.cleared_mine_at = sight.now
                return clearing
            # A dazed bot is too slow to get anywhere if it keeps changing course.
            if is_dazed(me.owner, sight.now):
                way_out = Plan(self.memory.course)
        elif plan and (plan.splits or plan.eject):
            self.memory.course = plan.course
            return on_course(plan, plan.course + self.rng.gauss(0, skill.aim_error / 2))
        plan = way_out or plan or self._forage(sight)
        stride = me.speed * (skill.reaction * plan.pace + 0.25)
        wanted = plan.course + self.rng.gauss(0, skill.aim_error)
        self.memory.course = safest_course(sight, wanted, stride, threats, plan.presses)
        return on_course(plan, self.memory.course)

    def pursue(self, sight: Sight) -> Plan | None:
        """Returns what the bot does when nothing threatens it, or None to look for food."""
        return (
            self.attack(sight, self._pick_prey(sight))
            or (pass_to_mate(sight, doomed=False) if sight.mates and self._dares() else None)
            or self.memory.pass_fetcher.answer(sight)
            or self._shoot_mine(sight, self._worth_a_mine(sight))
            or self._rally(sight)
        )

    def attack(self, sight: Sight, prey: Cell | None) -> Plan | None:
        if prey is None:
            self.memory.chased = 0
            return None
        me, tactics = sight.me, self.tactics
        punishes = is_an_opening(prey, sight.now, tactics)
        lunges = self.habits.lunges or punishes or self._in_frenzy(sight)
        finishes = Tactic.FINISH in tactics and is_dazed(prey.owner, sight.now)
        if lunges and (self._dares() or (finishes and self._dares())):
            judged = self.rng.gauss(1, self.skill.misjudgment)
            if plan := lunge(sight, prey, 1 + (finishes or Tactic.DOUBLE_LUNGE in tactics), judged):
                return plan
        if Tactic.BAIT in tactics and (plan := self._bait(sight, prey)):
            return plan
        cornered = Tactic.PRESS in tactics and is_by_wall(prey, sight.bounds)
        spot = cut_off(sight, prey) if cornered or Tactic.CUT_OFF in tactics else None
        if spot is None and cornered:
            spot = press(sight, prey)
        stalks = finishes or (lunges and can_lunge(me, prey.radius, 1))
        stalks |= Tactic.PRESS in tactics and can_herd(sight, prey)
        if spot is None and (stalks or gap(me, prey) < USUAL_CHASE_DISTANCE):
            spot = ahead_of(prey, min(1, distance(me, prey) / me.speed / 2), sight.bounds)
        if spot is None:
            return None  # smaller cells are faster, so a long chase is hopeless
        self.memory.chased += self.skill.reaction * ARENA.rate
        if self.memory.chased > CHASE_LIMIT:
            self.memory.chased, self.memory.rests_until = 0, sight.now + CHASE_REST
        return Plan(bearing(me, spot), presses=cornered, watching=prey.key)

    def _in_frenzy(self, sight: Sight) -> bool:
        """During a feast, every bot that is not timid hunts."""
        return not self.habits.timid and sight.has_feast() and Tactic.PRESS in self.tactics

    def _dares(self) -> bool:
        return self.rng.random() < self.skill.boldness

    def _notice(self, sight: Sight) -> None:
        me, noticed, chance = sight.me, self.memory.noticed, self.rng.random
        alertness = self.skill.alertness
        sight.cells = [
            cell
            for cell in sight.cells
            if cell.owner.id in noticed or chance() < alertness or gap(me, cell) < OBVIOUS
        ]
        self.memory.noticed = frozenset([cell.owner.id for cell in sight.cells])

    def _threats(self, sight: Sight) -> list[tuple[Circle, float]]:
        """Returns each threat with the distance to keep from its centre, the nearest first."""
        me, wariness = sight.me, self._wariness
        threats: list[tuple[Circle, float]] = []
        for other in sight.cells:
            if other.radius > me.radius and (self.habits.timid or can_eat(other, me)):
                may_lunge = (
                    Tactic.MIND_LUNGES in self.tactics
                    and other.radius >= SPLIT_EAT_RATIO * me.radius
                )
                keep = other.radius + wariness * (1 + may_lunge)
                if distance(me, other) < keep + me.radius:
                    threats.append((other, keep + me.radius + me.speed))
        if Tactic.DODGE in self.tactics and sight.mines:
            threats += [
                (mine, me.radius + MINE_REACH) for mine in aimed_at(me, sight.cells, sight.mines)
            ]
        return sorted(threats, key=lambda threat: gap(me, threat[0]))

    def _escape(self, sight: Sight, threat: Circle) -> Plan:
        me, plan = sight.me, None
        if not isinstance(threat, Cell):
            return Plan(bearing(threat, me))
        if sight.mates and gap(me, threat) < 0.3 * me.radius:
            plan = pass_to_mate(sight, doomed=True)
        elif self.habits.shoots_mines or threat in self._worth_a_mine(sight):
            job = find_mine_shot(sight, [threat], self.skill.reaction)
            if job and distance(me, job.post) < distance(threat, job.post) - threat.radius:
                plan = self._shoot_mine(sight, [threat])
        return plan or Plan(bearing(threat, me), watching=threat.key)

    def _pick_prey(self, sight: Sight) -> Cell | None:
        me, best, most = sight.me, None, 0.0
        if me.owner.size > self.skill.content_at_size:
            return None
        chase_distance = self.habits.chase_distance if sight.now >= self.memory.rests_until else 0
        if self._in_frenzy(sight):
            chase_distance = max(chase_distance, PERSONALITY_OF["hunter"].chase_distance)
        for cell in sight.cells:
            if not can_eat(me, cell):
                continue
            reach, worth = chase_distance, cell.mass / (distance(me, cell) + 50)
            if is_an_opening(cell, sight.now, self.tactics):
                reach, worth = max(reach, 2 * OPENING), 2 * worth
            elif Tactic.PRESS in self.tactics and chase_distance and is_by_wall(cell, sight.bounds):
                reach = max(reach, OPENING)
            if me.owner.spec.grudge and cell.owner.spec.personality is None:
                reach, worth = 2 * reach + OPENING, 4 * worth
            if gap(me, cell) < reach and worth > most:
                best, most = cell, worth
        return best

    def _bait(self, sight: Sight, prey: Cell) -> Plan | None:
        since = sight.now - self.memory.baited_at
        if since < BAIT_WAIT:
            return Plan(bearing(sight.me, prey), pace=0.3, watching=prey.key)
        if since >= BAIT_COOLDOWN and self._dares() and (plan := bait(sight, prey)):
            self.memory.baited_at = sight.now
            return plan
        return None

    def _worth_a_mine(self, sight: Sight) -> list[Cell]:
        me, cells = sight.me, [cell for cell in sight.cells if not cell.owner.shield]
        if self.habits.shoots_mines:
            return [cell for cell in cells if cell.radius > WORTH_A_MINE * me.radius]
        if pieces := [cell for cell in cells if cell.owner is sight.targeted_leader]:
            return pieces
        if Tactic.FLUSH in self.tactics:
            return [cell for cell in cells if can_eat(me, cell) and cell.radius > me.radius / 2]
        return []

    def _shoot_mine(self, sight: Sight, victims: list[Cell]) -> Plan | None:
        job = find_mine_shot(sight, victims, self.skill.reaction + 0.3) if victims else None
        plan = shot(sight, job) if job else None
        self.memory.aimed = self.memory.aimed + 1 if plan else 0
        at_leader = job is not None and job.victim.owner is sight.targeted_leader
        eagerness = self.skill.boldness * (GANG_EAGERNESS if at_leader else LONE_EAGERNESS)
        if plan and self.memory.aimed > WIND_UP + at_leader and self.rng.random() < eagerness:
            self.memory.aimed = 0
            return plan
        return take_post(sight, job, self.skill.reaction) if job else None

    def _rally(self, sight: Sight) -> Plan | None:
        me, leader = sight.me, sight.targeted_leader
        if me.owner.size > self.skill.content_at_size:
            return None
        joins = me.mass > 2 * START_MASS
        if leader and joins and leader.size + MINE_REACH < distance(me, leader.largest) < RALLY:
            return Plan(bearing(me, leader.largest))
        feast = sight.nearest_feast(RALLY)
        if feast and 0.8 * feast.radius < distance(me, feast):
            return Plan(bearing(me, feast))
        return None

    def _forage(self, sight: Sight) -> Plan:
        me, rng, diligence = sight.me, self.rng, self.skill.diligence
        if me.radius < self.habits.hungry_until * self.skill.stroll**2:
            self.memory.roaming = False
        elif rng.random() < 0.3:
            self.memory.roaming = rng.random() >= (
                diligence**0.4 if self.habits.keeps_eating else diligence
            )
        best, most = None, 0.0
        ahead_x, ahead_y = math.cos(self.memory.course), math.sin(self.memory.course)
        for food in () if self.memory.roaming else sight.food_within(me.radius + FOOD_SIGHT):
            dx, dy = food.x - me.x, food.y - me.y
            # Food ahead counts as nearer, which keeps it from dithering.
            effort = 1.6 * math.hypot(dx, dy) - dx * ahead_x - dy * ahead_y + 20
            if food.source_id != me.owner.id and (worth := food.radius**2 / effort) > most:
                best, most = food, worth
        if best:
            return Plan(bearing(me, best))
        return Plan(
            self.memory.course + rng.gauss(0, 0.2),
            pace=self.skill.stroll if self.memory.roaming else 1,
        )
