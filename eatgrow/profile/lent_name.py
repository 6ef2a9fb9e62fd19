"""The name under which someone who has given none plays online."""

from eatgrow.profile.account import Account
from eatgrow.protocol.online.people import tidy_name

SETTING = "stand_in"  # among the lobby's choices


def lent_name(account: Account, offer: str) -> str:
    """The first offer that is needed is kept, so that friends know them again after a relaunch."""
    profile = account.profile
    kept = tidy_name(profile.party_choices.get(SETTING, ""))
    if not (kept or profile.name):
        account.change(party_choices=profile.party_choices | {SETTING: offer})
    return kept or offer
