"""The profile's file."""

import json
from pathlib import Path

from PySide6.QtCore import QSaveFile

from eatgrow.profile.data import Profile, from_document, to_document


class ProfileStore:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "profile.json"

    def load(self) -> Profile:
        if not self.path.exists():
            return Profile()
        return from_document(json.loads(self.path.read_bytes()))

    def save(self, profile: Profile) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        data = json.dumps(to_document(profile), indent=2).encode()
        file = QSaveFile(str(self.path))
        opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
        if not (opened and file.write(data) == len(data) and file.commit()):
            raise OSError(file.errorString())
