"""The borders of the plain pond and of the four chapters."""

from eatgrow.rules.economy.shop import PLAIN
from eatgrow.ui.field.scenery.edges import crags, scallops, waves
from eatgrow.ui.field.scenery.layers import Band, Design, Row

POND = Design(
    (
        Band("#2a0f7f88", -12, waves, 14, 130, swell=4, drift=9),
        Band("#6b5436", 0),
        Band("#b79464", 4),
        Band("#ead6a2", 12),
        Band("#4f9a3c", 50, scallops, 16, 52),
        Band("#8fd45c", 55, scallops, 16, 52),
        Band("#7cc650", 170, waves, 44, 240),
        Band("#62b046", 340, waves, 70, 380),
    ),
    (
        Row("pebble - -", 27, 84, 20, 3),
        Row("reeds stones reeds tuft daisies -", 74, 84, 46, 11),
        Row("bush bush_bloom bush -", 164, 124, 64, 22),
        Row("dragonfly - - -", 84, 230, 25, 20, sway=26),
        Row("tree tree_light bush", 350, 250, 138, 52, repeats=True),
    ),
)
MEADOW = Design(
    (
        Band("#262c6a10", -8, scallops, 14, 70),
        Band("#6a401c", 0),
        Band("#e2ad68", 3),
        Band("#b57a3c", 13),
        Band("#6a401c", 17),
        Band("#4b9a34", 20),
        Band("#7fca48", 34),
        Band("#5fb03c", 120, scallops, 24, 110),
        Band("#a5d855", 250, waves, 46, 300),
        Band("#c9dc62", 430, waves, 80, 460),
    ),
    (
        Row("hedge hedge_bloom hedge", 76, 66, 54, 6),
        Row("fence", 15, 110, 24),
        Row("sunflower poppies daisies tuft", 172, 92, 46, 22),
        Row("butterfly - - -", 90, 210, 19, 24, sway=30),
        Row("apple_tree hay tree_light -", 370, 270, 124, 62, repeats=True),
    ),
)
LAGOON = Design(
    (
        Band("#2c00a4d0", -22, waves, 20, 190, swell=7, drift=-12),
        Band("#1690b4", 0),
        Band("#5fd6dc", 4),
        Band("#ffffff", 25, scallops, 13, 58, swell=6, drift=7),
        Band("#e2c488", 44, waves, 14, 121, swell=6),
        Band("#fbe9b7", 76, waves, 18, 170),
        Band("#f3d998", 220, waves, 40, 290),
        Band("#6cc35a", 390, scallops, 54, 190),
    ),
    (
        Row("starfish shell pebble - -", 72, 92, 26, 10),
        Row("palm parasol palm boat -", 170, 200, 98, 26),
        Row("palm bush", 440, 260, 136, 56, repeats=True),
    ),
    post="piling",
)
CANYON = Design(
    (
        Band("#2e7a2c08", -8, crags, 22, 120),
        Band("#5e2410", 0),
        Band("#973c1a", 5),
        Band("#b95425", 30, crags, 16, 90),
        Band("#f7bb7a", 54, crags, 20, 120),
        Band("#e58c48", 61, crags, 20, 120),
        Band("#a64a20", 186, crags, 36, 170),
        Band("#f0a863", 214, crags, 36, 170),
        Band("#c2642c", 420, crags, 64, 280),
        Band("#f5bd7c", 462, crags, 64, 280),
    ),
    (
        Row("rubble - -", 25, 120, 24, 3),
        Row("cactus boulders agave -", 102, 130, 54, 16),
        Row("tumbleweed - - -", 128, 290, 24, 14, sway=24),
        Row("boulders cactus agave -", 310, 240, 84, 40),
        Row("mesa - cactus -", 620, 380, 130, 80, repeats=True),
    ),
    post="pillar",
)
NIGHT = Design(
    (
        Band("#48060820", -10, scallops, 18, 84),
        Band("#9aa8f0", 0),
        Band("#4a5494", 4),
        Band("#1b4358", 22, scallops, 12, 46),
        Band("#143349", 110, waves, 34, 210),
        Band("#0d2238", 280, waves, 60, 340),
    ),
    (
        Row("toadstools fern night_stone fern", 52, 84, 39, 8),
        Row("pine pine_dark", 150, 108, 88, 18),
        Row("glow - -", 80, 120, 22, 28, sway=22),
        Row("pine_dark pine", 350, 215, 136, 44, repeats=True),
    ),
    post="mossy",
)

DESIGNS = {PLAIN: POND, "meadow": MEADOW, "lagoon": LAGOON, "canyon": CANYON, "night": NIGHT}
