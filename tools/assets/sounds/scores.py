"""Every tune but the waltz. All keep to the white keys, so that the effects fit them."""

from eatgrow.audio.sounds import Tune
from tools.assets.sounds.instruments import (
    bell,
    bubble,
    chime,
    felt,
    flute,
    growl,
    harp,
    horn,
    pad,
    puff,
    reed,
    swell,
    thud,
    whale,
    wind,
)
from tools.assets.sounds.notation import Part, Score, figure

# The finale is a gallop in A minor, the relative minor of the waltz.
FINALE_CHORDS = (
    "A2 A3 E4 | F2 A3 F4 | G2 B3 G4 | E2 B3 E4 | A2 C4 E4 | F2 C4 F4 | D3 A3 F4 | E2 B3 E4"
)
FINALE_MELODY = """
    A4 -  C5 A4 E5 -  D5 C5 | A4 -  C5 A4 F5 -  E5 C5 |
    B4 -  D5 B4 G5 -  F5 D5 | E5 E5 -  E5 D5 C5 B4 G4 |
    A5 -  E5 A5 G5 -  E5 C5 | F5 -  C5 F5 E5 -  C5 A4 |
    D5 E5 F5 -  G5 F5 E5 D5 | E5 -  B4 -  E5 E5 E5 -
"""
FINALE = Score(
    bar=1.5,
    peak=-15,
    parts=(
        Part(thud, 0.5, 0.3, figure("1 - 1 - 1 - 1 -", FINALE_CHORDS)),
        Part(felt, 0.2, 0.1875, figure("- 23 - 23 - 23 - 23", FINALE_CHORDS)),
        Part(chime, 0.5, 0.5625, FINALE_MELODY),
    ),
)

# This tune has seven light beats to a bar, and each phrase ends upwards. It keeps mostly above
# the sound of eating, which uses the same instrument.
DROP_CHORDS = (
    "C4 G4 E5 | D4 A4 F5 | C4 G4 E5 | D4 G4 B4 | E4 A4 C5 | F4 A4 C5 | D4 A4 F5 | D4 G4 B4"
)
DROP_MELODY = """
    E6 -  G6 -  -  C6 D6 | -  -  A6 -  -  -  -  | E6 -  G6 -  -  C6 D6 | -  -  B5 -  D6 G6 - |
    E6 -  C6 -  -  A5 C6 | -  -  F6 -  E6 A6 -  | F6 -  D6 -  A5 -  C6 | B5 -  D6 -  -  G6 -
"""
DROP = Score(
    bar=1.4,
    peak=-16.6,
    parts=(
        Part(bubble, 0.52, 0.16, DROP_MELODY),
        Part(chime, 0.32, 0.4, figure("1 - 2 - 3 - 2", DROP_CHORDS)),
        Part(bubble, 0.2, 0.09, figure("- 3 - 1 - 2 -", DROP_CHORDS)),
        Part(pad, 0.07, 1.9, figure("12", DROP_CHORDS)),
    ),
    echoes=((0.3, 0.22),),
)

# The pond's tune is a slow shuffle, with a hopping bass under a reed.
POND_CHORDS = """
    C3 G2 G3 C4 E4 | A2 E3 G3 C4 E4 | D3 A2 F3 A3 C4 | G2 D3 F3 B3 D4 |
    E3 B2 G3 B3 D4 | A2 E3 G3 C4 E4 | F2 C3 A3 C4 D4 | G2 B2 F3 B3 D4
"""
POND_MELODY = """
    E4 ~  G4 A4 ~  G4 | -  -  E4 C4 ~  ~  | D4 ~  F4 A4 ~  F4 | G4 ~  ~  -  -  D4 |
    E4 ~  G4 B4 ~  G4 | A4 ~  ~  -  -  E4 | F4 ~  E4 D4 ~  C4 | D4 ~  ~  -  -  -
"""
POND = Score(
    bar=1.65,
    peak=-17,
    parts=(
        Part(bubble, 0.5, 0.6, figure("1 - - - - 2", POND_CHORDS)),
        Part(harp, 0.3, 0.6, figure("1 - - - - 2", POND_CHORDS)),
        Part(felt, 0.16, 0.45, figure("- - - 345 - -", POND_CHORDS)),
        Part(reed, 0.3, 0.22, POND_MELODY),
    ),
    echoes=((0.11, 0.12),),
)

# The garden's tune is a jig in D dorian. A plucked bass marches like ants, and a cricket chirps.
GARDEN_CHORDS = """
    D3 A3 D4 F4 | C3 G3 C4 E4 | D3 A3 D4 F4 | G2 D3 B3 D4 |
    F3 A3 C4 F4 | C3 G3 C4 E4 | G2 D3 B3 D4 | A2 E3 A3 C4
"""
GARDEN_MELODY = """
    D5 -  F5 A5 G5 F5 | E5 -  C5 G5 -  E5 | D5 E5 F5 A5 -  D6 | B5 -  G5 B5 -  -  |
    C6 -  A5 F5 G5 A5 | G5 -  E5 C5 D5 E5 | D5 -  B4 G5 F5 D5 | E5 -  -  A4 -  C5
"""
GARDEN = Score(
    bar=1.3,
    peak=-16.6,
    parts=(
        Part(harp, 0.5, 0.3, GARDEN_MELODY),
        Part(harp, 0.42, 0.4, figure("1 - - 2 - -", GARDEN_CHORDS)),
        Part(pad, 0.06, 1.7, figure("23", GARDEN_CHORDS)),
        Part(reed, 0.09, 0.15, figure("- - 34 - - 34", GARDEN_CHORDS)),
        Part(bubble, 0.1, 0.04, "- | - - - - - - A6 A6 A6 - - -"),
    ),
    echoes=((0.108, 0.12),),
)

# This tune has no beat, only a wave in each bar and a distant whale.
SEA_CHORDS = "A1 A2 E3 C4 | F2 C3 F3 A3 | D2 D3 F3 A3 | E2 B2 E3 G3"
SEA = Score(
    bar=3.9,
    peak=-18,
    parts=(
        Part(swell, 0.25, 5.4, figure("1234", SEA_CHORDS)),
        Part(wind, 0.22, 3.6, "- C5 - - | - G4 - -"),
        Part(whale, 0.3, 1.9, "- - E4 - | - C4 - A3 | - - D4 - | - B3 - -"),
    ),
    echoes=((0.65, 0.25),),
)

# The ice's tune is a skater's waltz in E minor, on glassy bells over a cold wind.
ICE_CHORDS = "E3 B3 G4 | C3 B3 E4 | A2 C4 E4 | E3 B3 G4 | F3 C4 A4 | B2 D4 G4"
ICE_MELODY = """
    B5 -  -  E6 G6 -  | E6 -  -  -  B5 -  | C6 -  E6 -  A6 G6 |
    E6 -  -  -  -  B5 | A5 -  C6 -  E6 -  | D6 -  -  B5 G5 A5
"""
ICE = Score(
    bar=1.9,
    peak=-17.5,
    parts=(
        Part(bell, 0.4, 1.2, ICE_MELODY),
        Part(felt, 0.3, 1.5, figure("1 - -", ICE_CHORDS)),
        Part(chime, 0.14, 0.6, figure("- 23 23", ICE_CHORDS)),
        Part(wind, 0.1, 3.2, "E6 | - | -"),
    ),
    echoes=((0.317, 0.22), (0.633, 0.1)),
)

# The sky's tune is in G mixolydian, with no bass. A flute glides over a running harp.
SKY_CHORDS = """
    G4 B4 D5 G5 A5 | F4 A4 C5 F5 G5 | E4 G4 C5 E5 G5 |
    G4 B4 D5 G5 B5 | A4 C5 E5 G5 A5 | F4 A4 C5 F5 A5
"""
SKY_MELODY = "D6 ~ ~ B5 | C6 ~ A5 C6 | E6 ~ ~ - | D6 ~ G6 ~ | E6 ~ ~ D6 | C6 ~ A5 -"
SKY = Score(
    bar=1.76,
    peak=-18,
    parts=(
        Part(harp, 0.3, 0.4, figure("1 2 3 4 5 4 3 2 1 2 3 4 5 3 4 5", SKY_CHORDS)),
        Part(flute, 0.17, 0.5, SKY_MELODY),
        Part(wind, 0.08, 3.4, "A6 | -"),
    ),
    echoes=((0.33, 0.2),),
)

# The city's tune struts on a walking bass and heavy footsteps, and car horns answer it.
CITY_BASS = """
    A2 -  -  A2 C3 -  D3 E3 | G3 -  E3 -  D3 C3 -  G2 | D3 -  -  D3 F3 -  G3 A3 |
    C4 -  A3 -  G3 F3 -  D3 | F2 -  -  F2 A2 -  C3 D3 | E3 -  E3 -  D3 B2 -  G2
"""
CITY_HORNS = """
    -  -  -  -  -  -  G4+C5 -  | A4+C5 ~ - - -  -  -  -  | -  -  -  -  -  -  A4+C5 - |
    A4+D5 ~ - - F4+G4 F4+G4 - - | -  A4+E5 - A4+D5 - A4+C5 - - | G4+B4 ~ ~ - - - E4+G4 -
"""
CITY = Score(
    bar=1.84,
    peak=-16.8,
    parts=(
        Part(felt, 0.55, 0.32, CITY_BASS),
        Part(thud, 0.26, 0.3, "A1 - - - A1 A1 - -"),
        Part(puff, 0.16, 0.1, "- A5 - A5"),
        Part(puff, 0.05, 0.04, "- A7 - A7 - A7 - A7"),
        Part(horn, 0.17, 0.22, CITY_HORNS),
    ),
    echoes=((0.115, 0.12),),
)

# This tune is in F lydian. The F never moves, and the bells keep coming back to the B above it.
SPACE_CHORDS = "F2 C4 A4 E5 | F2 D4 G4 B4 | F2 E4 C5 G5"
SPACE = Score(
    bar=5.2,
    peak=-18,
    parts=(
        Part(pad, 0.16, 7.2, figure("1234", SPACE_CHORDS)),
        Part(bell, 0.4, 2.6, "- A5 - B5 - | E6 - - D6 - | - B5 - - C6"),
    ),
    echoes=((0.78, 0.35), (1.56, 0.15)),
)

# The boss's tune is in E phrygian, and pounds in threes and twos. It has no high melody.
BOSS_ROOTS = "E2 F2 E3 | E2 F2 E3 | F2 E2 F3 | E2 F2 E3 | D2 F2 D3 | F2 B2 F3"
BOSS_MELODY = """
    E3+B3 ~ ~ ~ ~ ~ F3+C4 ~ | E3+B3 ~ ~ ~ - - - - | F3+C4 ~ ~ ~ ~ ~ G3+D4 F3+C4 |
    E3+B3 ~ ~ ~ - - - -     | D3+A3 ~ ~ F3+C4 ~ ~ A3+D4 ~ | F3+B3 ~ ~ ~ ~ ~ ~ -
"""
BOSS = Score(
    bar=2,
    peak=-16.6,
    parts=(
        Part(growl, 0.4, 0.17, figure("1 - 1 3 - 1 1 - 1 - 1 3 - 1 2 2", BOSS_ROOTS)),
        Part(thud, 0.26, 0.3, "E2 - - E2 - - E2 -"),
        Part(puff, 0.12, 0.12, "- E5 - E5"),
        Part(horn, 0.17, 0.25, BOSS_MELODY),
    ),
)

# The ending turns the waltz's opening into a march for horns.
ENDING_CHORDS = """
    C3 G3 C4 E4 | A2 A3 C4 E4 | F2 A3 C4 F4 | G2 G3 B3 D4 |
    C3 G3 C4 E4 | F2 A3 C4 F4 | G2 G3 B3 D4 | C3 G3 C4 E4
"""
ENDING_MELODY = """
    E4 ~  ~  ~  ~  ~  G4 ~  | E4 ~  ~  D4 C4 ~  ~  -  | A3 ~  C4 ~  E4 ~  F4 ~  |
    D4 ~  ~  ~  G4 G4 A4 B4 | E5 ~  ~  ~  ~  ~  G5 ~  | A5 ~  ~  G5 F5 ~  E5 ~  |
    D5 ~  ~  E5 D5 ~  G4 ~  | C5 ~  ~  ~  ~  ~  -  -
"""
ENDING_BELLS = "- | - | - | - - G5 B5 | C6 - E6 - | F6 - C6 - | B5 - D6 - | C6 G5 E6 C6"
ENDING = Score(
    bar=2.4,
    peak=-17.5,
    parts=(
        Part(horn, 0.4, 0.3, ENDING_MELODY),
        Part(felt, 0.3, 1.2, figure("1 1", ENDING_CHORDS)),
        Part(thud, 0.14, 0.3, figure("1 - - - - - 1 1", ENDING_CHORDS)),
        Part(harp, 0.16, 0.7, figure("- 2 3 4 - 2 3 4", ENDING_CHORDS)),
        Part(pad, 0.08, 3.1, figure("234", ENDING_CHORDS)),
        Part(bell, 0.16, 1.2, ENDING_BELLS),
    ),
    echoes=((0.113, 0.12), (0.3, 0.14)),
)

SCORES = {
    Tune.FINALE: FINALE,
    Tune.DROP: DROP,
    Tune.POND: POND,
    Tune.GARDEN: GARDEN,
    Tune.SEA: SEA,
    Tune.ICE: ICE,
    Tune.SKY: SKY,
    Tune.CITY: CITY,
    Tune.SPACE: SPACE,
    Tune.BOSS: BOSS,
    Tune.ENDING: ENDING,
}
