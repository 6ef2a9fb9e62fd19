"""A pytest plugin that spares the suite needless waiting, and starts its longest tests first."""

import gc
import os

import pytest

# The longest come first. Each name stands for all the tests that begin with it.
LONGEST = (
    "tests/ui/test_layout.py::test_nothing_is_clipped",
    "tests/audio/test_recordings.py::test_the_files_are_what",
    "tests/ui/features/test_editor.py::test_any_run_of_edits",
    "tests/ui/shell/test_hitches.py::test_a_control_repaints",
    "tests/profile/test_codec.py::test_any_mangled_file",
    "tests/ui/features/test_unusual_replays.py::test_any_mangled_file",
    "tests/ui/features/test_levels.py::test_the_first_level",
    "tests/ui/rounds/test_arena_screen.py::test_the_same_seed",
)
ALLOCATIONS_PER_COLLECTION = 50_000  # Python's own figure is 700 or 2,000.

patches = pytest.MonkeyPatch()
thresholds = gc.get_threshold()


def pytest_configure():
    # No test can cut the power, so none need wait for the disk. A closed file still fails.
    patches.setattr(os, "fsync", os.fstat)
    # A game collects its own garbage, by the thresholds that it read when it was imported.
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)


def pytest_unconfigure():
    patches.undo()
    gc.set_threshold(*thresholds)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """xdist gives each worker an equal run of the list, so each run begins with some long tests."""
    workers = getattr(config, "workerinput", {}).get("workercount", 1)
    if workers == 1:
        return
    long = [item for name in LONGEST for item in items if item.nodeid.startswith(name)]
    short = [item for item in items if not item.nodeid.startswith(LONGEST)]
    total, items[:] = len(items), []
    for worker in range(workers):
        own = long[worker::workers]
        rest = max(0, (total - len(items)) // (workers - worker) - len(own))
        items += own + short[:rest]
        del short[:rest]
    assert len(items) == total
