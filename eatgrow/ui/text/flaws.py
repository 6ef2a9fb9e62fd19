"""What is wrong with a replay or a suspended round, in words that follow the file's name."""

from eatgrow.protocol.flaws import Flaw, Problem

FLAWS = {
    Flaw.ABSENT: "does not exist",
    Flaw.EMPTY: "is empty",
    Flaw.FOREIGN: "is not {a_file} of Eat and Grow",
    Flaw.TOO_NEW: "comes from a newer version of Eat and Grow",
    Flaw.DAMAGED: "is damaged",
    Flaw.COPIED_AS_TEXT: "is damaged: it was copied or saved as text",
    Flaw.CUT_SHORT: "is cut short",
    Flaw.CUT_BEFORE_FIRST_SECOND: "is cut short, before its first second",
    Flaw.FILE_TOO_BIG: "is too big: {a_file} has at most {megabytes} MB",
    Flaw.BLOCK_TOO_BIG: "is too big: a part of it unpacks to more than {bytes:,} bytes",
    Flaw.UNPACKS_TOO_BIG: "is too big: it unpacks to more than {megabytes} MB",
    Flaw.UNKNOWN_MODE: "is of a mode that this version of Eat and Grow does not have",
    Flaw.BAD_LEVEL: "holds a level that is damaged, or from a newer version of Eat and Grow",
}
FILE_KINDS = {"replay": "a replay", "suspended round": "a suspended round"}


def word_problem(problem: Problem) -> str:
    return FLAWS[problem.flaw].format(
        a_file=FILE_KINDS.get(problem.file_kind),
        bytes=problem.limit,
        megabytes=problem.limit // 10**6,
    )
