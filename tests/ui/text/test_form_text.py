from eatgrow.rules.evolve.genome import BODIES
from eatgrow.ui.text.form_text import FORMS, name_of


def test_each_part_on_each_body_makes_a_form_with_a_name_of_its_own():
    parts = [key for key in FORMS if key not in BODIES]
    starts = [{}, *({body: 1} for body in BODIES)]
    builds = [*starts, *(start | {part: 1} for start in starts for part in parts)]
    assert len(set(map(name_of, builds))) == len(builds)


def test_the_last_fusion_chosen_names_the_form():
    assert name_of({"hunter": 1, "nest": 2, "rocket": 1, "puff": 3}) == "Fire Hawk"
