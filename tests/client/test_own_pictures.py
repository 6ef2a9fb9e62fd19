"""A skin that is a picture never crosses the network, in either direction."""

from eatgrow.protocol.online.memory_link import MemoryLink
from eatgrow.protocol.spec import Person
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.picture_skin import PICTURE, picture_skin
from tests.rooms import HandRoom

SKIN = picture_skin("5" * 16)


def skins_seen_by(session):
    members = [each.person for each in session.room.members]
    lists = members, session.match.people, session.round.frame.cast
    (skins,) = {tuple(each.skin for each in people) for people in lists}
    return skins


def test_only_its_owner_sees_it_and_no_message_names_it(monkeypatch):
    sent, send = [], MemoryLink.send
    monkeypatch.setattr(MemoryLink, "send", lambda to, data: [sent.append(data), send(to, data)])
    room = HandRoom()
    guest = room.join(Person("Bea", "cat"), Person("Cy", SKIN))
    room.start()
    room.wait(0.3)
    assert skins_seen_by(guest) == (PLAIN, "cat", SKIN)
    assert skins_seen_by(room.host) == (PLAIN, "cat", PLAIN)
    room.cut_off(guest)
    room.restore(guest)
    room.wait(0.3)
    assert skins_seen_by(guest) == (PLAIN, "cat", SKIN)
    assert b"Cy" in b"".join(sent) and PICTURE.encode() not in b"".join(sent)


def test_a_host_that_knows_the_key_cannot_put_it_on_another_cell(monkeypatch):
    room = HandRoom()
    guest = room.join(Person("Bea", SKIN))
    monkeypatch.setattr(
        "eatgrow.host.lineup.Contestant",
        lambda name, hue, spec, seat, _skin, trail: Contestant(name, hue, spec, seat, SKIN, trail),
    )
    room.start()
    room.wait(0.3)
    assert [each.skin for each in room.world.contestants] == [SKIN, SKIN]
    assert skins_seen_by(guest) == (PLAIN, SKIN)
