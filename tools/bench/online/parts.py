"""Takes one part of the client away, to show that the measures fail without it."""

import os
from contextlib import AbstractContextManager, nullcontext
from unittest.mock import patch

WITHOUT = "BENCH_WITHOUT"  # This variable names the part, so that other processes lack it too.
REMOTE = "eatgrow.client.remote"
PARTS = {
    "prediction": (f"{REMOTE}.prediction.Prediction._use_due_report", lambda *_: None),
    "blending": (f"{REMOTE}.predicted_places.Offsets.rebase", lambda *_: None),
    "repeats": (f"{REMOTE}.input_sender.INPUT_LIFE", 1),
    "extrapolation": (f"{REMOTE}.tracks.LONGEST_GUESS", 0),
    "look-ahead": (f"{REMOTE}.look_ahead.MOST_LEAD", 0),
}


def taken_away() -> AbstractContextManager[object]:
    return patch(*PARTS[part]) if (part := os.environ.get(WITHOUT)) else nullcontext()
