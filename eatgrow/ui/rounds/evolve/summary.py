"""What the results of a run show, whether one person played it or two."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.evolve.field_guide import ENTRIES, met_in
from eatgrow.rules.evolve.journey import habitat_of, route_of
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.ui.field.bodies.beasts import beast_portrait
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.hud.route_map import draw_route
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, draw_text
from eatgrow.ui.render.items import Drawing, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.evolve.entries import draw_entry, draw_guardian, plain_look
from eatgrow.ui.rounds.evolve.guide.popup import GuidePopup
from eatgrow.ui.rounds.evolve.story import Build, Players
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import form_text, guide_text, habitat_text, mutation_text, result_text
from eatgrow.ui.text.beast_advice import advice_after
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.rows import draw_tile
from eatgrow.ui.widgets.tables import Figures, InsetPanel

BUILD, ROUTE = QRectF(-464, 198, 456, 178), QRectF(-464, 382, 456, 114)
DISCOVERIES = QRectF(-464, 502, 456, 116)
TALL_CAUSE = QRectF(8, 282, 456, 336)  # for someone who ends a run of a party alone
RIGHT_X, RIGHT_WIDTH, ACROSS = 234, 460, 472
PART = TextStyle(20, theme.SOFT_INK, tracking=0)
ADVICE = TextStyle(18, theme.SOFT_INK, tracking=0)
SMALL = TextStyle(14, theme.SOFT_INK, tracking=0)
FIGURE_WIDTHS = 130, 196, 114
MOST_SHOWN = 5
NOTABLE = ("Fusion", "Rare visitor", "Guardian", "Habitat", "Surprise", "Starting body")


def run_figures(outcome: Outcome) -> Figures:
    assert outcome.journey
    return [
        ("Score", f"{outcome.score:,}"),
        ("Reached", habitat_text.HABITATS[habitat_of(outcome.journey).key].name),
        ("Time", minutes_and_seconds(outcome.seconds)),
    ]


def add_summary(
    popup: Popup,
    stage: Stage,
    outcome: Outcome,
    players: Players,
    discovered: Sequence[str] = (),
    ended: str = "",
) -> None:
    """A solo run's summary leaves the right side free from y = 370 down. All stay above y = 620.

    `ended` says why a run stopped that was neither won nor lost, if nobody here gave it up.
    """
    is_party = outcome.spec.party or len(players) > 1
    for index, player in enumerate(players):
        _add_build(popup, stage, *player, BUILD.translated(ACROSS * index, 0), named=is_party)
    _add_figures(popup, outcome, 440 if players[1:] else 238)
    cause = centred(RIGHT_X, 324, RIGHT_WIDTH, 84)
    if is_party:
        cause = DISCOVERIES.translated(ACROSS, 0) if players[1:] else TALL_CAUSE
    _add_cause(popup, stage, outcome, cause, ended, len(players))
    _add_route(popup, stage, outcome)
    DiscoveryList(popup, stage, discovered).on_click(partial(_open_guide, popup, stage))


class DiscoveryList(Button):
    """Shows the most notable of a run's discoveries. The field guide has them all."""

    corner = 22

    def __init__(self, parent: QGraphicsItem, stage: Stage, keys: Sequence[str]) -> None:
        super().__init__(parent, "field_guide", "Field Guide", DISCOVERIES)
        profile = stage.account.profile
        self.keys = sorted(keys, key=_rank_of)
        self._look = plain_look(profile)
        self._heading = f"New in your field guide: {len(keys)}" if keys else "Field Guide"
        self._count = f"{len(met_in(profile.totals))} of {len(ENTRIES)} discovered"
        self._unlock = guide_text.next_unlock(profile.totals)
        names = ", ".join(guide_text.entry_text(key).name for key in self.keys)
        self.show_value(f"{self._heading}. {names}" if keys else self._count)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tile(self, painter)
        x, top, width = box.center().x(), box.top(), box.width() - 30
        draw_text(painter, self._heading, theme.CARD_TITLE, centred(x, top + 19, width, 28))
        if not self.keys:
            draw_text(painter, self._count, theme.POPUP_SMALL, centred(x, top + 56, width, 28))
            draw_text(painter, self._unlock, theme.CARD_TEXT, centred(x, top + 88, width, 24))
            return
        shown = self.keys if len(self.keys) <= MOST_SHOWN else self.keys[: MOST_SHOWN - 1]
        places = min(len(self.keys), MOST_SHOWN)
        pitch = min(110, width / places)
        for index, key in enumerate(shown):
            at = x + pitch * (index - (places - 1) / 2)
            draw_entry(painter, key, centred(at, top + 63, 56, 56), self._look)
            name = guide_text.entry_text(key).name
            draw_text(painter, name, SMALL, centred(at, top + 101, pitch - 4, 18))
        if more := len(self.keys) - len(shown):
            last = centred(x + pitch * (places - 1) / 2, top + 68, pitch - 8, 40)
            draw_text(painter, f"+{more}", theme.POPUP_NOTE, last)


def _rank_of(key: str) -> int:
    sort = guide_text.sort_of(key)
    return NOTABLE.index(sort) if sort in NOTABLE else len(NOTABLE)


def _open_guide(results: Popup, stage: Stage) -> None:
    """The results come back afterwards, as their screen reopens them."""
    stage.popups.open(GuidePopup(stage))
    results.leave()


def _add_build(
    popup: Popup, stage: Stage, who: Identity, build: Build, box: QRectF, named: bool
) -> None:
    inset, look = InsetPanel(popup, box), look_of(who, stage.light_palette, named=False)
    portrait(inset, look, box.left() + 88, box.center().y() - 13 * named, 52 - 8 * named).wear(
        build
    )
    if named:
        Label(
            inset, who.name, theme.CARD_TITLE, centred(box.left() + 88, box.bottom() - 18, 156, 28)
        )
    left, width = box.left() + 180, box.width() - 194
    name = QRectF(left, box.top() + 10, width, 40)
    Label(inset, form_text.name_of(build), theme.POPUP_TEXT, name, LEFT)
    parts = [mutation_text.mutation_name(key, rank) for key, rank in build.items()]
    pitch = min(29, 116 / max(1, (len(parts) + 1) // 2))
    for index, part in enumerate(parts):
        row, column = divmod(index, 2)
        place = QRectF(
            left + column * width / 2, box.top() + 54 + pitch * row, width / 2 - 16, pitch
        )
        Label(inset, part, PART, place, LEFT)
    if not build:
        Label(inset, "No mutations this time", PART, name.translated(0, 40), LEFT)


def _add_figures(popup: Popup, outcome: Outcome, y: float) -> None:
    left = RIGHT_X - sum(FIGURE_WIDTHS) / 2
    for (name, value), width in zip(run_figures(outcome), FIGURE_WIDTHS, strict=True):
        x, left = left + width / 2, left + width
        Label(popup, name, theme.POPUP_SMALL, centred(x, y - 22, width - 16, 28))
        Label(popup, value, theme.POPUP_TEXT, centred(x, y + 14, width - 16, 42))


def _add_route(popup: Popup, stage: Stage, outcome: Outcome) -> None:
    assert outcome.journey
    profile, route = stage.account.profile, route_of(outcome.journey)
    emblem = partial(
        draw_guardian, met_in(profile.totals) | set(outcome.journey.met), plain_look(profile)
    )
    box = ROUTE.adjusted(14, 5, -14, -5)
    Drawing(
        InsetPanel(popup, ROUTE), ROUTE, lambda painter: draw_route(painter, box, route, emblem)
    )


def _add_cause(
    popup: Popup, stage: Stage, outcome: Outcome, box: QRectF, ended: str, people: int
) -> None:
    assert outcome.journey
    inset, death, y = InsetPanel(popup, box), outcome.death, box.center().y()
    heading, advice = result_text.loss_text(outcome, people), ""
    kind, face = habitat_of(outcome.journey).hunter, "calm"
    if outcome.won:
        heading, advice = "You swallowed the stars", "There's nothing left to eat"
        kind, face = SCALES[-1][0].guardian, "dazed"
    elif death:
        kind, face = death.eater.beast, "angry"
        advice = advice_after(kind, death.cause)
    elif ended and outcome.loss is None:
        heading = ended
    picture = box.left() + 52, y, 26
    words = QRectF(box.left() + 104, y - 39 if advice else y - 16, box.width() - 120, 32)
    if box is TALL_CAUSE:
        picture = box.center().x(), y - 66, 58
        words = centred(box.center().x(), y + 50, box.width() - 32, 32)
        if people < len(outcome.spec.people):
            Label(inset, "The other player left before the end", PART, words.translated(0, 92))
    beast_portrait(inset, kind, *picture, stage.light_palette).face = face
    Label(inset, heading, theme.SETTING, words)
    Paragraph(inset, advice, ADVICE, words.adjusted(0, 29, 0, 44))
