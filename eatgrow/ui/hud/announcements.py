"""Chooses the words that tell the viewer what has just happened."""

from PySide6.QtCore import Signal

from eatgrow.client.commentary import Countdown, Crowned, FinaleBegan, Remark
from eatgrow.protocol.frame import Frame
from eatgrow.rules.events import Eliminated, Event, Incident, IncidentKind, MineHit, PoweredUp, Ref
from eatgrow.rules.evolve.opening import LAST_CHANCE
from eatgrow.rules.modes.arena_mode import FINALE
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.beasts import RAGE_DELAY
from eatgrow.ui.field.bodies.signs import Sign
from eatgrow.ui.hud.call_board import CallBoard
from eatgrow.ui.hud.calls import Call, Rank, Tone
from eatgrow.ui.text import beast_text, habitat_text, mutation_text

STREAKS = ("Double!", "Triple!", "Feeding frenzy!")
STREAK_COOLDOWN = ARENA.steps(4)  # in a view that several people share
BITE = Call("Bite it!", Tone.GOOD, Rank.URGENT)
TOSS_SECONDS = 1.8
FIRST_WARNING = "Keep away from anything that glows red"
LAST_WARNING = "Next time it will be the end"


class Announcements(CallBoard):
    wounded = Signal()
    calls_the_finale = True  # A split screen does that once, for all of its parts.
    _streak_cooldown = range(0)  # the round's ages at which no streak is tagged

    def react(self, event: Event | Remark) -> None:
        match event:
            case Eliminated(_, eater, streak) if streak > 1 and self._is_ours(eater):
                self._praise(eater, Call(STREAKS[min(streak - 2, len(STREAKS) - 1)], Tone.PRAISE))
            case MineHit(_, victim, percent) if self._is_ours(victim):
                self._hurt(victim, f"-{percent}%")
            case PoweredUp(kind, taker) if self._is_ours(taker):
                self.tag_cell(taker, Call(f"{kind.title()}!", Tone.GOOD, icon=f"power_{kind}"))
            case Incident(kind, place, subject):
                self._call_incident(kind, place, subject)
            case Crowned():
                self.say(Call(self._lead_text(), Tone.NEWS, Rank.PRAISE, Sign.LEADER.value))
            case FinaleBegan() if self.calls_the_finale:
                self.say(finale_call(self.field_view.viewpoint.frame))
            case Countdown(seconds):
                self.say(Call(str(seconds), Tone.DANGER, Rank.URGENT))

    def _is_ours(self, cell: Ref) -> bool:
        return any(map(cell.is_cell_of, self.field_view.viewpoint.own))

    def _praise(self, eater: Ref, call: Call) -> None:
        """In a shared view the ribbon would not say whose streak it is."""
        viewpoint = self.field_view.viewpoint
        if len(viewpoint.own) == 1:
            self.say(call)
        elif (age := viewpoint.frame.age) not in self._streak_cooldown:
            self._streak_cooldown = range(age, age + STREAK_COOLDOWN)
            self.tag_cell(eater, call)

    def _lead_text(self) -> str:
        """A view that is shared, or that follows somebody else, names the leader."""
        viewpoint = self.field_view.viewpoint
        frame = viewpoint.frame
        if frame.leader is None or frame.leader == viewpoint.you:
            return "You're in the lead!"
        return f"{frame.cast[frame.leader].name} takes the lead!"

    def _hurt(self, cell: Ref, text: str) -> None:
        self.wounded.emit()
        self.tag_cell(cell, Call(text, Tone.DANGER))

    def _call_incident(self, kind: IncidentKind, place: Ref, subject: str) -> None:
        match kind:
            case IncidentKind.PLAYER_WOUNDED if self._is_ours(place):
                self._hurt(place, "Ouch!")
            case IncidentKind.BOSS_VULNERABLE:
                self.choose_slot_afresh()
                self.say(BITE)
            case IncidentKind.BOSS_HURT:
                self.queue.withdraw(BITE)
            case IncidentKind.MUTATED | IncidentKind.PARRIED if subject in mutation_text.MUTATIONS:
                self.tag_cell(place, Call(f"{mutation_text.MUTATIONS[subject].name}!", Tone.GOOD))
            case IncidentKind.REACHED_NEXT_SCALE if subject in habitat_text.HABITATS:
                self.hush()  # What was said of the last world is over.
                self._call_habitat(subject)
            case IncidentKind.WON_TOSS if subject in habitat_text.HABITATS:
                self._call_toss(place, subject)
            case IncidentKind.SURPRISED if subject in habitat_text.SURPRISES:
                self.say(_surprise_call(subject))
            case IncidentKind.FUSED if subject in mutation_text.MUTATIONS:
                name = mutation_text.MUTATIONS[subject].name
                self.say(Call(name, Tone.PRAISE, Rank.URGENT, detail="Two mutations have fused!"))
            case IncidentKind.SPARED if self._is_ours(place):
                self.wounded.emit()
                advice = LAST_WARNING if subject == LAST_CHANCE else FIRST_WARNING
                self.say(Call("That was close!", Tone.DANGER, Rank.URGENT, detail=advice))
            case _ if subject in beast_text.BOSSES:
                self._call_boss(kind, beast_text.BOSSES[subject])

    def _call_toss(self, winner: Ref, habitat: str) -> None:
        """It follows the crossing, and puts the habitat's call off until it has been read."""
        if winner.owner is not None:
            self.hush()
            text = f"{self.field_view.viewpoint.frame.cast[winner.owner].name}'s pick wins!"
            self.say(Call(text, Tone.PRAISE, detail="The picks differed, so chance decided"))
            self._call_habitat(habitat, delay=TOSS_SECONDS)

    def _call_habitat(self, key: str, delay: float = 0) -> None:
        """In a replay from before habitats had rules, there is no land."""
        text, journey = habitat_text.HABITATS[key], self.field_view.viewpoint.frame.journey
        rule = text.rule if journey and journey.land else ""
        self.say(Call(text.name, Tone.NEWS, detail=rule, delay=delay))

    def _call_boss(self, kind: IncidentKind, boss: beast_text.BossText) -> None:
        match kind:
            case IncidentKind.ARRIVED:
                self.say(Call(boss.name, Tone.DANGER, detail=boss.title))
            case IncidentKind.ENRAGED:
                self.say(Call(f"{boss.name} is furious!", Tone.DANGER, delay=RAGE_DELAY))
            case IncidentKind.BEATEN:
                self.hush()
                self.say(Call(f"{boss.name} is beaten!", Tone.GOOD, Rank.URGENT))
            case IncidentKind.BURST:
                self.say(Call("Delicious!", Tone.PRAISE, Rank.URGENT))


def _surprise_call(key: str) -> Call:
    text = habitat_text.SURPRISES[key]
    tone = Tone.DANGER if text.is_dangerous else Tone.GOOD
    return Call(text.call, tone, Rank.URGENT, f"surprise_{key}", text.advice)


def finale_call(frame: Frame) -> Call:
    time = f"{FINALE // ARENA.rate} seconds left"
    if frame.feasts():
        return Call("Get to the feast!", Tone.NEWS, detail=time)
    if frame.bounds.width < frame.field.side:
        return Call("The walls are closing in!", Tone.NEWS, detail=time)
    return Call("Time's running out!", Tone.NEWS, detail=time)
