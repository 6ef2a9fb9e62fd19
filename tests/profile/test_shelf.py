from dataclasses import replace

import pytest

from eatgrow.play.spec import Arena
from eatgrow.profile.shelf import ReplayShelf
from tests.outcomes import FIRST_LEVEL, outcome_of


@pytest.fixture
def told():
    return []


@pytest.fixture
def shelf(qapp, tmp_path, told):
    return ReplayShelf(tmp_path / "replays", told.append)


def add(shelf, name, contest=FIRST_LEVEL, **result):
    shelf.add(name.encode(), replace(outcome_of(contest), **result), 1_760_000_000)


def contents(shelf, **wanted):
    entries = [e for e in shelf.listing() if wanted.items() <= e._asdict().items()]
    return {entry.path.read_text() for entry in entries}


def test_the_latest_twenty_stay_with_each_best_the_starred_and_a_friends(shelf):
    add(shelf, "starred")
    shelf.set_starred(shelf.listing()[0].path, True)
    add(shelf, "slow", won=True, seconds=70)
    add(shelf, "fast", won=True, seconds=50)
    add(shelf, "first", Arena("easy"), rank=1, place=1, score=90)
    add(shelf, "biggest", Arena("easy"), rank=2, score=300)
    add(shelf, "middling", Arena("easy"), rank=3, place=3, score=100)
    (shelf.folder / "friend.eatgrow").write_text("friend")
    for number in range(25):
        add(shelf, str(number))
    kept = {"starred", "fast", "first", "biggest", "friend"}
    assert contents(shelf) == kept | {str(number) for number in range(5, 25)}
    assert contents(shelf, best=True) == {"fast", "first", "biggest"}


@pytest.mark.parametrize("damage", [b"", b"[1]", b"\xff{", b'{"recordings": [{"file": "../x"}]}'])
def test_a_damaged_index_deletes_nothing(shelf, damage):
    for number in range(20):
        add(shelf, str(number))
    (shelf.folder / "index.json").write_bytes(damage)
    add(shelf, "new")
    assert len(contents(shelf)) == 21


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_index_resaved_by_an_editor_keeps_its_bests(shelf, encoding):
    add(shelf, "only")
    index = shelf.folder / "index.json"
    index.write_text(index.read_text(), encoding=encoding, newline="\r\n")
    assert contents(shelf, best=True) == {"only"}


def test_a_folder_that_cannot_be_made_is_reported_once(shelf, told):
    shelf.folder.write_text("in the way")
    for name in "ab":
        add(shelf, name)
    assert [notice.title for notice in told] == ["Not Recorded"]
