"""The order of the preloader's steps follows from the imports themselves."""

import sys
from itertools import pairwise

import pytest

from eatgrow.ui.shell.preloader import import_in_steps


@pytest.fixture
def steps_of(tmp_path, monkeypatch):
    """Writes a package, imports its `top` in steps, and lists the modules that each step loaded."""

    def loaded():
        return {name for name in sys.modules if name.startswith("sample.")}

    def steps_of(**sources):
        (tmp_path / "sample").mkdir()
        for name, source in {"__init__": "", **sources}.items():
            (tmp_path / "sample" / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        states = [set(), *(loaded() for _ in import_in_steps("sample.top"))]
        return [sorted(after - before) for before, after in pairwise(states) if after != before]

    finders = list(sys.meta_path)
    yield steps_of
    for name in ("sample", *loaded()):
        del sys.modules[name]
    assert sys.meta_path == finders


def test_each_module_is_a_step_after_those_that_it_needs(steps_of):
    steps = steps_of(
        top="from sample import left\nfrom sample.right import value",
        left="import sample.base",
        right="from sample.base import value",
        base="import json\nvalue = 1",
        unused="",
    )
    assert steps == [["sample.base"], ["sample.left"], ["sample.right"], ["sample.top"]]


def test_modules_that_import_each_other_share_a_step(steps_of):
    steps = steps_of(top="import sample.other", other="import sample.top")
    assert steps == [["sample.other", "sample.top"]]


def test_a_module_that_fails_raises_its_own_error(steps_of):
    with pytest.raises(ZeroDivisionError):
        steps_of(top="import sample.broken", broken="1 / 0")
