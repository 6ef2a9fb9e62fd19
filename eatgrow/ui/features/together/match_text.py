"""The words for who has won a round or a match, and for its awards."""

from eatgrow.protocol.match import Match
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import counted

MOST_NAMED = 4
AWARDS = {  # the title, the deed, and what the deed counts
    "crown_kills": ("Giant Killer", "Ate the leader {}", "time"),
    "deaths": ("Snack of the Day", "Got eaten {}", "time"),
    "mines_hit": ("Mine Magnet", "Ran into {}", "mine"),
    "mines_landed": ("Demolition Expert", "Scored {}", "direct hit"),
    "passes": ("Soup Kitchen", "Fed the team {}", "time"),
    "split_kills": ("Leap of Faith", "Pounced on {}", "rival"),
    "kills": ("Bottomless Pit", "Ate {}", "rival"),
    "golden_meals": ("Gold Digger", "Ate {}", "gold pellet"),
    "most_pieces": ("Gone to Pieces", "Split into {}", "piece"),
    "meals": ("Vacuum Cleaner", "Ate {}", "pellet"),
}
BEST_DRESSED = ("Best Dressed", "Nobody wore it better")
CONSOLATIONS = (
    ("Big Heart", "Gave it everything"),
    ("Crowd Favorite", "The fans went wild"),
    ("Good Sport", "Never gave up"),
    ("Well Rounded", "A circle in every way"),
)


def awards(match: Match) -> list[tuple[str, str]]:
    """Returns the title and the deed of each person's award."""
    words = [CONSOLATIONS[number % len(CONSOLATIONS)] for number in range(len(match.people))]
    dressed = [number for number, each in enumerate(match.people) if each.skin != PLAIN]
    earned = match.awards()
    if unrewarded := [number for number in dressed if number not in {*earned, *match.gone}]:
        words[unrewarded[0]] = BEST_DRESSED
    for number, (stat, count) in earned.items():
        title, deed, noun = AWARDS[stat]
        amount = "once" if (count, noun) == (1, "time") else counted(count, noun)
        words[number] = title, deed.format(amount)
    return words


def verdict(match: Match) -> str:
    """Returns the title of the match's results."""
    winner, *sharers = (each for each in match.standings() if each.place == 1)
    if sharers:
        return "It's a Tie!"
    if not winner.numbers:
        return "The Bots Win"
    first = match.people[winner.numbers[0]]
    return f"{first.name} Wins!" if first.team is None else f"{mode_text.TEAMS[first.team]} Win!"


def summary(match: Match, played_to_end: bool) -> str:
    """Returns the line over the podium. It names no round's winner, who may not have won this."""
    hides_bots = match.rounds_won_by_bots and all(side.numbers for side in match.standings())
    among = ", not counting bots" if hides_bots else ""
    if (played := len(match.played)) < match.rounds:
        return f"Standings after {played} of {match.rounds} rounds{among}"
    return f"Final standings{among}" + ("" if played_to_end else " (ended early)")


def round_winner(match: Match, last_round: Outcome) -> str:
    """Returns a sentence that says who came first in the latest round, even if a bot did."""
    people = [
        match.people[n]
        for n, finish in match.latest.items()
        if finish.place == 1 and not finish.left_early
    ]
    best = last_round.podium[0]
    if best.team is not None:
        teams = sorted({each.team or 0 for each in people} or {best.team})
        article, names = "The ", [mode_text.TEAMS[team] for team in teams]
    else:
        article, names = "", [each.name for each in people] or [f"{best.name} the bot"]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} others"]
    *others, last = names
    text = f"{', '.join(others)} and {last} tied for first" if others else f"{last} won this round"
    return article + text + ("!" if last_round.played_to_end else " (ended early)")


def scoring(match: Match) -> str:
    if not all(side.numbers for side in match.standings()):
        return "Finish first to score a point. If you don't, the bots get it"
    opponent = "friend" if match.people[0].team is None else "team of friends"
    return f"You score a point for each {opponent} you beat, and one for finishing first"
