"""Reads the kinds of value that several flags take."""

from argparse import ArgumentTypeError

SPELLINGS = {"grey": "gray"}


def word(text: str) -> str:
    lower = text.strip().lower()
    return SPELLINGS.get(lower, lower)


def whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number") from None


def whole_between(least: int, most: int, text: str) -> int:
    if not least <= (number := whole(text)) <= most:
        raise ArgumentTypeError(f"{text!r} is not from {least} to {most}")
    return number
