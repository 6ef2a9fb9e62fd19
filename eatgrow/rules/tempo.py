"""Game time: every world advances in equal steps, whatever the frame rate."""


class Tempo:
    def __init__(self, rate: int) -> None:
        self.rate = rate  # steps a second
        self.step_seconds = 1 / rate

    def steps(self, seconds: float) -> int:
        return round(seconds * self.rate)


CLASSIC = Tempo(80)
ARENA = Tempo(60)  # fewer, so that a frame at 60 Hz rarely has two steps of a big world to do
