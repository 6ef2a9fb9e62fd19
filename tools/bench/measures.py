"""The figures that the benchmark reports, and the budget of each."""

from typing import Literal, NamedTuple

REFERENCE = "4236216"  # the release to which the budgets' ratios refer
TOLERANCE = 1.05  # the ratio that is allowed to any other commit


class Measure(NamedTuple):
    title: str
    figure: str  # the scene, then the name of one of its figures
    unit: str = "ms"
    most: float | None = None  # in its unit
    most_ratio: float | None = None  # to the same figure of the reference
    short: bool = False  # whether the short form has it
    better: Literal["lower", "higher", "same"] = "lower"  # "same" shows that the scenes match

    @property
    def scene(self) -> str:
        return self.figure.split()[0]

    def beside_another_commit(self) -> "Measure":
        return self._replace(most=None, most_ratio=TOLERANCE)


OVER_PYGAME = "over pygame"  # such a figure is divided by the baseline's


def frame_times(
    title: str, figure: str, median: float, p99: float, short: bool = True
) -> tuple[Measure, ...]:
    return (
        Measure(f"{title}: median", f"{figure} median", most_ratio=median, short=short),
        Measure(f"{title}: 99th percentile", f"{figure} p99", most_ratio=p99, short=short),
    )


MEASURES = (
    *frame_times("Arena", "arena", 0.97, 0.95),
    *frame_times("Teams", "teams", 1.03, 1.08),
    *frame_times("a replay", "replay", 0.97, 0.86),
    *frame_times("the dearest boss", "evolve boss dearest", 1.25, 1),
    *frame_times("Evolve", "evolve", 1.35, 1.55, short=False),
    *frame_times("Huge", "huge", 0.84, 0.85),
    Measure("Huge: in view", "huge pellets", "pellets", None, TOLERANCE, True, "same"),
    Measure("Huge: drawing", "huge draw", OVER_PYGAME, 0.85),
    *frame_times("Arena at 4K, OpenGL", "arena_4k", 0.52, 0.4, short=False),
    *frame_times("Huge at 4K, OpenGL", "huge_4k", 0.41, 0.44, short=False),
    *frame_times("a boss at 4K, OpenGL", "evolve_4k boss dearest", 0.46, 0.57, short=False),
    *frame_times("online, beside Arena", "online", 1.04, 1.04, short=False),
    *frame_times("the editor", "editor", 1.15, 1.3, short=False),
    Measure("popups: the worst frame", "popups worst", most_ratio=0.85, short=True),
    Measure("Classic: CPU", "classic cpu", OVER_PYGAME, 1.15, short=True),
    Measure("the menu: CPU", "menu cpu", OVER_PYGAME, 0.95),
    Measure("the menu: rate", "menu fps", "frames a second", None, TOLERANCE, better="higher"),
    Measure("paused: CPU", "paused cpu", "%", 1.2),
    Measure("minimised: CPU", "minimised cpu", "%", 1),
    Measure("launch to the first frame", "launch elapsed", OVER_PYGAME, 2.4, short=True),
    Measure("Classic: memory", "classic memory", "MB", 110, short=True),
    Measure("Arena: memory", "arena memory", "MB", 160, short=True),
    Measure("Huge: memory", "huge memory", "MB", 200, short=True),
    Measure("a dark frame", "dark ratio", "lit frames", 1.2),
    Measure("a dark frame at 4K", "dark_4k ratio", "lit frames", 1.2),
    Measure("a frame split four ways", "split ratio", "solo frames", 1.6),
    Measure("a step of Huge", "step_cost ratio", "steps of Arena", 12),
    Measure("a bot among 3,000", "bots growth", "bots among 300", 1.8),
    *(
        Measure(f"a step of {count:,} bots, {when}", f"bots {when} {count}", "CPU ms")
        for count in (30, 300, 3000)
        for when in ("early", "late")
    ),
    Measure("one host steps in real time", "bots in real time", "bots", better="higher"),
    Measure("starting Huge: the worst frame", "huge_start worst", "ms", 100),
    Measure("starting Huge: until it runs", "huge_start wait", "s", 1),
    Measure("resizing: the worst frame", "resize worst", "ms", 50),
    Measure("Arena's replay: size", "replay megabytes", "MB", 1.5, short=True),
    Measure("Arena's replay: recording", "replay recording", "% of a frame", 10),
    Measure("Arena's replay: the slowest seek", "replay seek", "ms", 100),
    Measure("Huge's replay: size", "huge_replay megabytes", "MB", 15),
    Measure("Huge's replay: recording", "huge_replay recording", "% of a frame", 10),
    Measure("Huge's replay: the slowest seek", "huge_replay seek", "ms", 100),
    Measure("pointer move to picture", "latency frames", "frames", 2),
)
SCENES = list(dict.fromkeys(measure.scene for measure in MEASURES))
