"""The lobby's choices. They are kept for each device, so that everyone finds theirs again."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise

from eatgrow.levels.files import campaign
from eatgrow.profile.account import Account
from eatgrow.profile.progress.career import open_levels
from eatgrow.profile.progress.contests import open_tiers, unlocked_bodies, unlocked_mutations
from eatgrow.profile.progress.wardrobe import own_picture, owns
from eatgrow.protocol.contests import Arena, CampaignLevel, Evolve, OwnLevel
from eatgrow.protocol.match import ROUND_COUNTS, Match, MatchContest
from eatgrow.protocol.modes import EVOLVE, MAX_LOCAL_PLAYERS, MODES, party_modes
from eatgrow.protocol.spec import Person
from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.economy.shop import PLAIN, looks
from eatgrow.rules.evolve.journey import MAX_PLAYERS
from eatgrow.rules.levels.level import Level
from eatgrow.rules.modes.party_rules import HANDICAPS, LENGTHS, WORLDS, PartyRules
from eatgrow.rules.modes.teams import TEAM_HUES

LEVELS, NO_BOTS, OWN_LEVEL = "levels", "none", "own"
PARTY_HUES = (0, 7, 2, 9, 4, 11)  # these stay distinct in the colour-blind palette too
NICKNAMES = ("Ace", "Bean", "Coco", "Dash")
PERSONAL = ("hue", "skin", "team", "handicap", "body")


class Obstacle(Enum):
    """A reason why the match cannot start yet."""

    NOBODY = auto()
    NO_OPPONENT = auto()
    TOO_MANY_FOR_A_LEVEL = auto()
    TOO_MANY_TO_EVOLVE = auto()


class Party:
    """Reads and saves the choices. A saved value that is not on offer counts as the default."""

    offers_helping_hand = True

    def __init__(self, account: Account) -> None:
        self._account = account
        self.own_levels: dict[str, Level] = {}  # These are on offer beside the campaign's.

    @property
    def devices(self) -> list[str]:
        """Returns the devices of the people who have joined, from left to right."""
        return list(dict.fromkeys(self._saved("devices").split()))[:MAX_LOCAL_PLAYERS]

    @property
    def in_teams(self) -> bool:
        mode = MODES.get(self["mode"])
        return bool(mode and mode.in_teams)

    @property
    def evolves(self) -> bool:
        return self["mode"] == EVOLVE

    @property
    def has_locked_levels(self) -> bool:
        return len(open_levels(self._account.profile, list(campaign()))) < len(campaign())

    def set_devices(self, devices: Iterable[str]) -> None:
        self._save({"devices": " ".join(list(devices)[:MAX_LOCAL_PLAYERS])})

    def options(self, setting: str) -> Sequence[str]:
        """Returns the values on offer, the default first. One person's setting is `wasd.skin`."""
        profile = self._account.profile
        match setting.rpartition(".")[2]:
            case "mode":
                return (*party_modes(), LEVELS, EVOLVE)
            case "bots":
                return (*SKILLS, NO_BOTS)
            case "level":
                return [*open_levels(profile, list(campaign())), *self.own_levels]
            case "tier":
                return _starting_at(0, range(open_tiers(profile)))
            case "body":
                return ("", *unlocked_bodies(profile))
            case "skin":
                plain, *others = (item.key for item in looks("skin") if owns(profile, item))
                return [plain, *own_picture(profile), *others]
            case "world":
                return _starting_at(PartyRules().world, WORLDS)
            case "seconds":
                return _starting_at(PartyRules().seconds, LENGTHS)
            case "rounds":
                return _starting_at(3, ROUND_COUNTS)
            case "hue":
                return self._free_hues(setting.partition(".")[0])
            case "team":
                return _starting_at(
                    self._number_of(setting.partition(".")[0]) % 2, range(len(TEAM_HUES))
                )
        return _starting_at(0, range(len(HANDICAPS)))

    def __getitem__(self, setting: str) -> str:
        options = self.options(setting)
        return self._saved(setting) if self._saved(setting) in options else options[0]

    def choose(self, setting: str, value: str) -> None:
        self._save({setting: value})

    def turn(self, setting: str, step: int) -> None:
        options = list(self.options(setting))
        if setting.endswith(".hue"):
            taken = {f"{each}.hue": self[f"{each}.hue"] for each in self.devices}
            self._save(taken)  # fix every hue first, or the default ones would shift too
            others = {hue for key, hue in taken.items() if key != setting}
            options = [hue for hue in map(str, PARTY_HUES) if hue not in others]
        self.choose(setting, options[(options.index(self[setting]) + step) % len(options)])

    def name_of(self, device: str) -> str:
        return self.typed_name(device) or self.nickname_of(device)

    def typed_name(self, device: str) -> str:
        return self._account.profile.party_names.get(device, "")

    def nickname_of(self, device: str) -> str:
        return NICKNAMES[self._number_of(device)]

    def rename(self, device: str, name: str) -> None:
        profile = self._account.profile
        self._account.change(party_names=profile.party_names | {device: name})

    def person(self, device: str) -> Person:
        hue, skin, team, handicap, body = (self[f"{device}.{setting}"] for setting in PERSONAL)
        side = int(team) if self.in_teams else None
        return Person(
            self.name_of(device),
            skin,
            PLAIN,
            int(hue),
            side,
            int(handicap) if self.offers_helping_hand and not self.evolves else 0,
            body if self.evolves else "",
        )

    def obstacle(self) -> Obstacle | None:
        people = [self.person(device) for device in self.devices]
        if not people:
            return Obstacle.NOBODY
        if self["mode"] in (LEVELS, EVOLVE):
            return self.crowding(len(people))
        sides = {person.hue if person.team is None else person.team for person in people}
        return Obstacle.NO_OPPONENT if len(sides) == 1 and self["bots"] == NO_BOTS else None

    def crowding(self, people: int) -> Obstacle | None:
        """Returns why the chosen game cannot seat so many, if it cannot."""
        if self.evolves and people > MAX_PLAYERS:
            return Obstacle.TOO_MANY_TO_EVOLVE
        return Obstacle.TOO_MANY_FOR_A_LEVEL if self["mode"] == LEVELS and people > 2 else None

    def invite(self, level: Level) -> None:
        self.own_levels[OWN_LEVEL] = level
        self._save({"mode": LEVELS, "level": OWN_LEVEL})

    def contest(self) -> MatchContest:
        if self["mode"] == LEVELS:
            key = self["level"]
            own = self.own_levels.get(key)
            return OwnLevel(own) if own else CampaignLevel(key, campaign()[key])
        if self["mode"] == EVOLVE:
            return Evolve(int(self["tier"]), pool=unlocked_mutations(self._account.profile))
        bots = self["bots"] != NO_BOTS
        party_rules = PartyRules(bots, self["world"], int(self["seconds"]))
        return Arena(self["bots"] if bots else "easy", mode=self["mode"], party_rules=party_rules)

    def level_after(self, contest: MatchContest) -> str | None:
        """Returns the key of the campaign's next level, if that is open."""
        return dict(pairwise(open_levels(self._account.profile, list(campaign())))).get(contest.key)

    def rounds(self) -> int:
        return 1 if self["mode"] in (LEVELS, EVOLVE) else int(self["rounds"])

    def match(self) -> Match:
        people = [self.person(device) for device in self.devices]
        return Match(self.contest(), people, self.rounds())

    def _free_hues(self, device: str) -> list[str]:
        """Returns the hues that nobody who joined earlier has taken."""
        earlier = self.devices[: self._number_of(device)]
        taken = {self[f"{each}.hue"] for each in earlier}
        return [hue for hue in map(str, PARTY_HUES) if hue not in taken]

    def _number_of(self, device: str) -> int:
        return self.devices.index(device) if device in self.devices else 0

    def _saved(self, setting: str) -> str:
        return self._account.profile.party_choices.get(setting, "")

    def _save(self, choices: dict[str, str]) -> None:
        profile = self._account.profile
        self._account.change(party_choices=profile.party_choices | choices)


def _starting_at(default: object, options: Iterable[object]) -> list[str]:
    ordered = list(map(str, options))
    first = ordered.index(str(default))
    return ordered[first:] + ordered[:first]
