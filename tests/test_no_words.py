"""No package below the interface holds words for the player. They belong in eatgrow/ui/text.

The server has no interface above it, so it holds its own.
"""

import ast
import re
from pathlib import Path

import pytest

import eatgrow

ROOT = Path(eatgrow.__file__).parent
PACKAGES = sorted({path.parent.name for path in ROOT.glob("*/__init__.py")} - {"server", "ui"})

# Two words in a row, a small word beside a value, or one capitalised word, as on a button.
ENGLISH = re.compile(
    r"[A-Za-z]{2}[,.:;!]? [A-Za-z]+|\b(is|are|has|not|must|cannot) |\A[A-Z][a-z]+[.!?]?\Z"
)
# These report a bug, so only a programmer reads their messages.
PROGRAMMER_ERRORS = {"AssertionError", "NotImplementedError", "TypeError", "ValueError"}
# These hold the names of characters, which no translation changes.
PROPER_NAMES = {"NICKNAMES", "REGULARS", "RIVAL_NAMES", "MORE_NAMES", "STAND_INS"}
# These are written into files or given to the system, and must never change.
IDENTIFIERS = re.compile(
    r"Eat and Grow( level)?|end of level|suspended round|larder \w+|PRIVATE KEY"
)


def is_not_for_players(node):
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert():  # a docstring, or a check for a bug
            return True
        case ast.Call(ast.Name(name)):
            return name in {*PROGRAMMER_ERRORS, "TypeVar", "cast", "defstruct"}
        case ast.Call(ast.Attribute(ast.Name("re"))):
            return True
        case ast.AnnAssign(annotation=ast.Name("TypeAlias")):
            return True
        case ast.Assign([ast.Name(name)]):
            return name in PROPER_NAMES
    return False


def strings_in(node):
    """Yields each string with its line. In an f-string, each value is written as {}."""
    if is_not_for_players(node):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.lineno, node.value
    elif isinstance(node, ast.JoinedStr):
        parts = [part.value if isinstance(part, ast.Constant) else "{}" for part in node.values]
        yield node.lineno, "".join(parts)
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                yield from strings_in(part.value)
    else:
        types = getattr(node, "annotation", None), getattr(node, "returns", None)
        for child in ast.iter_child_nodes(node):
            if child not in types:
                yield from strings_in(child)


def english_in(source):
    strings = strings_in(ast.parse(source))
    return [(line, text) for line, text in strings if ENGLISH.search(IDENTIFIERS.sub("", text))]


@pytest.mark.parametrize("package", PACKAGES)
def test_a_package_below_the_interface_holds_no_english(package):
    found = [
        f"{path.relative_to(ROOT)}:{line}: {text}"
        for path in sorted((ROOT / package).rglob("*.py"))
        for line, text in english_in(path.read_text(encoding="utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    ("source", "is_english"),
    [
        ('raise OSError("the disk is full")', True),
        ('problem = f"{name} is {size}"', True),
        ('title = "Sorry!"', True),
        ("""text = f"{'Try again' if lost else ''}" """, True),
        ('note = "Eat and Grow could not start"', True),
        ('raise ValueError("a negative size")', False),
        ('def spawn(world: "World") -> "Cell":\n    "Returns the new cell."', False),
        ('timer = f"{seat} rush"', False),
    ],
)
def test_the_check_tells_english_from_keys(source, is_english):
    assert bool(english_in(source)) == is_english
