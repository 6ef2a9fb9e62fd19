"""The first frame waits only for what it shows. The rest is imported behind it."""

import json
import pkgutil
import subprocess
import sys
from itertools import chain

from eatgrow.ui import features
from tests.processes import PIPES

HEAVY = (
    "eatgrow.levels.format",
    "eatgrow.protocol.spec",
    "eatgrow.host",
    "eatgrow.profile.rounds.launcher",
    "eatgrow.rules.arena.bodies",
    "eatgrow.ui.flows.navigator",
    "eatgrow.ui.text.words",
    "tomli",
)


def watch_launch(folder, player):
    command = [sys.executable, "-m", "tests.first_frames", player, "--data-dir", folder]
    done = subprocess.run(command, text=True, timeout=60, check=True, **PIPES)
    return json.loads(done.stdout)


def features_in(modules):
    return {name.split(".")[3] for name in modules if name.startswith("eatgrow.ui.features.")}


def test_the_first_frame_imports_only_what_the_menu_shows(folder):
    modules = watch_launch(folder, "clicks")["first frame"]
    assert [name for name in HEAVY if name in modules] == []
    assert features_in(modules) == {"bonus", "lives", "menu", "records"}


def test_every_feature_but_the_editor_follows_in_small_steps(folder):
    seen = watch_launch(folder, "waits")
    assert all(seen["settled"]), "a step held up the Daily Bonus"
    every = {module.name for module in pkgutil.iter_modules(features.__path__)}
    assert every - features_in(chain(seen["first frame"], *seen["steps"])) == {"editor"}
    for step in seen["steps"]:
        ours = [name for name in step if name.startswith("eatgrow.")]
        assert len(ours) <= 30, "add one of these to the preloader's steps"


def test_a_click_need_not_wait_for_the_preloader(folder):
    assert watch_launch(folder, "clicks")["screen"] == "ClassicScreen"
