"""Who goes online from this computer: the player alone, or everyone who has a card."""

from dataclasses import replace

from eatgrow.characters import fits
from eatgrow.levels.errors import LevelError
from eatgrow.levels.files import load_level
from eatgrow.profile.account import Account
from eatgrow.profile.levels.library import Library
from eatgrow.profile.party import Party
from eatgrow.profile.progress.wardrobe import worn
from eatgrow.protocol.spec import Person
from eatgrow.rules.modes.party_rules import HANDICAPS
from eatgrow.rules.ranges import HUES, TEAMS

# Someone who has given no name gets one of these, so that a room is not full of "ME".
STAND_INS = (
    "Acorn", "Basil", "Clover", "Dumpling", "Fig", "Gumdrop", "Hazel", "Jelly",
    "Kiwi", "Mochi", "Noodle", "Olive", "Peanut", "Radish", "Sprout", "Waffle",
)  # fmt: skip
MOST_OWN_LEVELS = 40  # Each is read when a room opens, and a dial through more would be no use.


class OnlineParty(Party):
    """Someone alone is who they are in solo play, so their changes are made to their profile."""

    def __init__(self, account: Account) -> None:
        super().__init__(account)
        self.room_in_teams = False
        self.stand_in = STAND_INS[int(account.clock.now()) % len(STAND_INS)]
        self._team: int | None = None  # The room picks one until they do.
        self._handicap = 0

    @property
    def in_teams(self) -> bool:
        return self.room_in_teams

    @property
    def is_alone(self) -> bool:
        return len(self.devices) < 2

    def people(self) -> list[Person]:
        if not self.is_alone:
            return [self.person(device) for device in self.devices]
        profile = self._account.profile
        looks = worn(profile, "skin"), worn(profile, "trail"), profile.hue
        team = self._team if self.in_teams else None
        return [Person(profile.name or self.stand_in, *looks, team, self._handicap)]

    def as_seated(self, seated: Person) -> Person:
        """Returns the lone player, on the team that the room gave them unless they chose one."""
        person = self.people()[0]
        return replace(person, team=seated.team) if self.in_teams and self._team is None else person

    def turn_own(self, seated: Person, setting: str, step: int) -> None:
        """Changes a choice of the lone player's."""
        profile, person = self._account.profile, self.as_seated(seated)
        match setting:
            case "hue":
                stride = 2 if profile.color_blind else 1  # That palette has half as many colours.
                self._account.change(hue=(profile.hue + step * stride) % HUES)
            case "skin":
                skins = list(self.options("skin"))
                skin = skins[(skins.index(person.skin) + step) % len(skins)]
                self._account.change(worn=profile.worn | {"skin": skin})
            case "team":
                self._team = ((person.team or 0) + step) % TEAMS
            case "handicap":
                self._handicap = (self._handicap + step) % len(HANDICAPS)

    def offer_levels(self, library: Library) -> None:
        """Puts the player's latest levels on offer, except for drafts and broken files."""
        for path in library.listing()[:MOST_OWN_LEVELS]:
            try:
                level = None if library.drafts.owns(path) else load_level(path, fits)
            except LevelError:
                continue
            if level and level not in self.own_levels.values():
                self.own_levels[f"own.{len(self.own_levels)}"] = level
