"""What is wrong with an invite, in one line. The command line uses it too, so it needs no Qt."""

from eatgrow.net.invite import InviteProblem

INVITE_PROBLEMS = {
    InviteProblem.MISSING: "That is not an invite. Ask the host to press Copy Invite and send it.",
    InviteProblem.CUT: "Part of the invite is missing. Copy all of it, or ask for it again.",
    InviteProblem.DAMAGED: "The invite is damaged. Ask the host to send it again.",
    InviteProblem.TOO_NEW: "The invite is from a newer version. Update your game to use it.",
    InviteProblem.SEVERAL: "There are several invites in that text. Copy only the newest one.",
}
