"""Settings. Each change is saved at once, and the game reads it from the profile."""

from eatgrow.ui.features.settings.keys_page import KeysPage
from eatgrow.ui.features.settings.pages import GeneralPage, PadsPage
from eatgrow.ui.features.settings.rows import SettingsPage
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.choices import Page, Tabs
from eatgrow.ui.widgets.controls import Action, UiContext
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Paragraph
from eatgrow.ui.widgets.popup import FIRST_CHOICE_Y, SECOND_CHOICE_Y, Popup


class SettingsPopup(Popup):
    wide = True

    def __init__(self, stage: Stage, in_round: bool = False) -> None:
        super().__init__(stage.context, "Settings")
        self._stage = stage
        self._in_round = in_round
        self.page: SettingsPage | KeysPage | None = None
        pages = [
            Page("general", "General", self._fill_general),
            Page("keys", "Keys", self._fill_keys),
            Page("shared_keys", "Shared Keys", self._fill_shared_keys),
            Page("gamepads", "Gamepads", self._fill_pads),
        ]
        Tabs(self, pages, centred(-24, 232, 860, 60))

    def refresh(self, seconds: float) -> None:
        if self.page:
            self.page.refresh()

    def catch_key(self, stroke: KeyStroke) -> bool:
        return isinstance(self.page, KeysPage) and self.page.catch_key(stroke)

    def _fill_general(self, parent: Group) -> None:
        self.page = GeneralPage(parent, self._stage, None if self._in_round else self._ask_reset)

    def _fill_keys(self, parent: Group) -> None:
        def save(keys: dict[str, int], places: dict[str, int]) -> None:
            self._stage.account.change(keys=keys, key_places=places)

        self.page = KeysPage(parent, lambda: self._stage.keys, save)

    def _fill_shared_keys(self, parent: Group) -> None:
        def save(keys: dict[str, int], places: dict[str, int]) -> None:
            self._stage.account.change(party_keys=keys, party_key_places=places)

        self.page = KeysPage(parent, lambda: self._stage.party_keys, save)

    def _fill_pads(self, parent: Group) -> None:
        self.page = PadsPage(parent, self._stage)

    def _ask_reset(self) -> None:
        self._stage.popups.open(ResetPopup(self.context, self._stage.rounds.reset_progress))
        self.leave()


class ResetPopup(Popup):
    needs_answer = True

    def __init__(self, context: UiContext, reset: Action) -> None:
        super().__init__(context, "Reset Progress?")
        text = (
            "Your XP, coins, looks, stars and records will be gone for good.\n"
            "You keep your settings and replays, but can't claim today's bonus again."
        )
        Paragraph(self, text, theme.POPUP_TEXT, centred(0, 350, 490, 250))
        self.add_choice("keep_it", "Cancel", "green", FIRST_CHOICE_Y)
        self.add_choice("reset", "Reset", "orange", SECOND_CHOICE_Y, reset)
