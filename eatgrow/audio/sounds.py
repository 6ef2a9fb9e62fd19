"""Which sounds there are, and the files that hold them."""

from enum import Enum, auto

RATE = 22_050  # samples a second, mono: these soft sounds have little above 8 kHz
FULL_SCALE = 32_768  # of a 16-bit sample


class Tune(Enum):
    WALTZ = "music.wav"
    FINALE = "finale-music.wav"
    DROP = "drop-music.wav"
    POND = "pond-music.wav"
    GARDEN = "garden-music.wav"
    SEA = "sea-music.wav"
    ICE = "ice-music.wav"
    SKY = "sky-music.wav"
    CITY = "city-music.wav"
    SPACE = "space-music.wav"
    BOSS = "boss-music.wav"
    ENDING = "ending-music.wav"


class Sound(Enum):
    EAT = auto()
    GULP = auto()  # eating a rival
    MINE = auto()
    SPLIT = auto()
    EJECT = auto()
    MERGE = auto()
    EATEN = auto()
    VICTORY = auto()
    BUTTON = auto()
    POPUP = auto()
    COIN = auto()
    LIFE = auto()  # a life returns
    STAR = auto()
    POWER = auto()
    ACHIEVEMENT = auto()
    STREAK = auto()
    CROWN = auto()
    ALARM = auto()  # a mine is aimed at the player
    FINALE = auto()
    COUNT = auto()
    PASS = auto()  # mass from a teammate
    WARN = auto()  # a creature announces an attack
    STRIKE = auto()  # an attack lands on the ground
    WOUND = auto()  # the player is stung
    PARRY = auto()  # a mutation saved the player
    ZAP = auto()  # a mutation fires
    DASH = auto()
    ROAR = auto()  # a boss enters, or gets angrier
    BOSS_HIT = auto()
    BOSS_DOWN = auto()
    MUTATE = auto()
    CROSS = auto()  # the camera pulls back into a larger world
    PHEW = auto()  # a narrow escape
    FEAST = auto()  # a beaten boss is swallowed
    HELLO = auto()  # This and the next three are the emotes.
    LAUGH = auto()
    OOPS = auto()
    WELL_PLAYED = auto()
    PING = auto()  # a teammate marks a place
    FUSE = auto()  # two mutations become one
    SURPRISE = auto()  # something unexpected begins in a habitat
    REVIVE = auto()  # a partner is brought back
    DISCOVERY = auto()  # the field guide gains an entry
    LEVEL_UP = auto()  # a step on the road of rewards

    @property
    def top_step(self) -> int:
        """How far it climbs the pentatonic scale. Most sounds have only step 0."""
        return _TOP_STEPS.get(self, 0)

    @property
    def files(self) -> list[str]:
        """Each step has a file of its own, so that nothing is retuned while the game runs."""
        name = self.name.lower()
        if not self.top_step:
            return [f"{name}.wav"]
        return [f"{name}-{step}.wav" for step in range(self.top_step + 1)]


_TOP_STEPS = {
    Sound.EAT: 7,
    Sound.COIN: 5,
    Sound.STAR: 4,
    Sound.STREAK: 2,
    Sound.COUNT: 4,
}
