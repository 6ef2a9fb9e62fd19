"""Text counted as a reader counts it: a flag, a family emoji or an accented letter is one."""


def first_characters(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    from PySide6.QtCore import QTextBoundaryFinder  # the command line is read before Qt may load

    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text)
    for _ in range(most):
        if finder.toNextBoundary() < 0:
            return text
    return text.encode("utf-16-le")[: 2 * finder.position()].decode("utf-16-le")  # Qt's units


def fits(text: str, most: int) -> bool:
    return may_fit(text, most) and first_characters(text, most) == text


def may_fit(text: str, most: int) -> bool:
    """Says as much as can be said without Qt, which knows what a reader sees as one character."""
    return len(text) <= most or not text.isascii()
