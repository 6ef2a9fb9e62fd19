"""The command line of the benchmark."""

import argparse
import math
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tools.bench.comparison import Comparison, compare, measure_until_sure, print_table
from tools.bench.measures import MEASURES, OVER_PYGAME, REFERENCE, SCENES, Measure
from tools.bench.online import table as online
from tools.bench.online.parts import PARTS
from tools.bench.revision import BadRevision, commit_of, compile_copy, export
from tools.bench.runner import Runner, SceneFailed, open_tree
from tools.report import positive

ROOT = Path(__file__).resolve().parents[2]
SHORT_SECONDS = 560  # which leaves a margin under ten minutes
MIN_RUNS = {"launch": 45, "classic": 3, "popups": 3}  # their figures vary the most from run to run


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="run.py bench")
    add = parser.add_argument
    against = f"allow 5%% over this commit's figures; {REFERENCE}, the default, has budgets instead"
    add("--against", metavar="REV", help=against)
    add("--short", action="store_true", help="the main figures alone, in under ten minutes")
    scenes = f"from: {', '.join(SCENES)}; or with --online: {', '.join(online.SCENES)}"
    add("--only", nargs="+", metavar="SCENE", help=scenes)
    add("--runs", type=positive, help="the fewest runs of each scene; by default 1")
    add("--plain", action="store_true", help="leave the rules as Python, as pip installs them")
    add("--online", action="store_true", help="measure online play across a bad link; needs root")
    add("--without", choices=PARTS, help="with --online: see what fails without this part")
    options = parser.parse_args(arguments)
    known = list(online.SCENES if options.online else SCENES)
    if unknown := [each for each in options.only or () if each not in known]:
        parser.error(f"there is no scene {unknown[0]!r}; choose from: {', '.join(known)}")
    if options.online and (options.against is not None or options.runs):
        parser.error("--online takes neither --against nor --runs")
    if options.without and not options.online:
        parser.error("--without needs --online")
    return options


def chosen_measures(options: argparse.Namespace) -> list[Measure]:
    """A scene that is asked for by name and has no short form is measured whole."""
    short_scenes = {each.scene for each in MEASURES if each.short and options.short}
    scenes = options.only or short_scenes or SCENES
    return [m for m in MEASURES if m.scene in scenes and (m.short or m.scene not in short_scenes)]


def other_revision(asked: str | None) -> str | None:
    """Return the revision to compare with. A source archive has no history, and so has none."""
    try:
        commit = commit_of(ROOT, REFERENCE if asked is None else asked)
    except BadRevision as problem:
        if asked is not None:
            raise
        print(f"run.py bench: {problem}, so no ratio to it is judged", file=sys.stderr)
        return None
    return REFERENCE if commit.startswith(REFERENCE) else asked


def bench(options: argparse.Namespace, stack: ExitStack) -> int:
    if options.online:
        return online.bench_online(options.only, options.short, options.without)
    deadline = time.monotonic() + (SHORT_SECONDS if options.short else math.inf)
    measures, revision = chosen_measures(options), other_revision(options.against)
    if revision not in (None, REFERENCE):
        measures = [each.beside_another_commit() for each in measures]
    compared = {each.scene for each in measures if each.most_ratio}
    scenes = list(dict.fromkeys(each.scene for each in measures))

    def new_folder() -> Path:
        return Path(stack.enter_context(tempfile.TemporaryDirectory()))

    folders = {"this tree": ROOT}
    if revision is not None and compared:
        folders[revision] = new_folder()
        export(ROOT, revision, folders[revision])
    for name, source in () if options.plain else list(folders.items()):
        folders[name] = new_folder()
        compile_copy(source, folders[name])
    trees = [stack.enter_context(open_tree(*each)) for each in folders.items()]
    runner = Runner(trees, {each.scene for each in measures if each.unit == OVER_PYGAME})

    def measure(scene: str) -> None:
        runs = options.runs or MIN_RUNS.get(scene, 1)
        print(f"{scene} x{runs}", end="", file=sys.stderr, flush=True)
        start = time.monotonic()
        for _ in range(runs):
            runner.run(scene, alone=scene not in compared)
        print(f": {time.monotonic() - start:.0f} s", file=sys.stderr, flush=True)

    def results() -> list[Comparison]:
        ours, theirs = trees[0].samples, trees[1].samples if len(trees) > 1 else {}
        return [row for each in measures for row in compare(each, ours, theirs, runner.baseline)]

    comparisons = measure_until_sure(scenes, measure, results, deadline - time.monotonic())
    return print_table(comparisons, revision or "")


def main(arguments: list[str]) -> int:
    try:
        with ExitStack() as stack:
            return bench(parse(arguments), stack)
    except (BadRevision, SceneFailed) as problem:
        print(f"run.py bench: {problem}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
