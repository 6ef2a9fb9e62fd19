"""Acts out a beast's mood with its whole body: it crouches, lunges, leaps and lands."""

import math

from msgspec import structs
from PySide6.QtCore import QEasingCurve

from eatgrow.protocol.bodies import BeastState, HazardState
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.bosses.boss import ENTRANCE
from eatgrow.rules.geometry import clamp
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.beasts import DAZED, RAGE_SECONDS, BeastItem, face_for
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.bodies.hazards import LEAPS, share_of
from eatgrow.ui.field.framing import BOSS_ZOOM
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.motion import approach

RISE, RISE_SECONDS = QEasingCurve(QEasingCurve.Type.OutBack), 1.2
LEAP_HEIGHT = 1.3  # times the radius
HIDING_OPACITY, SUBMERGED_OPACITY = 0.2, 0.85
DIVERS = ("orca", "walrus")  # These must be watched under the ice, whereas an angler means to hide.
UPWARDS = math.pi / 2


def act(
    item: BeastItem, beast: BeastState, viewpoint: Viewpoint, seconds: float, still: bool
) -> None:
    """If it is `still`, it moves no more than the rules move it."""
    mood, age = beast.mood, viewpoint.age
    item.submerged = mood is Mood.HIDING and beast.kind in DIVERS
    threat = viewpoint.threat_of(_as_it_will_strike(beast, item))
    item.setPos(viewpoint.place_of(beast))
    item.threat, item.face = threat, face_for(mood, threat, item.boss)
    item.dizzy = mood in DAZED or (item.boss and mood is Mood.RESTING)
    if item.rage - seconds < RAGE_SECONDS <= item.rage:
        item.poses.forget_last()  # The face must change together with the roar.
    item.rage = max(0, item.rage - seconds)
    if raging := 0 < item.rage < RAGE_SECONDS and threat is not Threat.PREY:
        item.face, item.dizzy = "angry", False
    item.radius = approach(item.radius, beast.radius, seconds, rate=12)
    item.facing += math.remainder(beast.facing - item.facing, math.tau) * min(1, 12 * seconds)
    if item.standing.changed(hiding := mood is Mood.HIDING, beast.radius):
        item.setOpacity(SUBMERGED_OPACITY if item.submerged else HIDING_OPACITY if hiding else 1)
        item.setZValue(beast.radius)
    swell, attack, pixels = 1.0, None, viewpoint.screen_scale.pixels
    if mood in (Mood.WARNING, Mood.STRIKING, Mood.LEAPING):
        own = (each for each in viewpoint.frame.hazards if each.source == beast.id)
        attack = max(own, key=lambda each: each.kind == "lane", default=None)
    elif mood is Mood.ARRIVING:
        risen = (ENTRANCE - (beast.until - age) / ARENA.rate) / RISE_SECONDS
        swell = item.limbs = RISE.valueForProgress(clamp(risen, 0.05, 1))
        if risen < 1:  # The camera is backing away meanwhile.
            pixels *= min(1, BOSS_ZOOM / viewpoint.screen_scale.units)
    else:
        item.limbs = 1
    item.fit(beast.radius * pixels)
    if attack and mood is Mood.LEAPING:
        swell = _leap(item, attack, age)
    if not still:
        steps_a_pose = 7 if mood in (Mood.STRIKING, Mood.FLEEING) else 18
        item.pose = int(age / steps_a_pose + beast.id) % 2
        if raging:  # It puffs itself up as it roars.
            swell *= 1 + 0.14 * math.sin(math.pi * (item.rage / RAGE_SECONDS) ** 3)
        swell *= 1 + 0.018 * math.sin(age / 20 + beast.id)
        shivers = raging or mood is Mood.WARNING
        item.shiver = 0.05 * math.sin(age * 0.8) if shivers else 0
        item.tilt = 0.12 * math.sin(age * 0.13) if item.dizzy and not shivers else 0
        if attack:
            item.stretch, item.stretch_angle = _stretch(beast, attack, age)
        elif item.stretch:
            item.stretch = approach(item.stretch, 0, seconds)
        item.show_blow(seconds)
    item.setScale(swell * item.radius / UNIT)


def _as_it_will_strike(beast: BeastState, item: BeastItem) -> BeastState:
    """An attacker cannot be touched in the air or under the ice, but it must not look harmless."""
    if beast.mood is Mood.LEAPING or (item.submerged and not item.boss):
        return structs.replace(beast, stance=Stance.DEADLY if item.boss else Stance.BY_SIZE)
    return beast


def _stretch(beast: BeastState, attack: HazardState, age: float) -> tuple[float, float]:
    """Returns by what share the body is longer, and at what angle."""
    due = share_of(age, attack.announced, attack.strikes)
    since = max(0, age - attack.strikes) / ARENA.rate
    if attack.kind == "lane":  # It gathers itself, and then shoots out.
        return (-0.16 * due if due < 1 else 0.16), beast.facing
    if attack.kind in LEAPS and due < 1:
        return 0.14 * abs(math.sin(math.tau * due)), UPWARDS
    bounce = math.exp(-7 * since) * math.cos(22 * since)
    return (-0.28 if attack.kind in LEAPS else -0.13) * due * bounce, UPWARDS


def _leap(item: BeastItem, attack: HazardState, age: float) -> float:
    """Returns how much nearer it looks."""
    height = math.sin(math.pi * share_of(age, attack.announced, attack.strikes))
    item.setY(item.y() - LEAP_HEIGHT * item.radius * height)
    return 1 + 0.2 * height
