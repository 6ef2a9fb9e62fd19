"""Which rounds are in progress. A ticket is a writer's name and the number of its round.

A round has ended if its number is at most its writer's `rounds_begun` and it is not in
`open_rounds`. A writer is one installation of the game.
"""

from typing import Any

from eatgrow.profile.data import Profile


def next_ticket(profile: Profile, writer: str) -> str:
    return f"{writer}-{profile.rounds_begun.get(writer, 0) + 1}"


def open_tickets(profile: Profile) -> list[str]:
    """Returns the rounds in progress, the latest first. Old profiles have only the latest."""
    tickets = dict.fromkeys([profile.suspended_round, *profile.open_rounds])
    return [each for each in tickets if each and not has_ended(profile, each)]


def has_ended(profile: Profile, ticket: str) -> bool:
    writer, number = _split(ticket)
    return ticket not in profile.open_rounds and number <= profile.rounds_begun.get(writer, 0)


def with_round(profile: Profile, ticket: str, ledger: dict[str, Any]) -> dict[str, Any]:
    """Returns the changes to the profile that list a round as in progress."""
    return _changes(profile, ticket, profile.open_rounds | {ticket: ledger}, latest=ticket)


def without_round(profile: Profile, ticket: str) -> dict[str, Any]:
    """Returns the changes to the profile that mark a round as ended."""
    rounds = {key: ledger for key, ledger in profile.open_rounds.items() if key != ticket}
    latest = None if profile.suspended_round == ticket else profile.suspended_round
    return _changes(profile, ticket, rounds, latest)


def rounds_open_in_both(one: Profile, other: Profile) -> dict[str, dict[str, Any]]:
    """Returns the rounds that neither side has ended, each with its most advanced ledger."""
    entries = sorted(
        [*one.open_rounds.items(), *other.open_rounds.items()],
        key=lambda pair: (pair[1]["settled"], pair[1]["seconds"], repr(sorted(pair[1].items()))),
    )
    return {
        ticket: ledger
        for ticket, ledger in entries
        if not (has_ended(one, ticket) or has_ended(other, ticket))
    }


def _changes(
    profile: Profile, ticket: str, rounds: dict[str, dict[str, Any]], latest: str | None
) -> dict[str, Any]:
    (writer, number), begun = _split(ticket), profile.rounds_begun
    counted = begun | {writer: max(number, begun.get(writer, 0))}
    return {"rounds_begun": counted, "open_rounds": rounds, "suspended_round": latest}


def _split(ticket: str) -> tuple[str, int]:
    """Return a ticket's writer and number.

    An older game's ticket has no number, and counts as the one round of a writer of its own.
    """
    writer, _, number = ticket.rpartition("-")
    return (writer, int(number)) if writer and number.isdecimal() else (ticket, 1)
