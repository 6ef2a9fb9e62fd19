"""How to survive each beast of Evolve that can end a run, and how each guardian attacks."""

from eatgrow.rules.arena.bodies import DeathCause

ADVICE = {
    "slipper": "It charges in a straight line, so leave its red lane sideways",
    "amoeba": "It creeps up with no warning. Keep away while it glows red",
    "nettle": "Stay out of its red ring, and eat it just after it has stung",
    "beetle": "Beetles close in from several sides. Slip out before they charge",
    "snail": "Keep away from its front. It turns slowly, so get behind it",
    "mantis": "It lands where you are heading, so turn aside as it jumps",
    "ant": "Every ant bites except the last, so start at the end of the column",
    "shark": "Leave its red lane sideways, and get away while it rests",
    "puffer": "Back off when it swells, and wait until it runs out of breath",
    "angler": "Golden food may be its bait. Be ready to dodge as you come near",
    "orca": "Watch for its shadow, and leave the red ring before it bursts up",
    "penguin": "Step aside from its slide. You turn faster on snow than on ice",
    "narwhal": "It lunges three times, so keep dodging until the third is over",
    "snowball": "Eat it while it is small, or keep away until it bursts",
    "hawk": "It cannot turn in a swoop, so leave its red lane sideways",
    "cloud": "Its lightning strikes the red spot, so keep moving when it is near",
    "magpie": "Dodge its swoop, as it steals even from the smallest",
    "tank": "Do not flee straight from it. Dodge its shells and its ram sideways",
    "bus": "Get off the street in front of it, and wait until it stops",
    "helicopter": "Keep out of its searchlight, and away from it while it glows red",
    "crane": "Its ball swings in a ring. Stay well outside, or get right inside",
    "saucer": "It rams in a straight line, so leave its red lane sideways",
    "planet": "Steer straight away as soon as it pulls. You are faster than its pull",
    "comet": "It crosses the whole view, so leave its red lane at once",
    "bear": "Dodge its charge sideways, and bite only while it is winded",
    "frog": "Leave the red ring before she lands, and keep clear until her tadpoles are gone",
    "spider": "Get out of her web before it closes, and keep your distance as you circle her",
    "jelly": "Her ring stings. Wait for the gap to come round to you",
    "walrus": "Dodge his slide early. If you miss his hole, he leaps out at you",
    "thunder": "Let the kite catch its bolts, but leave the kite when it charges at you",
    "mecha": "Stand between its lasers, and never let its missile catch up with you",
    "maw": "Its later gulps pull faster than you move, so leave the red ring early",
}
OTHERWISE = {
    DeathCause.STUNG: "Every hit shrinks you. After one, eat to get your size back",
    DeathCause.SWALLOWED: "Whatever glows red can eat you. Keep away until you are bigger",
}
GUARDIAN_NOTES = {
    "bear": "Its charge leaves it winded. Once it is hurt, it also stings all round.",
    "frog": "She leaps onto you, and cannot be hurt while her tadpoles circle her.",
    "spider": "She spins webs round you, but your own thread can tie her up.",
    "jelly": "She lashes out from inside a stinging ring, whose gap keeps turning.",
    "walrus": "He dives from hole to hole, and comes up only on his last bubble.",
    "thunder": "It rains lightning on you, and a kite can throw that back at it.",
    "mecha": "It fires lasers in rows and columns, and a missile that follows you.",
    "maw": "It sucks in all that is near, and rains meteors on the rest.",
}


def advice_after(kind: str, cause: DeathCause) -> str:
    """Even small prey eats someone who has shrunk far enough, and it has no advice of its own."""
    return ADVICE.get(kind) or OTHERWISE.get(cause, "")
