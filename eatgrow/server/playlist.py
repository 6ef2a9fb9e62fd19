"""Turns a server's flags into the match that it plays."""

from eatgrow.host.online.match_flow import Playlist
from eatgrow.levels.files import campaign
from eatgrow.options import Options
from eatgrow.protocol.contests import Arena, CampaignLevel, OwnLevel
from eatgrow.rules.modes.party_rules import PartyRules


def playlist_of(options: Options) -> Playlist:
    flags = options.serve
    assert flags
    if options.level:
        return OwnLevel(options.level), 1
    if flags.campaign_level:
        return CampaignLevel(*list(campaign().items())[flags.campaign_level - 1]), 1
    has_bots = flags.bots != "none"
    size, world = ("huge", "large") if flags.world == "huge" else ("standard", flags.world)
    contest = Arena(
        flags.bots if has_bots else "easy",
        size,
        options.mode or "arena",
        party_rules=PartyRules(has_bots, world, 60 * flags.minutes),
    )
    return contest, flags.rounds
