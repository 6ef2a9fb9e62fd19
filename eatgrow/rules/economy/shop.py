"""Every look, and the one way to get it: a price, a step of the road, or a feat.

No look gives an advantage.
"""

from collections import Counter
from itertools import chain

from msgspec import Struct

KINDS = ("skin", "trail", "world")
PLAIN = "plain"  # what is worn of a kind until something else is


class ShopItem(Struct, frozen=True):
    kind: str
    key: str
    price: int = 0
    step: int = 0  # of the road
    stat: tuple[str, int] | None = None  # the lifetime total that earns a trophy, and its mark


# The bonus grows by a third each day, so prices climb geometrically too. Together they cost more
# than 91 days of a season pay. A merge counts what was spent by these prices, so none may change.
CATALOGUE = (
    ShopItem("skin", "orange", 2),
    ShopItem("skin", "melon", 5),
    ShopItem("trail", "bubbles", 15),
    ShopItem("skin", "ladybird", 150),
    ShopItem("skin", "bee", 1_400),
    ShopItem("skin", "cat", 14_000),
    ShopItem("skin", "panda", 130_000),
    ShopItem("skin", "donut", 1_300_000),
    ShopItem("world", "blueprint", 38_000_000),
    ShopItem("trail", "sparkles", 360_000_000),
    ShopItem("skin", "planet", 1_100_000_000),
    ShopItem("trail", "flames", 11_000_000_000),
    ShopItem("skin", "dragon", 34_000_000_000),
    ShopItem("trail", "rainbow", 320_000_000_000),
    ShopItem("skin", "monarch", 1_000_000_000_000),
    ShopItem("skin", "unicorn", 2_000_000_000_000),
)
# Earlier releases sold these looks of the road, and a profile may have paid for them.
FORMER_PRICES = {
    "candy": 50, "leaves": 450, "snow": 4_500, "hearts": 42_000, "honey": 400_000,
    "confetti": 4_000_000, "pirate": 12_000_000, "robot": 120_000_000, "neon": 3_500_000_000,
    "space": 100_000_000_000,
}  # fmt: skip
PRICES_PAID = FORMER_PRICES | {item.key: item.price for item in CATALOGUE}

# Each stretch of the road runs through a world, and gives that world near its end.
STRETCHES = {
    "candy": ("berry", "paws", "cookie", "chick", "sweets",
              "piglet", "toadstool", "cupcake", "candy"),
    "snow": ("puppy", "leaves", "cow", "penguin", "snowflakes",
             "sheep", "snowman", "yeti", "snow"),
    "honey": ("cactus", "petals", "koala", "pumpkin", "hearts",
              "sunflower", "butterflies", "tiger", "honey"),
    "neon": ("pirate", "notes", "ninja", "axolotl", "confetti",
             "robot", "lightning", "disco", "neon"),
    "space": ("viking", "lion", "alien", "fireworks", "wizard",
              "astronaut", "galaxy", "space", "phoenix"),
}  # fmt: skip
_ROAD_TRAILS = (
    "paws", "sweets", "leaves", "snowflakes", "petals", "hearts", "butterflies", "notes",
    "confetti", "lightning", "fireworks",
)  # fmt: skip
_ROAD_KINDS = dict.fromkeys(_ROAD_TRAILS, "trail") | dict.fromkeys(STRETCHES, "world")
ROAD = tuple(
    ShopItem(_ROAD_KINDS.get(key, "skin"), key, step=step)
    for step, key in enumerate(chain(*STRETCHES.values()), 1)
)

TROPHIES = (
    ShopItem("skin", "fang", stat=("ate_fang", 3)),
    ShopItem("skin", "fuse", stat=("ate_fuse", 3)),
    ShopItem("skin", "vixen", stat=("ate_vixen", 3)),
    ShopItem("skin", "hoot", stat=("ate_hoot", 3)),
    ShopItem("skin", "dawn", stat=("campaigns", 1)),
    ShopItem("trail", "laurels", stat=("missions", 15)),
    ShopItem("trail", "gems", stat=("league_best", 300)),
    ShopItem("world", "reef", stat=("league_best", 500)),
)


def shelf(kind: str) -> list[ShopItem]:
    return [ShopItem(kind, PLAIN), *(item for item in (*CATALOGUE, *ROAD) if item.kind == kind)]


def look_at_step(step: int) -> ShopItem | None:
    return ROAD[step - 1] if 1 <= step <= len(ROAD) else None


def looks(kind: str) -> list[ShopItem]:
    return [*shelf(kind), *(item for item in TROPHIES if item.kind == kind)]


def trophies_at(totals: Counter[str]) -> list[ShopItem]:
    return [item for item in TROPHIES if item.stat and totals[item.stat[0]] >= item.stat[1]]
