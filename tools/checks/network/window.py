"""The real game in a window, on a desktop and a computer of its own."""

import json
import select
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tools.desktop.sight import screenshot
from tools.desktop.virtual import PATIENCE_SECONDS, Desktop, running, wait_until
from tools.network.lab import Computer, Lab

PICTURES = Path(__file__).resolve().parents[3] / "build" / "network"
SIZE = 1140, 600
DESKTOP_SIZE = SIZE[0] + 20, SIZE[1] + 40

State = dict[str, Any]


class Window:
    def __init__(
        self, name: str, lab: Lab, computer: Computer, desktop: Desktop, under: Sequence[str] = ()
    ) -> None:
        """`under` is a command that runs the game, such as strace."""
        self.name, self.computer, self.desktop = name, computer, desktop
        self._lab = lab
        self.folder = Path(lab.enter_context(tempfile.TemporaryDirectory()))
        flags = "--data-dir", str(self.folder), "--size", "{}x{}".format(*SIZE)
        with (self.folder / "printed.txt").open("w") as printed:
            self.process = computer.start(
                [*under, sys.executable, "-m", "tools.checks.network.probe", *flags],
                env=desktop.environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=printed,
            )
        lab.callback(self.quit)  # before its folder goes

    @property
    def complaints(self) -> str:
        logs = self.folder / "printed.txt", *self.folder.glob("error*")
        return "".join(path.read_text() for path in logs)

    def state(self) -> State:
        asking, answers = self.process.stdin, self.process.stdout
        assert asking and answers
        if self.process.poll() is None:
            print(file=asking, flush=True)
            is_ready = select.select([answers], [], [], PATIENCE_SECONDS)[0]
            if is_ready and (line := answers.readline().strip()):
                return dict(json.loads(line))
        raise OSError(f"{self.name}'s game does not answer. {self.complaints}")

    def until(self, condition: Callable[[State], object], what: str) -> State:
        seen: State = {}

        def holds() -> object:
            nonlocal seen
            return condition(seen := self.state())

        try:
            wait_until(holds, f"{self.name} sees {what}")
        except TimeoutError as error:
            self.photograph("failure")
            raise TimeoutError(f"{error}; see {PICTURES}\n{seen}\n{self.complaints}") from None
        return seen

    def reads(self, words: str) -> None:
        self.until(lambda state: any(words in text for text in state["texts"]), repr(words))

    def see(self, button: str) -> list[int]:
        """Wait until a button has come to rest, and return where."""
        places = [None]

        def rests(state: State) -> bool:
            places.append(state["buttons"].get(button))
            return places[-1] is not None and places[-1] == places[-2]

        return list(self.until(rests, f"the button {button!r}")["buttons"][button])

    def click(self, *buttons: str) -> None:
        for button in buttons:
            self.desktop.xdotool("mousemove", *self.see(button), "sleep", 0.1, "click", 1)

    def key(self, name: str) -> None:
        self.desktop.xdotool("key", name)

    def point(self, across: float) -> None:
        """Put the pointer at half height, and at a share of the width."""
        self.desktop.xdotool("mousemove", round(DESKTOP_SIZE[0] * across), DESKTOP_SIZE[1] // 2)

    def clipboard(self) -> str:
        return self.desktop.run("xclip", "-selection", "clipboard", "-out")

    def copy(self, text: str) -> None:
        """Put a text on the clipboard, as copying from a chat would."""
        (path := self.folder / "chat.txt").write_text(text)
        command = ["xclip", "-quiet", "-selection", "clipboard", str(path)]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._lab.enter_context(running(command, env=self.desktop.environment, **quiet))
        wait_until(lambda: self.clipboard() == text, "the text is on the clipboard")

    def photograph(self, moment: str) -> None:
        PICTURES.mkdir(parents=True, exist_ok=True)
        screenshot(self.desktop).save(str(PICTURES / f"{moment}-{self.name}.png"))

    def quit(self) -> int:
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            self.process.kill()
            return self.process.wait()
