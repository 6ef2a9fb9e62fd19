import os
import shutil

import pytest

from eatgrow.profile.storage.computer_key import FILE_NAME, computer_key


def test_it_lasts_in_its_folder_and_a_copy_has_another(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    key = computer_key(folder)
    assert computer_key(shutil.copytree(folder, tmp_path / "friends")) != key
    assert computer_key(folder) == key
    assert os.name == "nt" or (folder / FILE_NAME).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("damaged", [b"", b"short"])
def test_a_damaged_file_is_replaced(tmp_path, damaged):
    (tmp_path / FILE_NAME).write_bytes(damaged)
    assert computer_key(tmp_path) == computer_key(tmp_path)


def test_a_folder_that_cannot_be_written_gives_a_key_that_nobody_can_guess(tmp_path):
    assert computer_key(tmp_path / "missing") != computer_key(tmp_path / "missing")
