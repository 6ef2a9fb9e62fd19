"""The first frame waits only for what it shows. The rest is imported behind it."""

import json
import pkgutil
import subprocess
import sys

import pytest

from eatgrow.ui import features
from tests.processes import PIPES

HEAVY = (
    "eatgrow.play.level_format",
    "eatgrow.play.spec",
    "eatgrow.play.storage",
    "eatgrow.profile.rounds",
    "eatgrow.rules.arena.world",
    "eatgrow.ui.shell.navigator",
    "eatgrow.ui.words",
    "miniaudio",
    "msgspec",
    "tomlkit",
    "tomllib",
)


@pytest.fixture
def batches(folder):
    command = [sys.executable, "-m", "tests.first_frames", "--data-dir", folder]
    done = subprocess.run(command, text=True, timeout=60, check=True, **PIPES)
    return json.loads(done.stdout)


def features_in(modules):
    return {name.split(".")[3] for name in modules if name.startswith("eatgrow.ui.features.")}


def test_the_launch_imports_only_what_the_menu_shows(batches):
    assert [name for name in HEAVY if name in batches[0]] == []
    assert features_in(batches[0]) == {"bonus", "lives", "menu", "records"}


def test_every_feature_but_the_editor_follows_in_small_steps(batches):
    every = {module.name for module in pkgutil.iter_modules(features.__path__)}
    assert every - features_in(name for batch in batches for name in batch) == {"workshop"}
    for batch in batches[1:]:
        ours = [name for name in batch if name.startswith("eatgrow.")]
        assert len(ours) <= 20, "add one of these to the preloader's steps"
