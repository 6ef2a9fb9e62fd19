"""Which part of the window each person has, alone or with those who share their view."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from eatgrow.ui.render.scaled_view import HEIGHT

Company = tuple[int, ...]  # those who share a view, each by their place in the party, from 0

PART_SCALES = {1: 1, 2: 0.8, 3: 0.64, 4: 0.64}  # by the number of people
NEIGHBOURS = ((0, 1), (2, 3), (0, 2), (1, 3))  # side by side, or one above the other
FINALE_WIDTH = 860  # The field is square, so a wider view would only show more of the border.
NARROWEST_WING, WIDEST_WING = 200, 420


class Seating(NamedTuple):
    companies: tuple[Company, ...]  # in order

    @classmethod
    def apart(cls, people: int) -> "Seating":
        return cls(tuple((person,) for person in range(people)))

    @property
    def people(self) -> int:
        return sum(map(len, self.companies))

    def company_of(self, person: int) -> Company:
        return next(company for company in self.companies if person in company)


def scale_of(company: Company, people: int) -> float:
    """Returns the size at which a part draws the world, beside a whole window."""
    return 1 if len(company) == people else PART_SCALES[people]


def wing_width(width: float) -> float:
    """A window that is too narrow has no wings."""
    wing = (width - FINALE_WIDTH) / 2
    return min(wing, WIDEST_WING) if wing >= NARROWEST_WING else 0


def home_of(person: int, people: int, width: float) -> QRectF:
    """Returns a person's half or quarter of the window."""
    height = HEIGHT / 2 if people > 2 else HEIGHT
    return QRectF(person % 2 * width / 2, person // 2 * height, width / 2, height)


def part_of(company: Company, people: int, width: float) -> QRectF:
    """Two neighbours pool their parts, and everybody together has the whole window."""
    if len(company) == people:
        return QRectF(0, 0, width, HEIGHT)
    return home_of(company[0], people, width) | home_of(company[-1], people, width)


def between_wings(width: float, share: float = 1) -> QRectF:
    """Returns what is left of the window when the wings have come this far in."""
    wing = wing_width(width) * share
    return QRectF(wing, 0, width - 2 * wing, HEIGHT)
