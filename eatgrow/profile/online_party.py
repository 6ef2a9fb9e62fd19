"""Who goes online from this computer: the player alone, or everyone who has a card."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from eatgrow.characters import fits
from eatgrow.levels.errors import LevelError
from eatgrow.levels.files import load_level
from eatgrow.profile.account import Account
from eatgrow.profile.levels.library import Library
from eatgrow.profile.party import LEVELS, NO_BOTS, PARTY_HUES, Obstacle, Party
from eatgrow.profile.progress.wardrobe import worn
from eatgrow.protocol.contests import OwnLevel
from eatgrow.protocol.modes import EVOLVE
from eatgrow.protocol.online.messages import can_be_sent
from eatgrow.protocol.online.room_state import ROOM_PEOPLE
from eatgrow.protocol.spec import Person
from eatgrow.rules.modes.party_rules import HANDICAPS
from eatgrow.rules.ranges import HUES, TEAMS

MOST_OWN_LEVELS = 40  # Each is read when a room opens, and a dial through more would be no use.


class OnlineParty(Party):
    """Someone alone is who they are in solo play, so their changes are made to their profile."""

    def __init__(self, account: Account, stand_in: str) -> None:
        super().__init__(account)
        self._lent_name = stand_in
        self.ignores_cards = False  # The lobby keeps them for the next time.
        self.forget_room()

    def forget_room(self) -> None:
        self.room_in_teams = self.room_evolves = False
        self.offers_helping_hand = True  # A server does not.
        self._team: int | None = None  # The room picks one until they do.
        self._picked_hue = False  # Until then, the room may change it to tell people apart.
        self._handicap = 0
        self._given: dict[str, str] = {}  # what a card has from this room, until that is changed

    @property
    def stand_in(self) -> str:
        """The lone player's name while their profile has none: their card's, or a lent one."""
        typed = self._account.profile.party_names.get(self.devices[0]) if self.devices else None
        return typed or self._lent_name

    @property
    def devices(self) -> list[str]:
        return [] if self.ignores_cards else super().devices

    def set_devices(self, devices: Iterable[str]) -> None:
        if (seated := list(devices)) or not self.ignores_cards:
            self.ignores_cards = False
            super().set_devices(seated)

    def typed_name(self, device: str) -> str:
        return self._given.get(f"{device}.name") or super().typed_name(device)

    def rename(self, device: str, name: str) -> None:
        self._given.pop(f"{device}.name", None)
        super().rename(device, name)

    def __getitem__(self, setting: str) -> str:
        return self._given.get(setting) or super().__getitem__(setting)

    def choose(self, setting: str, value: str) -> None:
        self._given.pop(setting, None)
        super().choose(setting, value)

    def turn(self, setting: str, step: int) -> None:
        if setting.endswith(".hue") and int(self[setting]) not in PARTY_HUES:
            del self._given[setting]  # A room has more colours than the dial.
        super().turn(setting, step)

    @property
    def in_teams(self) -> bool:
        return self.room_in_teams

    @property
    def evolves(self) -> bool:
        return self.room_evolves

    @property
    def is_alone(self) -> bool:
        return len(self.devices) < 2

    def people(self) -> list[Person]:
        if not self.is_alone:
            return [self.person(device) for device in self.devices]
        profile = self._account.profile
        looks = worn(profile, "skin"), worn(profile, "trail"), profile.hue
        team = self._team if self.in_teams else None
        handicap, body = (0, self["body"]) if self.evolves else (self._handicap, "")
        return [Person(profile.name or self.stand_in, *looks, team, handicap, body)]

    def as_seated(self, seated: Person) -> Person:
        """Returns the lone player, with the room's colour and team unless they picked their own."""
        person = self.people()[0]
        team = seated.team if self.in_teams and person.team is None else person.team
        return replace(person, hue=person.hue if self._picked_hue else seated.hue, team=team)

    def adopt_hues(self, seated: Sequence[Person]) -> None:
        """Gives the cards the colours, and the teams, that the room gave their people."""
        for device, person in zip(self.devices, seated, strict=False):
            self._given[f"{device}.hue"] = str(person.hue or 0)
            if self.in_teams and person.team is not None:
                self._given[f"{device}.team"] = str(person.team)

    def give_own_card(self, device: str, seated: Sequence[Person]) -> None:
        """Makes the only card the lone player's, so that they stay when others are added."""
        self.set_devices([device])
        person = self.people()[0]
        self._given[f"{device}.name"] = self._account.profile.name or seated[0].name
        self._given[f"{device}.skin"] = person.skin
        self._given[f"{device}.handicap"] = str(person.handicap)
        self.adopt_hues(seated)

    def turn_own(self, seated: Person, setting: str, step: int) -> None:
        """Changes a choice of the lone player's."""
        profile, person = self._account.profile, self.as_seated(seated)
        match setting:
            case "hue":
                stride = 2 if profile.color_blind else 1  # That palette has half as many colours.
                hue = ((person.hue or 0) + step * stride) % HUES
                if hue == profile.hue:  # The room has already refused them this one.
                    hue = (hue + step * stride) % HUES
                self._picked_hue = True
                self._account.change(hue=hue)
            case "skin":
                skins = list(self.options("skin"))
                skin = skins[(skins.index(person.skin) + step) % len(skins)]
                self._account.change(worn=profile.worn | {"skin": skin})
            case "team":
                self._team = ((person.team or 0) + step) % TEAMS
            case "body":
                self.turn("body", step)
            case "handicap":
                self._handicap = (self._handicap + step) % len(HANDICAPS)

    def room_obstacle(self, players: Sequence[Person]) -> Obstacle | None:
        """Says why the host cannot start what they have chosen, with those who are not watching."""
        if not players:
            return Obstacle.NOBODY
        sides = len({each.team for each in players}) if self.in_teams else len(players)
        needs_rivals = self["mode"] not in (LEVELS, EVOLVE) and self["bots"] == NO_BOTS
        return Obstacle.NO_OPPONENT if needs_rivals and sides == 1 else None

    def offer_levels(self, library: Library) -> None:
        """Puts the player's latest levels on offer, except for drafts and broken files.

        Any level that is too long to send is then taken off.
        """
        for path in library.listing()[:MOST_OWN_LEVELS]:
            try:
                level = None if library.drafts.owns(path) else load_level(path, fits)
            except LevelError:
                continue
            if level and level not in self.own_levels.values():
                self.own_levels[OwnLevel(level).key] = level
        self.own_levels = {
            key: level
            for key, level in self.own_levels.items()
            if can_be_sent(OwnLevel(level), ROOM_PEOPLE)
        }
