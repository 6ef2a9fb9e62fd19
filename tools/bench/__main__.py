import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from typing import NamedTuple

from tools.bench.scenes import X_SERVER
from tools.desktop.virtual import Desktop, virtual_desktop
from tools.report import Report, positive

BOTH = ("menu", "classic", "huge", "launch")  # the scenes that the baseline has too
# Left alone, SDL would send its frames through a software OpenGL, at several times the cost.
PYGAME_SETTINGS = {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
SCREEN = (3900, 2300)


class Measure(NamedTuple):
    title: str
    figure: str  # the scene, then the name of one of its figures
    most: float | None = None  # None for a figure that is only reported
    against_baseline: bool = False  # then the figure is a ratio to pygame's


MEASURES = (
    Measure("CPU in Classic, over plain pygame", "classic cpu", 1.3, True),
    Measure("CPU on the menu, over pygame", "menu cpu", None, True),
    Measure("frames a second on the menu", "menu fps"),
    Measure("CPU while paused, %", "paused cpu", 1),
    Measure("CPU while minimised, %", "minimised cpu", 1),
    *(
        measure
        for title, scene, most in (
            ("Arena", "arena", 5),
            ("Teams", "teams", 5),
            ("Evolve", "evolve", 5),
            ("a boss", "evolve boss", 5),
            ("a replay", "replay", 5),
            ("the editor", "editor", 5),
            ("Huge", "huge", 10),
        )
        for measure in (
            Measure(f"{title}: 99th percentile, in empty frames", f"{scene} p99", most),
            Measure("  median", f"{scene} median"),
        )
    ),
    Measure("  pellets in view, zoomed out", "huge pellets"),
    Measure("  drawing it, over pygame", "huge draw", 0.4, True),
    Measure("the worst frame of a popup, in empty frames", "popups worst", 10),
    Measure("  99th percentile", "popups p99"),
    Measure("a dark level over a lit one", "dark ratio", 1.2),
    Measure("  at 4K", "dark_4k ratio", 1.2),
    Measure("a frame split four ways over a solo frame", "split ratio", 1.6),
    Measure("a step of Huge over one of Arena", "step_cost ratio", 12),
    Measure("the worst frame of starting Huge, ms", "huge_start worst", 100),
    Measure("  seconds until it runs", "huge_start wait"),
    Measure("the worst frame of resizing, ms", "resize worst", 50),
    Measure("a replay of Arena, MB", "replay megabytes", 1.5),
    Measure("  recording adds to a frame, %", "replay recording", 10),
    Measure("  the slowest seek, to the picture, ms", "replay seek", 100),
    Measure("a replay of Huge, MB", "huge_replay megabytes", 15),
    Measure("  recording adds to a frame, %", "huge_replay recording", 10),
    Measure("  the slowest seek, to the picture, ms", "huge_replay seek", 100),
    Measure("pointer move to picture, frames", "latency frames", 2),
    Measure("launch to first frame, over pygame", "launch elapsed", 2.2, True),
    Measure("memory in Classic, MB", "classic memory", 110),
    Measure("memory in Arena, MB", "arena memory", 150),
    Measure("memory in Huge, MB", "huge memory", 200),
)
SCENES = list(dict.fromkeys(measure.figure.split()[0] for measure in MEASURES))

Samples = dict[str, list[float]]


def run_scene(desktop: Desktop, program: str, scene: str, art: str) -> dict[str, float]:
    """In a process of its own, with a new profile."""
    module = "launch" if (program, scene) == ("game", "launch") else program
    environment = desktop.environment | PYGAME_SETTINGS | {X_SERVER: str(desktop.server_id)}
    # Both run from compiled bytecode, as an installed program does.
    environment |= {"PYTHONPYCACHEPREFIX": f"{art}/bytecode", "PYTHONDONTWRITEBYTECODE": ""}
    desktop.xdotool("mousemove", 0, 0)
    with tempfile.TemporaryDirectory() as profile:
        command = [sys.executable, "-m", f"tools.bench.{module}", scene, profile, art]
        started = time.time()
        output = subprocess.check_output(command, env=environment, timeout=600)
    figures: dict[str, float] = json.loads(output)
    return figures | {"elapsed": 1000 * (figures["answered_at"] - started)}


def collect(scenes: list[str], runs: int) -> dict[str, Samples]:
    samples: dict[str, Samples] = {"game": defaultdict(list), "baseline": defaultdict(list)}
    with virtual_desktop(SCREEN, watched=False) as desktop, tempfile.TemporaryDirectory() as art:
        run_scene(desktop, "game", "export_art", art)
        for program in samples:
            run_scene(desktop, program, "launch", art)  # to compile it
        for run in range(runs):
            for scene in scenes:
                print(f"run {run + 1} of {runs}: {scene}", file=sys.stderr, flush=True)
                for program in samples if scene in BOTH else ["game"]:
                    for name, figure in run_scene(desktop, program, scene, art).items():
                        samples[program][f"{scene} {name}"].append(figure)
    return samples


def spread(values: list[float]) -> str:
    return "{:.4g} ({:.4g} to {:.4g})".format(
        *(round(pick(values), 2) for pick in (statistics.median, min, max))
    )


def judge(measure: Measure, samples: dict[str, Samples], report: Report) -> None:
    ours = figures = samples["game"][measure.figure]
    beside = ""
    if measure.against_baseline:
        theirs = samples["baseline"][measure.figure]
        figures = [a / b for a, b in zip(ours, theirs, strict=True)]
        beside = f"; {statistics.median(ours):.1f} against {statistics.median(theirs):.1f}"
    elif milliseconds := samples["game"].get(f"{measure.figure} ms"):
        beside = f"; {statistics.median(milliseconds):.1f} ms"
    if measure.most is None:
        report.check(measure.title, spread(figures) + beside, "", None)
    else:
        met = statistics.median(figures) <= measure.most
        report.check(measure.title, spread(figures) + beside, f"at most {measure.most}", met)


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py bench")
    parser.add_argument("--runs", type=positive, default=3)
    parser.add_argument("--only", nargs="+", choices=SCENES, default=list(SCENES))
    options = parser.parse_args()
    samples, report = collect(options.only, options.runs), Report()
    for measure in MEASURES:
        if measure.figure.split()[0] in options.only:
            judge(measure, samples, report)
    return report.exit_status()


if __name__ == "__main__":
    sys.exit(main())
