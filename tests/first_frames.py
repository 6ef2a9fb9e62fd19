"""Runs the real command, and prints the modules that the launch and each later step import."""

import json
import sys

from PySide6.QtCore import QCoreApplication

from eatgrow.__main__ import main
from eatgrow.ui.shell import preloader

load_in_steps = preloader.load_in_steps


def watched_steps():
    batches = [list(sys.modules)]
    for step in load_in_steps():
        batches.append(list(set(sys.modules).difference(*batches)))
        yield step
    json.dump(batches, sys.stdout)
    QCoreApplication.quit()


preloader.load_in_steps = watched_steps
sys.exit(main())
