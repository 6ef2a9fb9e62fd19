"""The borders of the worlds in the shop."""

from eatgrow.ui.field.scenery.edges import crags, drips, scallops, stripes, teeth, ticks, waves
from eatgrow.ui.field.scenery.layers import Band, Design, Row

REEF = Design(
    (
        Band("#38032a3c", -10, scallops, 18, 90),
        Band("#ffd9a8", 0),
        Band("#f0866c", 4),
        Band("#b0507a", 34, scallops, 16, 50),
        Band("#5c3f86", 110, scallops, 30, 120),
        Band("#2c3672", 290, scallops, 56, 220),
    ),
    (
        Row("coral brain_coral sponge coral_gold", 68, 84, 52, 10),
        Row("coral_gold kelp coral brain_coral", 186, 150, 78, 24, sway=2),
        Row("bubbles - -", 120, 180, 28, 30, sway=14),
        Row("coral sea_rock kelp -", 400, 280, 112, 56, repeats=True),
    ),
)
CANDY = Design(
    (
        Band("#24d02878", -8, scallops, 14, 64),
        Band("#b8205e", 0),
        Band("#ffffff", 3),
        Band("#ff4f86", 22, stripes, 19, 46),
        Band("#7a4226", 23),
        Band("#f0a8c8", 76, drips, 44, 52),
        Band("#fff7fa", 81, drips, 44, 52),
        Band("#ff9cc8", 210, drips, 70, 110),
        Band("#a8ecd8", 420, scallops, 60, 200),
    ),
    (
        Row("sprinkles", 104, 96, 30, 8),
        Row("lollipop cupcake gumdrops -", 130, 140, 58, 14),
        Row("cupcake lollipop sprinkles gumdrops", 320, 250, 96, 46, repeats=True),
    ),
)
SNOW = Design(
    (
        Band("#242f6fd0", -10, waves, 20, 170),
        Band("#3f86c8", 0),
        Band("#8fd0f8", 4),
        Band("#d8f2ff", 34, teeth, 24, 22),
        Band("#a9cdf0", 52, scallops, 20, 92),
        Band("#ffffff", 59, scallops, 20, 92),
        Band("#dcebfc", 190, waves, 44, 260),
        Band("#c4dbf6", 380, waves, 70, 400),
    ),
    (
        Row("ice fir - snowman fir ice -", 104, 120, 58, 14),
        Row("fir fir -", 220, 160, 88, 26),
        Row("fir", 430, 260, 128, 56, repeats=True),
    ),
)
HONEY = Design(
    (
        Band("#40f0a000", -4, drips, 30, 66),
        Band("#8a4a06", 0),
        Band("#ffd95a", 4),
        Band("#f5a816", 11),
        Band("#7a3e04", 26),
        Band("#a85c08", 270, waves, 40, 260),
    ),
    (
        Row("comb comb_full comb_capped comb", 66, 72, 44, turns=True),
        Row("comb_full comb comb_capped", 128, 72, 44, stagger=True, turns=True),
        Row("comb_capped comb comb_full comb", 190, 72, 44, turns=True),
        Row("bee - - -", 110, 200, 25, 24, sway=28),
        Row("combs", 370, 270, 128, 14, repeats=True),
    ),
)
BLUEPRINT = Design(  # a sheet on a desk, with a ruler along each edge
    (
        Band("#70ffffff", -1, ticks, 14, 50),
        Band("#ffffff", 0),
        Band("#ffd75e", 5),
        Band("#6a4a14", 44, ticks, 20, 25),
        Band("#7a4a26", 47),
        Band("#b97e48", 58),
        Band("#ad7240", 150, waves, 14, 420),
        Band("#b97e48", 230, waves, 22, 520),
        Band("#a86c3c", 400, waves, 30, 640),
    ),
    (
        Row("pencil set_square eraser -", 134, 200, 72, 12),
        Row("set_square - pencil mug -", 360, 340, 112, 64, repeats=True),
    ),
)
NEON = Design(
    (
        Band("#1cff3df0", -34),
        Band("#30ff3df0", -14),
        Band("#ffd8fc", 0),
        Band("#ff3df0", 4),
        Band("#5c1668", 11),
        Band("#5ff4ff", 49, teeth, 18, 70, drift=22),
        Band("#120824", 54, teeth, 18, 70, drift=22),
        Band("#0a0518", 260, crags, 60, 200),
    ),
    (
        Row("tower sign_bolt tower_tall sign_palm", 130, 130, 66, 8),
        Row("tower_tall tower", 320, 230, 112, 36, repeats=True),
    ),
)
STATION = Design(  # the hull of a space station
    (
        Band("#2035d0ff", -22),
        Band("#b8f4ff", 0),
        Band("#2a3350", 4),
        Band("#ffc93c", 22, stripes, 15, 44),
        Band("#2a3350", 23),
        Band("#aab8d4", 27),
        Band("#7887ab", 33),
        Band("#46527a", 104),
        Band("#090c20", 116),
    ),
    (
        Row("porthole vent hatch vent", 68, 110, 34),
        Row("solar_panel - dish -", 172, 170, 64),
        Row("stars ringed_planet stars stars asteroids", 350, 300, 100, 70, repeats=True),
    ),
)

DESIGNS = {
    "reef": REEF,
    "candy": CANDY,
    "snow": SNOW,
    "honey": HONEY,
    "blueprint": BLUEPRINT,
    "neon": NEON,
    "space": STATION,
}
