"""The first frame waits only for what it shows. The rest is imported behind it."""

import json
import pkgutil
import subprocess
import sys
from itertools import chain
from shutil import copytree, ignore_patterns

from eatgrow.ui import features
from tests.processes import PIPES

HEAVY = (
    "eatgrow.levels.format",
    "eatgrow.protocol.contests",
    "eatgrow.protocol.spec",
    "eatgrow.host",
    "eatgrow.profile.rounds.launcher",
    "eatgrow.rules.arena.bodies",
    "eatgrow.ui.flows.navigator",
    "eatgrow.ui.text.mode_text",
    "tomli",
)
NO_LOCK = ignore_patterns("*lock*")


def watch_launch(folder, player):
    command = [sys.executable, "-m", "tests.first_frames", player, "--data-dir", folder]
    done = subprocess.run(command, text=True, timeout=60, check=True, **PIPES)
    return json.loads(done.stdout)


def features_in(modules):
    return {name.split(".")[3] for name in modules if name.startswith("eatgrow.ui.features.")}


def is_network(module):
    return module.startswith(("eatgrow.net", "eatgrow.client.online", "qh3", "ifaddr", "_hashlib"))


def test_the_first_frame_imports_only_what_the_menu_shows_and_a_click_loads_the_rest(folder):
    seen = watch_launch(folder, "clicks")
    assert [name for name in HEAVY if name in seen["first frame"]] == []
    assert features_in(seen["first frame"]) == {"bonus", "lives", "menu"}
    assert seen["screen"] == "ClassicScreen"
    assert [file for file in seen["sources read"] if file.endswith("screen.py")] == []


def test_every_feature_follows_a_module_at_a_time(folder):
    seen = watch_launch(folder, "waits")
    assert all(seen["settled"]), "a step held up the Daily Bonus"
    every = {module.name for module in pkgutil.iter_modules(features.__path__)}
    assert [name for name in chain(seen["first frame"], *seen["steps"]) if is_network(name)] == []
    assert every == features_in(chain(seen["first frame"], *seen["steps"]))
    assert max(sum(name.startswith("eatgrow.") for name in step) for step in seen["steps"]) == 1


def test_a_waiting_round_is_offered_in_the_first_frame_which_waits_for_no_other_feature(
    game, folder
):
    game.click("play")
    game.game.save_everything()
    seen = watch_launch(copytree(folder, folder.with_name("copy"), ignore=NO_LOCK), "leaves")
    assert features_in(seen["first frame"]) == {"bonus", "lives", "menu"}
    assert seen["default"] == "continue"
