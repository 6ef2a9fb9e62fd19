"""A round for people who play together."""

from eatgrow.host.arena_round import ArenaRound


class PartyRound(ArenaRound):
    pass
