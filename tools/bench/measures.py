"""The figures that the benchmark reports, and the goal for each."""

from typing import Literal, NamedTuple


class Measure(NamedTuple):
    title: str
    figure: str  # the scene, then the name of one of its figures
    unit: str = ""
    most: float | None = None  # None for a figure that has no goal
    short: bool = False  # whether the short form has it
    better: Literal["lower", "higher", "same"] = "lower"  # "same" shows that the scenes match

    @property
    def scene(self) -> str:
        return self.figure.split()[0]


EMPTY_FRAMES = "empty frames"
OVER_PYGAME = "over pygame"  # such a figure is divided by the baseline's


def frame_times(title: str, scene: str, most: float, short: bool = True) -> tuple[Measure, ...]:
    return (
        Measure(f"{title}: median", f"{scene} median", EMPTY_FRAMES, None, short),
        Measure(f"{title}: 99th percentile", f"{scene} p99", EMPTY_FRAMES, most, short),
    )


MEASURES = (
    Measure("Classic: CPU", "classic cpu", OVER_PYGAME, 1.3, short=True),
    Measure("the menu: CPU", "menu cpu", OVER_PYGAME),
    Measure("the menu: rate", "menu fps", "frames a second", better="higher"),
    Measure("paused: CPU", "paused cpu", "%", 1),
    Measure("minimised: CPU", "minimised cpu", "%", 1),
    *frame_times("Arena", "arena", 5),
    *frame_times("Teams", "teams", 5),
    *frame_times("Evolve", "evolve", 5, short=False),
    *frame_times("all bosses", "evolve boss", 5, short=False),
    Measure("the dearest boss: median", "evolve boss dearest median", "ms", short=True),
    Measure("the dearest boss: 99th percentile", "evolve boss dearest p99", "ms", short=True),
    *frame_times("a replay", "replay", 5),
    *frame_times("the editor", "editor", 5, short=False),
    *frame_times("Huge", "huge", 10),
    Measure("Huge: in view", "huge pellets", "pellets", short=True, better="same"),
    Measure("Huge: drawing", "huge draw", OVER_PYGAME, 0.4),
    Measure("popups: the worst frame", "popups worst", EMPTY_FRAMES, 10, short=True),
    Measure("popups: 99th percentile", "popups p99", EMPTY_FRAMES),
    Measure("a dark frame", "dark ratio", "lit frames", 1.2),
    Measure("a dark frame at 4K", "dark_4k ratio", "lit frames", 1.2),
    Measure("a frame split four ways", "split ratio", "solo frames", 1.6),
    Measure("a step of Huge", "step_cost ratio", "steps of Arena", 12),
    Measure("starting Huge: the worst frame", "huge_start worst", "ms", 100),
    Measure("starting Huge: until it runs", "huge_start wait", "s"),
    Measure("resizing: the worst frame", "resize worst", "ms", 50),
    Measure("Arena's replay: size", "replay megabytes", "MB", 1.5, short=True),
    Measure("Arena's replay: recording", "replay recording", "% of a frame", 10),
    Measure("Arena's replay: the slowest seek", "replay seek", "ms", 100),
    Measure("Huge's replay: size", "huge_replay megabytes", "MB", 15),
    Measure("Huge's replay: recording", "huge_replay recording", "% of a frame", 10),
    Measure("Huge's replay: the slowest seek", "huge_replay seek", "ms", 100),
    Measure("pointer move to picture", "latency frames", "frames", 2),
    Measure("launch to the first frame", "launch elapsed", OVER_PYGAME, 2.2, short=True),
    Measure("Classic: memory", "classic memory", "MB", 110, short=True),
    Measure("Arena: memory", "arena memory", "MB", 150, short=True),
    Measure("Huge: memory", "huge memory", "MB", 200, short=True),
)
SCENES = list(dict.fromkeys(measure.scene for measure in MEASURES))
