import pytest
from PySide6.QtCore import Qt

Phase = Qt.ScrollPhase


@pytest.mark.parametrize(
    ("angles", "phase", "steps"),
    [
        ([-120, -120, 120], Phase.NoScrollPhase, [1, 1, -1]),
        ([-8] * 14, Phase.ScrollUpdate, []),
        ([-8] * 30, Phase.ScrollUpdate, [1, 1]),
        ([50] * 5, Phase.NoScrollPhase, [-1, -1]),
        ([-100, 60, 60], Phase.ScrollUpdate, [-1]),
        ([-100, -100], Phase.ScrollBegin, []),
        ([-100] * 9, Phase.ScrollMomentum, []),
    ],
)
def test_small_turns_add_up_to_steps(game, angles, phase, steps):
    heard = []
    game.window.wheel_stepped.connect(heard.append)
    for angle in angles:
        game.turn_wheel(angle / 120, phase)
    assert heard == steps
