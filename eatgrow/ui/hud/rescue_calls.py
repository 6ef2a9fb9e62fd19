"""What is called out when one of two players of Evolve is eaten, and when they hatch."""

from eatgrow.client.commentary import Remark
from eatgrow.rules.events import Eliminated, Event, Incident, IncidentKind, Ref
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.calls import Call, Rank, Tone


def rescue_call(event: Event | Remark, viewpoint: Viewpoint) -> Call | None:
    frame = viewpoint.frame
    match event:
        case Eliminated(Ref(owner=int(eaten))) if frame.journey:
            if not any(frame.contestants[who].alive for who in frame.players if who != eaten):
                return None
            if viewpoint.own == (eaten,):
                detail = "Your partner can hatch you"
                return Call("You're an egg!", Tone.DANGER, Rank.URGENT, detail=detail)
            text, detail = f"{frame.cast[eaten].name} is an egg!", "Stay on it to hatch it"
            return Call(text, Tone.DANGER, Rank.URGENT, detail=detail)
        case Incident(IncidentKind.REVIVED, Ref(owner=int(hatched))):
            return Call(f"{frame.cast[hatched].name} is back!", Tone.GOOD, Rank.URGENT)
    return None
