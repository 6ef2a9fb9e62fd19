"""A guest's own cell in Evolve is drawn where the host will have it, at 100 ms and 5% loss."""

import pytest

from eatgrow.protocol.contests import Evolve
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Incident
from eatgrow.rules.evolve.nature.surprises.tornado import TOUCHES_DOWN
from eatgrow.rules.evolve.nature.system import spring_surprise
from eatgrow.rules.geometry import vector
from tests.duos import calm, go_to, run
from tests.streams import BAD, Stream, party, put


@pytest.mark.parametrize(
    ("habitat", "build"),
    [("sea", {"blink": 1}), ("ice", {"darter": 1, "dash": 1}), ("garden", {"fins": 3, "dash": 1})],
)
def test_a_build_in_a_new_habitat_is_predicted_and_its_leap_is_shown_once(habitat, build):
    host = party(2, Evolve())
    go_to(host.world, habitat)
    player = calm(host, (2200, 2200), (600, 600)).world.players[0]
    player.mutations = build
    stream = Stream(host)
    guest, shown, real = stream.connect([0], BAD), {}, {}
    stream.run(40)
    for step in range(150):
        guest.source.steer(0, Controls(vector(2.0 * (step // 45), 300), split=step == 100))
        stream.run()
        me = guest.source.frame.contestants[0]
        shown[guest.source._prediction.age] = complex(me.x, me.y)
        real[host.age] = complex(player.x, player.y)
    assert max(abs(shown[age] - real[age]) for age in shown.keys() & real.keys()) < 8
    leaps = [e for e in guest.events if isinstance(e, Incident) and e.subject in ("blink", "dash")]
    assert len(leaps) == 1


@pytest.mark.parametrize(("build", "wounds"), [({}, 1), ({"shell": 1}, 0)])
def test_the_throw_of_a_tornado_is_predicted(build, wounds):
    host = party(2, Evolve())
    go_to(world := host.world, "sky")
    player = calm(host, (2200, 2200, 60), (600, 600)).world.players[0]
    player.mutations, world.journey.began = build, -1000
    host.advance()
    spring_surprise(world)
    run(host, TOUCHES_DOWN)
    (funnel,) = world.props_of("tornado")
    put(player, funnel.x, funnel.y + 230, 60)
    stream = Stream(host)
    guest, shown, real = stream.connect([0], BAD), {}, {}
    for step in range(90):
        guest.source.steer(0, Controls(vector(0, 0)))
        stream.run()
        if step > 25:
            me = guest.source.frame.contestants[0]
            shown[guest.source._prediction.age] = complex(me.x, me.y)
            real[host.age] = complex(player.x, player.y)
    assert player.tally.wounds == wounds and player.shield
    assert max(abs(shown[age] - real[age]) for age in shown.keys() & real.keys()) < 8
