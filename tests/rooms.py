"""A room with guests on memory links, and a hand clock."""

from eatgrow.client.online.session import Session
from eatgrow.host.online.room import Room
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.online.limits import COUNTDOWN_SECONDS
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.memory_link import memory_links
from eatgrow.protocol.online.room_state import ROOM_PEOPLE
from eatgrow.protocol.spec import Person
from eatgrow.rules.modes.party_rules import PartyRules

SECRET = b"8 secret"
STEP = 1 / 60


def arena(mode="arena", bots=False, world="small", seconds=60):
    """Returns a contest that is quick to start."""
    return Arena("easy", mode=mode, party_rules=PartyRules(bots, world, seconds))


def long_level(marks, rivals):
    """Returns a valid level file, in which each rival's name is a letter with many accents."""
    name = "\\\n".join(["\u0301" * (marks // 4)] * 4)
    rival = f'[[rivals]]\npersonality = "grazer"\nname = """a{name}"""\n'
    goal = 'goal = "size"\ntarget = 200\nseconds = 120\nstars = [100, 95]'
    return f'name = "Long"\n{goal}\nside = 3000\npellets = 300\n{rival * rivals}'


def names_in(session):
    return [each.person.name for each in session.room.members]


class Computer:
    """The network of one session. `link` is its latest link, and `far_end` the room's end."""

    def __init__(self, room, address, is_host=False, is_nearby=True):
        self.room, self.address, self.is_host = room, address, is_host
        self.is_nearby, self.online = is_nearby, True
        self.failure = Goodbye.NO_ANSWER  # of a try while it is not online

    def dial(self):
        self.link, self.far_end = memory_links(self.address)
        if self.online:
            self.room.connect(self.far_end, self.is_host, self.is_nearby)
        else:
            self.link.close(self.failure)
        return self.link


class HandRoom:
    """With a `playlist` it is a server's. Otherwise `host` is the session of the host, Hana."""

    def __init__(self, playlist=None, capacity=ROOM_PEOPLE, seed=1, host=("Hana",)):
        self.room = Room("Hana", capacity, SECRET, seed, playlist)
        self.now = 1000.0
        self.computers = {}  # by session
        self.steps_rounds = True  # Turn this off where a screen steps them.
        self._visits = 0
        self.host = None if playlist else self.join(*host, is_host=True)

    @property
    def round_host(self):
        """The Host of the running round."""
        return self.room.flow.live.host

    @property
    def world(self):
        return self.round_host.world

    def join(self, *people, secret=SECRET, watching=False, address=None, badge=None, **where):
        """Returns the session of a new computer. Each person is a name or a Person."""
        self._visits += 1
        address = address or f"10.0.{self._visits // 250}.{self._visits % 250}"
        computer = Computer(self.room, address, **where)
        people = [Person(each) if isinstance(each, str) else each for each in people]
        session = Session(computer.dial, secret, people, watching, badge)
        self.computers[session] = computer
        self.settle()
        return session

    def settle(self):
        """Lets what has been said arrive and be answered, while no time passes."""
        for _ in range(2):
            self._tick_sessions()
            self.room.tick(self.now)
        self._tick_sessions()

    def step(self, steps=1):
        """Moves on a sixtieth of a second at a time, and steps each round as a screen would."""
        for _ in range(steps):
            self.now += STEP
            self.room.tick(self.now)
            self._tick_sessions()
            for session in self.computers if self.steps_rounds else ():
                if session.round and not session.starts_in:
                    session.round.step()

    def wait(self, seconds):
        self.step(round(seconds / STEP))

    def skip(self, seconds):
        """Jumps the clock. That is quick, as a running round does not make up for the time."""
        self.settle()
        self.now += seconds
        self.settle()

    def start(self, contest=None, rounds=3, countdown=False):
        """Has the host start a match, and skips the countdown unless it is wanted."""
        self.host.choose(contest or arena(), rounds)
        self.host.start()
        self.settle()
        if not countdown:
            self.skip(COUNTDOWN_SECONDS)

    def play_out(self):
        """Takes the running round to its last steps, and plays those until all have seen them."""
        self.skip(max(0, self.room.flow.live.starts_at - self.now))
        self.world.age = max(self.world.age, self.world.seconds * 60 - 6)
        self.wait(0.3)

    def cut_off(self, session):
        """Breaks a session's link, and every one that it dials until `restore`."""
        computer = self.computers[session]
        computer.online = False
        computer.link.close(Goodbye.CUT_OFF)
        self.settle()

    def restore(self, session, address=None):
        """Brings a network back, and moves the clock on to the session's next try."""
        computer = self.computers[session]
        computer.online, computer.address = True, address or computer.address
        self.skip(1)

    def send(self, session, *messages):
        """Sends the room what the session itself never would."""
        for message in messages:
            self.computers[session].link.send(message)
        self.settle()

    def overhear(self, session):
        """Returns a list that gains each message which the room sends on the session's link."""
        heard, far_end = [], self.computers[session].far_end
        send = far_end.send
        far_end.send = lambda message: (heard.append(message), send(message))
        return heard

    def _tick_sessions(self):
        for session in self.computers:
            session.tick(self.now)
