"""Which part of the window each person has, alone or with those who share their view."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from eatgrow.ui.render.scaled_view import HEIGHT

Company = tuple[int, ...]  # those who share a view, each by their place in the party, from 0

PART_SCALES = {1: 1, 2: 0.8, 3: 0.64, 4: 0.64}  # by the number of people
DIAGONALS = {(0, 3), (1, 2)}
NARROWEST_STRIP = 300
FINALE_WIDTH = 860  # The field is square, so a wider view would only show more of the border.
NARROWEST_WING, WIDEST_WING = 200, 420


class Seating(NamedTuple):
    companies: tuple[Company, ...]  # in order
    wings: bool = False  # whether the finale's standings take the sides of the window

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


def parts_of(seating: Seating, width: float) -> dict[Company, QRectF]:
    """Neighbours pool their parts. Otherwise whoever is alone has a strip on their own side."""
    companies, people = seating.companies, seating.people
    if len(companies) == 1:
        wing = wing_width(width) * seating.wings
        return {companies[0]: QRectF(wing, 0, width - 2 * wing, HEIGHT)}
    if set(companies) == DIAGONALS:
        return {company: home_of(company[0], 2, width) for company in companies}
    shared = max(companies, key=len)
    if len(shared) == 1 or (people == 4 and len(shared) == 2 and shared not in DIAGONALS):
        return {
            company: home_of(company[0], people, width) | home_of(company[-1], people, width)
            for company in companies
        }
    strip, parts = max(width / 4, NARROWEST_STRIP), {shared: QRectF(0, 0, width, HEIGHT)}
    for (person,) in set(companies) - {shared}:
        if person % 2:
            parts[person,] = QRectF(width - strip, 0, strip, HEIGHT)
            parts[shared].setRight(width - strip)
        else:
            parts[person,] = QRectF(0, 0, strip, HEIGHT)
            parts[shared].setLeft(strip)
    return parts
