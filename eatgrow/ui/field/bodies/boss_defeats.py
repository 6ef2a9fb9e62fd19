"""Runs the defeat of each beaten boss, from the last blow to the gulp."""

from collections.abc import Callable

from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.client.attackers import Attackers
from eatgrow.protocol.bodies import BeastState
from eatgrow.rules.events import Kind, Ref
from eatgrow.ui.field.bodies.beast_reactions import BeastReactions
from eatgrow.ui.field.bodies.beasts import BeastItem
from eatgrow.ui.field.bodies.boss_defeat import (
    GULP,
    PUFFS,
    BossDefeat,
    beaten_bosses,
    seconds_beaten,
)
from eatgrow.ui.field.bodies.swallowing import SwallowAnimations
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.items import Group

LONGEST_TICK = 0.5  # seconds; if more has gone by, a replay has jumped


class DefeatLayer(Group):
    """It holds each boss that has become small enough to lie above the cells."""

    def __init__(
        self,
        parent: QGraphicsItem,
        viewpoint: Viewpoint,
        reactions: BeastReactions,
        attackers: Attackers,
        still: bool,
    ) -> None:
        super().__init__(parent)
        self.defeats: dict[int, BossDefeat] = {}  # by the boss's id
        self.round_ended_at: int | None = None
        self._viewpoint, self._reactions, self._attackers = viewpoint, reactions, attackers
        self._still = still
        self._swallowed = SwallowAnimations(viewpoint)
        self._gulped_at: dict[int, int] = {}  # A boss stays in the frames for a while after that.

    def show_defeats(self, seconds: float, take_item: Callable[[BeastState], BeastItem]) -> None:
        viewpoint, frame = self._viewpoint, self._viewpoint.frame
        self._gulped_at = {id_: age for id_, age in self._gulped_at.items() if age <= frame.age}
        beaten = {boss.id: boss for boss in beaten_bosses(frame) if boss.id not in self._gulped_at}
        for gone in self.defeats.keys() - beaten.keys():
            delete(self.defeats.pop(gone).item)
        for boss in beaten.values():
            if boss.id not in self.defeats and seconds_beaten(boss, frame) < GULP:
                winner = self._attackers.of(boss.kind, boss, frame)
                defeat = BossDefeat(take_item(boss), boss, winner, viewpoint, self._still)
                self.defeats[boss.id] = defeat
        for defeat in list(self.defeats.values()):
            self._advance(defeat, seconds)
        viewpoint.treats[:] = [defeat.circle for defeat in self.defeats.values()]

    def tick(self, seconds: float) -> None:
        self._swallowed.tick(seconds)

    def _advance(self, defeat: BossDefeat, seconds: float) -> None:
        before, age = defeat.seconds, self._viewpoint.frame.age
        defeat.advance(seconds, round_is_over=age == self.round_ended_at)
        now, item, eater = defeat.seconds, defeat.item, defeat.eater
        watched = now - before < LONGEST_TICK
        if watched and any(before < puff <= now for puff in PUFFS):
            self._reactions.puff(defeat.circle)
        if now > PUFFS[-1] and item.parentItem() is not self:
            item.setParentItem(self)
            item.poses.forget_last()  # Its limbs must go now, under cover of the last puff.
        if now < GULP:
            return
        del self.defeats[defeat.boss.id]
        self._gulped_at[defeat.boss.id] = age
        if eater and watched:
            mouth = Ref(Kind.CELL, eater.x, eater.y, eater.radius, eater.id, eater.owner)
            meal = Ref(Kind.BEAST, item.x(), item.y(), eater.radius, defeat.boss.id)
            self._swallowed.add(item, mouth, self._still)
            self._reactions.gulp_boss(meal, mouth)
        else:
            delete(item)
