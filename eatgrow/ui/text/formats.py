"""How times and amounts are written."""

AMOUNT_SUFFIXES = ("K", "M", "B", "T", "Q")
HOURS_A_YEAR = 8766


def minutes_and_seconds(seconds: float) -> str:
    return "{:02}:{:02}".format(*divmod(int(seconds), 60))


def hours_and_minutes(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    if hours >= 1_000_000:
        return f"{short_amount(hours // HOURS_A_YEAR)} years"
    if hours >= 1000:
        return f"{hours:,} h"
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def long_amount(amount: int) -> str:
    """Every digit, for a record that is there to be beaten, unless there are too many to read."""
    return f"{amount:,}" if amount < 10_000_000 else short_amount(amount)


def short_amount(amount: int) -> str:
    """Three digits and a suffix, rounded down so as never to promise too much: 19.2K, 974B."""
    if amount < 10_000:
        return f"{amount:,}"
    digits = str(amount)
    thousands, whole = divmod(len(digits) - 1, 3)
    if thousands > len(AMOUNT_SUFFIXES):
        return f"{digits[0]}.{digits[1]}e{len(digits) - 1}"
    number = f"{digits[: whole + 1]}.{digits[whole + 1 : 3]}".rstrip("0").rstrip(".")
    return number + AMOUNT_SUFFIXES[thousands - 1]


def shortfall(amount: int) -> str:
    """Like `short_amount` but rounded up, so that finding this much more is always enough."""
    digits = len(str(amount))
    shown = 2 if digits > 3 * (len(AMOUNT_SUFFIXES) + 1) else 3
    unit = 1 if amount < 10_000 else 10 ** (digits - shown)
    return short_amount(amount + -amount % unit)


def ordinal(place: int) -> str:
    ending = "th" if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
