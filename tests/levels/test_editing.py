import pytest
import tomli
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.levels.files import load_level
from eatgrow.levels.format.reader import read_level
from eatgrow.levels.toml.rewriting import rewritten, value_at
from eatgrow.profile.levels.bests import suggested_stars
from eatgrow.profile.levels.drafts import Drafts
from eatgrow.profile.levels.library import STARTER, Library
from eatgrow.profile.levels.open_level import ChangedOnDisk, OpenLevel
from tests.hand_written import HAND_WRITTEN

INLINE = STARTER.decode() + 'twists = {sight = 300}\nrivals = [{personality = "hunter"}]  # one'


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({("name",): "Lake"}, "'Pond'", "'Lake'"),
        ({("stars", 1): 70}, "  60,", "  70,"),
        ({("mines",): 3}, "sight = 300\n", "sight = 300\nmines = 3\n"),
        ({("twists", "sight"): None}, "twists.sight = 300\n", ""),
        ({("rivals", 1, "size"): 40}, '"hunter"\n', '"hunter"\nsize = 40\n'),
        ({("rivals", 1): None}, '[[rivals]]\npersonality = "hunter"\n', ""),
        ({("items", 1): {"at": [1, 2]}}, '"grazer"\n', '"grazer"\n\n[[items]]\nat = [1, 2]\n'),
        ({("target",): 60}, "", ""),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_change_touches_its_own_lines_and_no_other(changes, old, new, newline):
    text, expected = (
        each.replace("\n", newline) for each in (HAND_WRITTEN, HAND_WRITTEN.replace(old, new))
    )
    assert rewritten(text, changes) == expected


@given(
    st.sampled_from([HAND_WRITTEN, INLINE, STARTER.decode()]),
    st.lists(
        st.tuples(
            st.sampled_from(["sight", "mine_drift", "hints", "add", "remove", "size"]),
            st.none() | st.integers(1, 9),
        ),
        max_size=8,
    ),
)
def test_the_text_always_says_what_was_set(text, edits):
    def tidy(values):
        return {key: value for key, value in values.items() if value}

    expected = {"twists": {}, "rivals": []} | tomli.loads(text)
    for what, value in edits:
        rivals = expected["rivals"]
        if what == "add":
            place, value = ("rivals", len(rivals) + 1), {"personality": "coward"}
            rivals.append(dict(value))
        elif what == "remove" and rivals:
            place, value = ("rivals", 1), None
            rivals.pop(0)
        else:
            way = {"hints": (), "size": ("rivals", 1) * bool(rivals)}.get(what, ("twists",))
            place, holder = (
                (*way, what),
                value_at(expected, way) if way != ("twists",) else expected["twists"],
            )
            holder.pop(what, None) if value is None else holder.update({what: value})
        text = rewritten(text, {place: value})
        assert tidy(tomli.loads(text)) == tidy(expected)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_keeps_its_encoding_and_unchanged_every_byte(qapp, tmp_path, encoding):
    (path := tmp_path / "a.toml").write_bytes(
        data := HAND_WRITTEN.replace("\n", "\r\n").encode(encoding)
    )
    file = OpenLevel(path, Drafts(tmp_path))
    file.save(file.saved_text)
    assert path.read_bytes() == data
    file.save(rewritten(file.saved_text, {("name",): "Étang"}))
    assert path.read_bytes() == data.decode(encoding).replace("Pond", "Étang").encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-16-le", "utf-32-be", "utf-32-le"])
def test_a_file_keeps_its_byte_order_and_its_mark(qapp, tmp_path, encoding):
    (path := tmp_path / "a.toml").write_text(text := "\ufeff" + HAND_WRITTEN, encoding, newline="")
    file = OpenLevel(path, Drafts(tmp_path))
    file.save(rewritten(file.saved_text, {("name",): "Lake"}))
    assert path.read_bytes() == text.replace("Pond", "Lake").encode(encoding)


def test_a_draft_outlives_the_program_and_still_notices_a_change_on_disk(qapp, tmp_path):
    (path := tmp_path / "a.toml").write_text(HAND_WRITTEN)
    OpenLevel(path, Drafts(tmp_path)).keep_draft(mine := HAND_WRITTEN + "# mine\n")
    path.write_text(theirs := HAND_WRITTEN + "# theirs\n")
    file = OpenLevel(path, drafts := Drafts(tmp_path), *drafts.begun_on(path))
    with pytest.raises(ChangedOnDisk):
        file.save(file.draft.text)
    assert path.read_text() == theirs
    file.save(file.draft.text, replacing=True)
    assert path.read_text() == mine and drafts.files() == []


def test_an_import_overwrites_nothing_and_its_name_is_no_path(qapp, tmp_path):
    library, text = Library(tmp_path / "data"), HAND_WRITTEN.replace("Pond", "../../x")
    first = library.import_text(text)
    kept = library.delete(first)
    second = library.import_text(text)
    assert library.undelete(kept) == first != second and load_level(first).name == "../../x"
    assert set(library.folder.iterdir()) == {library.folder / "deleted", first, second}
    assert list(tmp_path.iterdir()) == [tmp_path / "data"]


@given(st.booleans(), st.floats(0.02, 3000), st.integers(20, 600))
def test_suggested_stars_are_always_allowed(timed, result, seconds):
    values = tomli.loads(STARTER.decode()) | {"seconds": seconds, "stars": [2, 1]}
    if not timed:
        values |= {"goal": "score", "stars": [40, 50]}
        del values["target"]
    marks = suggested_stars(read_level(values), result)
    level = read_level(values | {"stars": marks})
    assert level.goal.stars_for(result) == 3 or not 31 <= result < seconds - 1
