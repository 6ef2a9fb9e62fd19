"""Runs each scene in new processes, for one source tree or for two side by side."""

import json
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tools.bench.scenes import X_SERVER
from tools.desktop.virtual import Desktop, running, virtual_desktop

HARNESS = Path(__file__).with_name("harness.py")
SCREEN = (3900, 2300)
LONGEST_SCENE_SECONDS = 1800
SETTINGS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_FRAMEBUFFER_ACCELERATION": "0",  # a software OpenGL would cost pygame several times more
    "PYTHONDONTWRITEBYTECODE": "",  # an installed program runs from compiled bytecode
    "PYTHONHASHSEED": "0",
}

Samples = dict[str, list[float]]  # each figure's value in each run


class SceneFailed(Exception):
    """The message is one line for the user."""


class Tree:
    """A source tree and its figures. It has a desktop of its own, so its window keeps the focus."""

    def __init__(self, name: str, folder: Path, desktop: Desktop, scratch: Path) -> None:
        self.name = name
        self.samples: Samples = {}
        self._folder = folder
        self._desktop = desktop
        self._scratch = scratch
        self._environment = {
            **desktop.environment,
            **SETTINGS,
            X_SERVER: str(desktop.server_id),
            "PYTHONPATH": str(folder),
            "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        }

    def warm_up(self) -> None:
        """Compile everything, and export the art that the baseline draws."""
        command = [sys.executable, "-m", "compileall", "-q", "eatgrow", "tools"]
        subprocess.run(command, cwd=self._folder, env=self._environment)
        self.run("game", "export_art", {})
        self.run("launch", "launch", {})

    def run(self, module: str, scene: str, samples: Samples) -> None:
        with self.start(["-m", f"tools.bench.{module}"], scene, samples):
            pass

    @contextmanager
    def start(
        self, program: Sequence[str], scene: str, samples: Samples, sockets: Sequence[int] = ()
    ) -> Iterator[None]:
        """Start a scene with a new profile. On leaving, wait for it and add its figures."""
        self._desktop.xdotool("mousemove", 0, 0)
        profile = tempfile.mkdtemp(dir=self._scratch)
        command = [sys.executable, "-P", *program, scene, profile, str(self._scratch)]
        options = {"cwd": self._folder, "env": self._environment, "pass_fds": sockets}
        started = time.time()
        with running(command, stdout=subprocess.PIPE, **options) as process:
            yield
            output, _ = process.communicate(timeout=LONGEST_SCENE_SECONDS)
        if process.returncode:
            raise SceneFailed(f"the scene {scene} failed in {self.name}; its message is above")
        figures = json.loads(output)
        figures["elapsed"] = 1000 * (figures["answered_at"] - started)
        for name, value in figures.items():
            samples.setdefault(f"{scene} {name}", []).append(value)


class Runner:
    """The first tree is this one, and its baseline serves for both."""

    def __init__(self, trees: Sequence[Tree], baseline_scenes: set[str]) -> None:
        self.trees = trees
        self.baseline: Samples = {}
        self._baseline_scenes = baseline_scenes
        self._runs: Counter[str] = Counter()
        for tree in trees:
            tree.warm_up()
        trees[0].run("baseline", "launch", {})

    def run(self, scene: str, alone: bool) -> None:
        """Run a scene once, in this tree `alone` or in both."""
        self._runs[scene] += 1
        trees = self.trees[:1] if alone else self.trees[:: (-1) ** self._runs[scene]]
        if scene == "launch":
            for tree in trees:
                tree.run("launch", scene, tree.samples)
        else:
            self._run_together(scene, trees)
        if scene in self._baseline_scenes:
            self.trees[0].run("baseline", scene, self.baseline)

    def _run_together(self, scene: str, trees: Sequence[Tree]) -> None:
        # The sockets close here first, so that each side notices when the other has ended.
        with ExitStack() as scenes, ExitStack() as sockets:
            ends = [sockets.enter_context(end).fileno() for end in socket.socketpair()]
            for side, tree in enumerate(trees):
                program = [str(HARNESS), str(side), str(ends[side])]
                scenes.enter_context(tree.start(program, scene, tree.samples, [ends[side]]))


@contextmanager
def open_tree(name: str, folder: Path) -> Iterator[Tree]:
    with (
        virtual_desktop(SCREEN, watched=False) as desktop,
        tempfile.TemporaryDirectory() as scratch,
    ):
        yield Tree(name, folder, desktop, Path(scratch))
