"""The player's settings and choices, as named actions."""

from dataclasses import replace

from eatgrow.profile.account import Account


class Preferences:
    def __init__(self, account: Account) -> None:
        self._account = account

    def set_background(self, name: str) -> None:
        profile = self._account.profile
        light = profile.light_background if name == "gray" else name
        self._account.apply(
            replace(profile, gray_background=name == "gray", light_background=light)
        )

    def set_keys(self, keys: dict[str, int], places: dict[str, int]) -> None:
        self._account.apply(replace(self._account.profile, keys=keys, key_places=places))

    def set_party_keys(self, keys: dict[str, int], places: dict[str, int]) -> None:
        self._account.apply(
            replace(self._account.profile, party_keys=keys, party_key_places=places)
        )

    def set_rumble(self, on: bool) -> None:
        self._account.apply(replace(self._account.profile, rumble=on))

    def set_dead_zone(self, percent: int) -> None:
        self._account.apply(replace(self._account.profile, dead_zone=percent))

    def note_pad_told(self, model: str) -> None:
        profile = self._account.profile
        self._account.apply(replace(profile, told_pads=[*profile.told_pads, model]))

    def set_window_size(self, width: int, height: int) -> None:
        self._account.apply(
            replace(self._account.profile, window_width=width, window_height=height)
        )

    def set_effects_volume(self, volume: int) -> None:
        self._account.apply(replace(self._account.profile, effects_volume=volume))

    def set_music_volume(self, volume: int) -> None:
        self._account.apply(replace(self._account.profile, music_volume=volume))

    def set_name(self, name: str) -> None:
        self._account.apply(replace(self._account.profile, name=name))

    def set_arena_mode(self, mode: str) -> None:
        self._account.apply(replace(self._account.profile, arena_mode=mode))

    def set_arena_difficulty(self, difficulty: str) -> None:
        self._account.apply(replace(self._account.profile, arena_difficulty=difficulty))

    def set_arena_size(self, size: str) -> None:
        self._account.apply(replace(self._account.profile, arena_size=size))

    def set_muted(self, on: bool) -> None:
        self._account.apply(replace(self._account.profile, muted=on))

    def set_full_screen(self, on: bool) -> None:
        self._account.apply(replace(self._account.profile, full_screen=on))

    def set_maximized(self, on: bool) -> None:
        self._account.apply(replace(self._account.profile, maximized=on))

    def set_reduced_motion(self, on: bool) -> None:
        self._account.apply(replace(self._account.profile, reduced_motion=on))

    def set_color_blind(self, on: bool) -> None:
        self._account.apply(replace(self._account.profile, color_blind=on))

    def set_show_frame_rate(self, on: bool) -> None:
        self._account.apply(replace(self._account.profile, show_frame_rate=on))

    def set_frame_limit(self, frames_a_second: int) -> None:
        self._account.apply(replace(self._account.profile, frame_limit=frames_a_second))

    def set_ghosts(self, on: bool) -> None:
        self._account.apply(replace(self._account.profile, ghosts=on))

    def set_bonus_every_launch(self, on: bool) -> None:
        self._account.apply(replace(self._account.profile, bonus_every_launch=on))
