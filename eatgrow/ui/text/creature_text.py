"""What the interface calls the creatures, and what the field guide says of them."""

from typing import NamedTuple


class CreatureText(NamedTuple):
    name: str
    one: str  # as it is written at the start of a sentence
    note: str  # for whoever has met it
    hint: str  # for whoever has not


# fmt: off
CREATURES = {
    "germ": CreatureText(
        "Germ", "A germ",
        "It flees a little more slowly than you swim, so keep after it.",
        "The smallest thing in the drop is afraid of you.",
    ),
    "slipper": CreatureText(
        "Slipper Cell", "A slipper cell",
        "It charges in a straight line. Leave the red lane, and come back when you are bigger.",
        "Something hairy hunts in the drop.",
    ),
    "amoeba": CreatureText(
        "Amoeba", "An amoeba",
        "A bite cuts a big one in two, and then you can eat both halves.",
        "In the drop, one meal may become two.",
    ),
    "nettle": CreatureText(
        "Nettle", "A nettle",
        "It stings all round itself. Eat it while it rests afterwards.",
        "Something prickly sits still in the drop.",
    ),
    "diatom": CreatureText(
        "Diatom", "A diatom",
        "It scatters with two reflections of itself. Chase the one that glows.",
        "Now and then, a jewel twinkles in the drop.",
    ),
    "flea": CreatureText(
        "Water Flea", "A water flea",
        "It is harmless, and too slow to get away from you.",
        "A snack paddles about the pond.",
    ),
    "beetle": CreatureText(
        "Diving Beetle", "A diving beetle",
        "Beetles close in from several sides, and then charge. Slip out sideways.",
        "Something with pincers hunts in the pond.",
    ),
    "tadpole": CreatureText(
        "Tadpole", "A tadpole",
        "A shoal scatters when you come near. Pick them off while they catch their breath.",
        "In the pond, they are never alone.",
    ),
    "snail": CreatureText(
        "Snail", "A snail",
        "It is armoured in front and slow to turn, so bite it from behind.",
        "A knight of the pond forgot half of its armour.",
    ),
    "koi": CreatureText(
        "Golden Koi", "A golden koi",
        "Nobody can outswim it, but it is curious. Keep still, and it comes to you.",
        "Now and then, gold glints in the pond.",
    ),
    "aphid": CreatureText(
        "Aphid", "An aphid",
        "It is plump, sweet and slow, and everything in the garden knows it.",
        "A green snack trots about the garden.",
    ),
    "mantis": CreatureText(
        "Mantis", "A mantis",
        "It pounces on the place that you are heading for. Turn aside as it jumps.",
        "Something in the garden folds its arms and waits.",
    ),
    "ant": CreatureText(
        "Ant", "An ant",
        "Every ant in a column bites, except the last. Eat your way up from the tail.",
        "They march through the garden in single file.",
    ),
    "pillbug": CreatureText(
        "Pillbug", "A pillbug",
        "Bump it when it curls up, to bowl other creatures over. Eat it while it is dizzy.",
        "Something in the garden would make a good ball.",
    ),
    "worm": CreatureText(
        "Earthworm", "An earthworm",
        "It digs in when you come near. Follow its shadow, and be there when it comes up.",
        "Something tunnels under the garden.",
    ),
    "scarab": CreatureText(
        "Jewel Scarab", "A jewel scarab",
        "It outruns you, but always in a circle. Go round the other way.",
        "Now and then, a brooch runs through the garden.",
    ),
    "sardine": CreatureText(
        "Sardine", "A sardine",
        "It has lost its shoal, and it cannot outswim you.",
        "A silver snack swims in the sea.",
    ),
    "shark": CreatureText(
        "Shark", "A shark",
        "It has to rest after each charge. Outgrow it, and it is the one that flees.",
        "A fin cuts through the sea.",
    ),
    "puffer": CreatureText(
        "Puffer", "A puffer",
        "It swells into a ball of spines. Wait until it runs out of breath.",
        "A mouthful in the sea is bigger than it looks.",
    ),
    "angler": CreatureText(
        "Angler", "An angler",
        "It hides behind golden bait, and lunges at whoever comes for it.",
        "In the sea, some food is too good to be true.",
    ),
    "oyster": CreatureText(
        "Pearl Oyster", "A pearl oyster",
        "It opens only when you swim away. Turn your back, and then turn round quickly.",
        "Now and then, a pearl gleams in the sea.",
    ),
    "puffin": CreatureText(
        "Puffin", "A puffin",
        "It is too full of fish to take off, so it runs.",
        "A snack with a bright beak crosses the ice.",
    ),
    "orca": CreatureText(
        "Orca", "An orca",
        "It dives, follows you as a shadow, and bursts up through the ice. Leave the red ring.",
        "A shadow glides under the ice.",
    ),
    "penguin": CreatureText(
        "Penguin", "A penguin",
        "It slides at you on its belly, and sends you flying. Step aside, and eat it as it lies.",
        "Someone well dressed plays rough on the ice.",
    ),
    "narwhal": CreatureText(
        "Narwhal", "A narwhal",
        "It lunges three times, like a fencer. After the third it is spent, and you can eat it.",
        "A fencer waits for a duel on the ice.",
    ),
    "snowball": CreatureText(
        "Snowball", "A snowball",
        "It grows as it rolls after you. Eat it in time, or keep away until it bursts into food.",
        "Something on the ice grows faster than you do.",
    ),
    "fox": CreatureText(
        "Aurora Fox", "An aurora fox",
        "It is swift, but it soon tires. Stay on its tail, and give it no rest.",
        "Now and then, the northern lights run over the ice.",
    ),
    "balloon": CreatureText(
        "Balloon", "A balloon",
        "It is mostly hot air, and it drifts away too slowly.",
        "A striped snack drifts across the sky.",
    ),
    "hawk": CreatureText(
        "Hawk", "A hawk",
        "It swoops in a straight line, and cannot turn once it has begun.",
        "Sharp eyes watch you from the sky.",
    ),
    "cloud": CreatureText(
        "Storm Cloud", "A storm cloud",
        "It throws lightning from afar. Eat it while it recharges.",
        "Something in the sky has a temper.",
    ),
    "magpie": CreatureText(
        "Magpie", "A magpie",
        "It steals a piece of you. Catch it, and you get back more than it took.",
        "There is a thief in the sky.",
    ),
    "phoenix": CreatureText(
        "Phoenix", "A phoenix",
        "It bolts if you head straight for it. Come at it sideways, in a spiral.",
        "Now and then, a flame flies across the sky.",
    ),
    "taxi": CreatureText(
        "Taxi", "A taxi",
        "It keeps to the streets, even with a monster behind it.",
        "A yellow snack hurries through the city.",
    ),
    "tank": CreatureText(
        "Tank", "A tank",
        "Its shells land in a row, and then it rams. Dodge both sideways.",
        "The city has called out the army.",
    ),
    "bus": CreatureText(
        "Bus", "A bus",
        "It runs you over as it drives, and spills food at each stop. Eat it there if you can.",
        "Something in the city keeps to its timetable.",
    ),
    "helicopter": CreatureText(
        "Helicopter", "A helicopter",
        "If its searchlight finds you, the tanks come. Dodge the light, and eat it as it rests.",
        "Someone is looking for you in the city.",
    ),
    "crane": CreatureText(
        "Crane", "A crane",
        "Its wrecking ball swings in a ring. Slip inside the ring, and eat it while it is busy.",
        "In the city, the safest place may be the nearest.",
    ),
    "piggybank": CreatureText(
        "Piggy Bank", "A piggy bank",
        "Each knock shakes out some food and sends it skidding. The third cracks it open.",
        "Now and then, the city's savings run away.",
    ),
    "moon": CreatureText(
        "Moon", "A moon",
        "It has slipped out of its orbit, and you are now big enough to eat it.",
        "A pale snack drifts through space.",
    ),
    "saucer": CreatureText(
        "Flying Saucer", "A flying saucer",
        "It does not come in peace. It rams whatever is smaller than itself.",
        "You are not alone in space.",
    ),
    "planet": CreatureText(
        "Planet", "A planet",
        "It pulls you in, but you can move faster than it pulls. Come back when you are bigger.",
        "Something in space is very attractive.",
    ),
    "comet": CreatureText(
        "Comet", "A comet",
        "It streaks across the whole view and sheds food. Eat it when it has stopped.",
        "Something in space leaves crumbs behind.",
    ),
    "nova": CreatureText(
        "Nova", "A nova",
        "It jumps to just behind you, and is dizzy for a moment. Turn round at once.",
        "Now and then, a new star is born in space.",
    ),
    "ladybug": CreatureText(
        "Ladybug", "A ladybug",
        "Ladybugs scatter when you come near, and then they have to rest.",
        "They crawl about the first meadow.",
    ),
    "bumblebee": CreatureText(
        "Bumblebee", "A bumblebee",
        "It soon gives up the chase. Outgrow it, and it is yours.",
        "It buzzes about the first meadow.",
    ),
}
# fmt: on
