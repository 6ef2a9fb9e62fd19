"""What the shop sells, and the trophies. Every item is a look and gives no advantage.

The bonus grows by a third each day, so prices climb geometrically to keep up. A player who starts
late in a season is rich at once, so the better items also ask for stars or days played.
"""

from collections import Counter

from msgspec import Struct

KINDS = ("skin", "trail", "world")
PLAIN = "plain"  # what is worn of a kind until something is bought


class ShopItem(Struct, frozen=True):
    kind: str
    key: str
    price: int = 0
    stars: int = 0
    days: int = 0  # the days of play that it needs, which need not be in a row
    stat: tuple[str, int] | None = None  # the lifetime total that earns a trophy, and its mark


CATALOGUE = (
    ShopItem("skin", "melon", 5),
    ShopItem("trail", "bubbles", 15),
    ShopItem("world", "candy", 50),
    ShopItem("skin", "ladybird", 150, stars=3),
    ShopItem("trail", "leaves", 450, days=2),
    ShopItem("skin", "bee", 1_400, stars=9),
    ShopItem("world", "snow", 4_500, days=3),
    ShopItem("skin", "cat", 14_000, stars=15),
    ShopItem("trail", "hearts", 42_000, days=5),
    ShopItem("skin", "panda", 130_000, stars=21),
    ShopItem("world", "honey", 400_000, days=7),
    ShopItem("skin", "donut", 1_300_000, stars=27),
    ShopItem("trail", "confetti", 4_000_000, days=10),
    ShopItem("skin", "pirate", 12_000_000, stars=33),
    ShopItem("world", "blueprint", 38_000_000, days=13),
    ShopItem("skin", "robot", 120_000_000, stars=39),
    ShopItem("trail", "sparkles", 360_000_000, days=16),
    ShopItem("skin", "planet", 1_100_000_000, stars=45),
    ShopItem("world", "neon", 3_500_000_000, days=19),
    ShopItem("trail", "flames", 11_000_000_000, days=22),
    ShopItem("skin", "dragon", 34_000_000_000, stars=54),
    ShopItem("world", "space", 100_000_000_000, days=25),
    ShopItem("trail", "rainbow", 320_000_000_000, days=29),
    ShopItem("skin", "monarch", 1_000_000_000_000, stars=60, days=30),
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
    return [ShopItem(kind, PLAIN), *(item for item in CATALOGUE if item.kind == kind)]


def looks(kind: str) -> list[ShopItem]:
    return [*shelf(kind), *(item for item in TROPHIES if item.kind == kind)]


def trophies_at(totals: Counter[str]) -> list[ShopItem]:
    return [item for item in TROPHIES if item.stat and totals[item.stat[0]] >= item.stat[1]]
