"""The names that rivals go by. There are enough for Huge Arena."""

from collections.abc import Collection

from eatgrow.rules.random_streams import RandomStreams

# These come first, so that the rivals of an ordinary round become familiar.
RIVAL_NAMES = (
    "Blobert", "Munchkin", "Gulpy", "Nibbles", "Orbit", "Pudding", "Doughball", "Sprout", "Marble",
    "Wobble", "Pickle", "Biscuit", "Comet", "Mochi", "Bubbles", "Noodle", "Pebble", "Truffle",
    "Gumball", "Waffle", "Ziggy", "Crumpet", "Jelly", "Tofu", "Meatball", "Olive", "Button",
    "Popcorn", "Turnip", "Donut", "Pixel", "Clementine", "Gnocchi", "Bonbon", "Radish", "Muffin",
)  # fmt: skip
MORE_NAMES = (
    "Acorn", "Almond", "Anchovy", "Apricot", "Bagel", "Baguette", "Baklava", "Banjo", "Barley",
    "Basil", "Beanbag", "Beetroot", "Berry", "Bingo", "Biscotti", "Blimp", "Blinky", "Blip",
    "Bloop", "Blossom", "Blubber", "Bobbin", "Bobble", "Boba", "Bongo", "Boomer", "Bouncer",
    "Bramble", "Brioche", "Brownie", "Buckle", "Bumble", "Bumper", "Bunny", "Burrito", "Butterball",
    "Cabbage", "Candy", "Cannoli", "Caper", "Caramel", "Carrot", "Cashew", "Cheddar", "Cherry",
    "Chestnut", "Chickpea", "Chili", "Chip", "Chive", "Chomper", "Chowder", "Chuckles", "Churro",
    "Chutney", "Cinnamon", "Clover", "Cobbler", "Coconut", "Cookie", "Cosmo", "Cracker",
    "Cranberry", "Cricket", "Croissant", "Crouton", "Crumble", "Crunchy", "Cupcake", "Curly",
    "Custard", "Daisy", "Dazzle", "Dewdrop", "Dimple", "Dinky", "Dizzy", "Dodger", "Dollop",
    "Domino", "Doodle", "Dottie", "Drizzle", "Duckling", "Eclair", "Eggnog", "Espresso", "Falafel",
    "Fennel", "Feta", "Fidget", "Fig", "Fizz", "Flan", "Flapjack", "Flipper", "Floof", "Fluffy",
    "Fondue", "Freckles", "Fritter", "Frosty", "Fudge", "Gadget", "Garlic", "Gelato", "Gherkin",
    "Giggles", "Ginger", "Gizmo", "Glimmer", "Gobbler", "Goober", "Gouda", "Granola", "Gravy",
    "Guava", "Gumbo", "Gumdrop", "Guppy", "Guzzler", "Haggis", "Hazel", "Hiccup", "Honey", "Hopper",
    "Hotpot", "Hummus", "Igloo", "Inky", "Jambalaya", "Jazzy", "Jiggles", "Jingle", "Jitterbug",
    "Jumbo", "Juniper", "Kazoo", "Kebab", "Kernel", "Ketchup", "Kimchi", "Kipper", "Kiwi",
    "Kumquat", "Lasagna", "Latte", "Lemon", "Lentil", "Licorice", "Lollipop", "Lumpy", "Lychee",
    "Macaron", "Macaroni", "Mango", "Maple", "Marmalade", "Marzipan", "Meringue", "Milkshake",
    "Minnow", "Minty", "Miso", "Mittens", "Mocha", "Mopsy", "Morsel", "Mousse", "Muesli",
    "Mushroom", "Mustard", "Nacho", "Nectar", "Nipper", "Nosh", "Nougat", "Nugget", "Nutmeg",
    "Oatmeal", "Okra", "Omelet", "Onion", "Oodles", "Paddles", "Pancake", "Papaya", "Paprika",
    "Parsley", "Parsnip", "Patches", "Peaches", "Peanut", "Pecan", "Pepper", "Pesto", "Pierogi",
    "Pinball", "Pipsqueak", "Pistachio", "Plum", "Pogo", "Polenta", "Pompom", "Poppy", "Porridge",
    "Potato", "Praline", "Pretzel", "Puddles", "Pumpkin", "Quiche", "Quince", "Raisin", "Ramen",
    "Rascal", "Ravioli", "Relish", "Rhubarb", "Ripple", "Risotto", "Rumble", "Saffron", "Salsa",
    "Samosa", "Sausage", "Scamp", "Scone", "Scooter", "Sesame", "Sherbet", "Skipper", "Slurpy",
    "Smoothie", "Smudge", "Snappy", "Sorbet", "Souffle", "Speckle", "Splash", "Splodge",
    "Sprinkles", "Spud", "Squash", "Squiggle", "Squishy", "Strudel", "Sundae", "Sushi", "Syrup",
    "Taco", "Taffy", "Tamale", "Tango", "Tapioca", "Tater", "Tempura", "Tickles", "Tiramisu",
    "Toffee", "Tomato", "Tumble", "Twinkle", "Udon", "Vanilla", "Waddles", "Walnut", "Wasabi",
    "Whiskers", "Wiggles", "Wonton", "Yam", "Yogurt", "Zesty", "Zigzag", "Zucchini",
)  # fmt: skip


def rival_names(streams: RandomStreams, taken: Collection[str]) -> list[str]:
    """Returns the names in this round's order, without those that somebody already has."""
    names = streams.stream("names").sample(RIVAL_NAMES, len(RIVAL_NAMES))
    names += streams.once("more_names").sample(MORE_NAMES, len(MORE_NAMES))
    return [name for name in names if name not in taken]
