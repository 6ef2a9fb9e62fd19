import importlib
import pkgutil

import pytest

import eatgrow
from tools.packaging import native


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A package of one hot module, whose compiler only leaves a file of the right name."""

    def compile_rules(folder):
        (folder / "eatgrow" / f"hot{native.EXTENSION_SUFFIXES[0]}").touch()

    (tmp_path / "eatgrow").mkdir()
    for name in ("eatgrow/hot.py", "eatgrow/cold.py"):
        (tmp_path / name).write_text("SPEED = 1")
    monkeypatch.setattr(native, "ROOT", tmp_path)
    monkeypatch.setattr(native, "COPIES", tmp_path / "copies")
    monkeypatch.setattr(native, "MODULES", ("hot",))
    monkeypatch.setattr(native, "compile_rules", compile_rules)
    return tmp_path


@pytest.mark.parametrize("edited", ["hot.py", "cold.py", "new.py"])
def test_a_compiled_copy_never_stands_for_an_edited_package(project, edited):
    old = native.make_copy()
    assert native.copy_folder() == old
    (project / "eatgrow" / edited).write_text("SPEED = 2")
    assert not native.copy_folder().exists()
    assert (native.make_copy() / "eatgrow" / edited).read_text() == "SPEED = 2"
    assert not old.exists()


def test_a_failed_compiler_leaves_no_copy(project, monkeypatch):
    def fail(folder):
        raise native.CompileFailed

    monkeypatch.setattr(native, "compile_rules", fail)
    with pytest.raises(native.CompileFailed):
        native.make_copy()
    assert not any(native.COPIES.iterdir())


def test_the_project_itself_is_never_compiled(tmp_path, monkeypatch):
    monkeypatch.setattr(native, "ROOT", tmp_path)
    with pytest.raises(native.CompileFailed, match="in a copy"):
        native.compile_rules(tmp_path)


def test_no_interpreted_class_inherits_from_a_compiled_one():
    """Such a class would fail in the compiled game alone, and only once it is called."""
    for module in pkgutil.walk_packages(eatgrow.__path__, "eatgrow."):
        importlib.import_module(module.name)
    hot = {f"eatgrow.{name.replace('/', '.')}" for name in native.MODULES}
    compiled = {
        each
        for name in hot
        for each in vars(importlib.import_module(name)).values()
        if type(each) is type and each.__module__ in hot
    }
    heirs = [heir for each in compiled for heir in each.__subclasses__()]
    homes = {heir.__module__ for heir in heirs if not heir.__module__.startswith("tests.")}
    assert homes and homes <= hot
