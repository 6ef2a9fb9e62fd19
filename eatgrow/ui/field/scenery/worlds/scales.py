"""The borders of Evolve's habitats."""

from eatgrow.ui.field.scenery.edges import blades, crags, scallops, stripes, ticks, veins, waves
from eatgrow.ui.field.scenery.layers import Band, Design, Row

DROP = Design(  # the skin of a drop of water, and the leaf that it lies on
    (
        Band("#2414a9c4", -26, waves, 18, 260, swell=6, drift=14),
        Band("#1795a8", 0),
        Band("#ffffff", 4),
        Band("#8fe6e2", 13),
        Band("#4fc9c4", 40, waves, 12, 220, swell=4, drift=-10),
        Band("#2c8a4c", 60, waves, 12, 220, swell=4, drift=-10),
        Band("#58b548", 84, waves, 16, 300),
        Band("#76cb5a", 232, veins, 150, 190),
        Band("#45a246", 246),
        Band("#4fae48", 256),
    ),
    (
        Row("dew - dew", 124, 150, 40, 22, sway=3),
        Row("leaf_cells dew leaf_cells -", 400, 300, 112, 30, repeats=True),
    ),
)
POND = Design(  # a raft of lily pads over deep water
    (
        Band("#2c14603a", -10, scallops, 18, 110),
        Band("#1d5c38", 0),
        Band("#b6e26a", 4),
        Band("#5fb04a", 12),
        Band("#23806e", 34, scallops, 14, 40),
        Band("#1b6c68", 170, waves, 40, 260, swell=8),
        Band("#14585e", 360, waves, 60, 380, swell=10),
    ),
    (
        Row("pad pad_light lotus pad_light", 80, 108, 62, 12, sway=3),
        Row("reeds pad lotus -", 204, 160, 82, 26, sway=3),
        Row("dragonfly - - -", 120, 260, 34, 20, sway=30),
        Row("pad_light pad lotus", 410, 280, 126, 54, sway=4, repeats=True),
    ),
)
GARDEN = Design(  # the edge of a lawn, as tall as a forest
    (
        Band("#30603410", -12, scallops, 16, 70),
        Band("#4a2c14", 0),
        Band("#c08a50", 4),
        Band("#7d4f28", 12),
        Band("#2c6e24", 62, blades, 46, 30, swell=2),
        Band("#8fd64a", 72, blades, 46, 30, swell=2),
        Band("#62b83a", 130, blades, 70, 44, swell=3),
        Band("#429a34", 240, blades, 110, 64, swell=4),
        Band("#2f7c32", 420, blades, 170, 96, swell=6),
    ),
    (
        Row("grass clover dandelion acorn grass fly_agaric strawberries", 78, 104, 62, 12, sway=2),
        Row("grass dandelion_clock daisies fly_agaric -", 212, 170, 90, 26, sway=3),
        Row("butterfly - - -", 120, 270, 36, 20, sway=30),
        Row("grass flowerpot sunflower watering_can -", 440, 300, 136, 54, sway=4, repeats=True),
    ),
)
SEA = Design(  # the lip of a trench, with kelp
    (
        Band("#40042848", -10, crags, 20, 140),
        Band("#8ff0e0", 0),
        Band("#2f8fa8", 4),
        Band("#1a5a86", 34, crags, 20, 110),
        Band("#0e416e", 130, crags, 36, 190),
        Band("#092e58", 300, crags, 60, 280),
    ),
    (
        Row("sea_rock kelp kelp sponge", 74, 100, 58, 12, sway=2),
        Row("bubbles - -", 130, 170, 30, 30, sway=14),
        Row("kelp sea_rock sponge -", 210, 170, 84, 26, sway=3),
        Row("sea_rock kelp -", 430, 300, 120, 60, repeats=True),
    ),
)
ICE = Design(  # the edge of the ice sheet, and floes on polar water
    (
        Band("#282a9fd0", -12, crags, 22, 150),
        Band("#4a9fd0", 0),
        Band("#ffffff", 4),
        Band("#9fdcf4", 26, crags, 14, 90),
        Band("#e0fbff", 40, crags, 14, 90),
        Band("#2aa6c4", 46, crags, 14, 90),
        Band("#177aa8", 100, waves, 26, 200, swell=6, drift=8),
        Band("#125c90", 230, waves, 44, 290, swell=8, drift=-8),
        Band("#0e4678", 420, waves, 64, 400, swell=10),
    ),
    (
        Row("floe floes floe_seal iceberg floes igloo", 100, 132, 58, 10, sway=4),
        Row("iceberg floes floe -", 236, 200, 84, 26, sway=6),
        Row("iceberg floe icebreaker iceberg -", 430, 310, 132, 56, sway=5, repeats=True),
    ),
)
SKY = Design(  # a rainbow, and a bank of cloud
    (
        Band("#203a6fd6", -10, scallops, 20, 120, drift=6),
        Band("#9a7cf0", 0),
        Band("#5fb8f8", 7),
        Band("#7fe08c", 14),
        Band("#ffe46a", 21),
        Band("#ff8f8a", 28),
        Band("#8fc0f4", 35),
        Band("#c4d8fa", 66, scallops, 34, 96, drift=5),
        Band("#ffffff", 76, scallops, 34, 96, drift=5),
        Band("#e4eeff", 200, scallops, 54, 170, drift=-7),
        Band("#cbdcfc", 390, scallops, 80, 270, drift=9),
    ),
    (
        Row("cloud - kite -", 142, 190, 62, 22, sway=10),
        Row("cloud - cloud", 340, 330, 124, 60, sway=14, repeats=True),
    ),
)
CITY = Design(  # a barrier, and the houses and towers behind it
    (
        Band("#28302860", -12),
        Band("#2c2848", 0),
        Band("#ffcf33", 4),
        Band("#2c2848", 18, stripes, 14, 36),
        Band("#b9b2d2", 22),
        Band("#8f88b4", 44, ticks, 22, 60),
        Band("#6c6598", 150),
        Band("#524c80", 320),
    ),
    (
        Row("apartments house shop street_lamp", 88, 100, 60, 3),
        Row("skyscraper offices clock_tower apartments", 232, 140, 92, 12),
        Row("blimp - - - -", 170, 330, 46, 20, sway=26),
        Row("skyscraper offices", 420, 220, 140, 30, repeats=True),
    ),
)
SPACE = Design(  # a belt of asteroids before a nebula
    (
        Band("#287a5cf5", -18, waves, 20, 240, swell=6, drift=16),
        Band("#d8c8ff", 0),
        Band("#7a5cf5", 4),
        Band("#43308f", 14),
        Band("#30226c", 90, waves, 40, 230, drift=6),
        Band("#201652", 220, waves, 64, 350, drift=-8),
        Band("#130d34", 420, waves, 90, 480),
    ),
    (
        Row("stars", 130, 170, 66, 40),
        Row("asteroid asteroids asteroids", 66, 92, 42, 14, sway=5),
        Row("asteroids asteroid -", 190, 190, 66, 34, sway=8),
        Row("stars asteroid stars ringed_planet stars", 420, 320, 104, 80, repeats=True),
    ),
)

DESIGNS = {
    "scale drop": DROP,
    "scale pond": POND,
    "scale garden": GARDEN,
    "scale sea": SEA,
    "scale ice": ICE,
    "scale sky": SKY,
    "scale city": CITY,
    "scale space": SPACE,
}
