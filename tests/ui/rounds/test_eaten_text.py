from eatgrow.rules.arena.bodies import DeathCause
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import wrapped
from eatgrow.ui.rounds.eaten import HOW
from eatgrow.ui.text.result_text import DEATH_CAUSES


def test_no_cause_of_death_leaves_a_word_alone_on_its_last_line(game):
    for cause in set(DeathCause) - {DeathCause.SWALLOWED, DeathCause.STUNG}:  # Arena has no beasts.
        how, _ = DEATH_CAUSES[cause]
        assert " " in wrapped(how, theme.POPUP_TEXT, HOW.width())[-1], how
