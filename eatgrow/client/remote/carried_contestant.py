"""Carries the cells of one other contestant ahead, each on its own course."""

from collections.abc import Sequence

from eatgrow.client.remote.courses import Follower, Moment, course_of
from eatgrow.client.remote.tracks import Sample, Track
from eatgrow.protocol.bodies import CellState, ContestantState
from eatgrow.protocol.streaming.contestants import with_cells


class CarriedContestant:
    def __init__(self, track: Track) -> None:
        self.followers: dict[int, Follower] = {}  # by the cell's id
        self.track = track
        self._told: ContestantState | None = None
        self._read: Sample | None = None  # the one that gave the courses

    def step(self, told: ContestantState, moment: Moment) -> ContestantState:
        """`told` is its latest state that is due, which says what cells it has and their sizes."""
        if told is not self._told:
            self._told = told
            self._follow(told.cells, moment.told_time)
        if self.track.newest is not self._read:
            self._read_courses(moment.time)
        cells, followers, owner = [], self.followers, told.id
        for cell in told.cells:
            follower, radius = followers[cell.id], cell.radius
            follower.step(radius, moment)
            at, last = follower.place, follower.last
            cells.append(CellState(at.real, at.imag, radius, last.real, last.imag, owner, cell.id))
        return with_cells(told, cells, told.unseen_size)

    def _follow(self, cells: Sequence[CellState], time: float) -> None:
        known, followers = self.followers, {}
        for cell in cells:
            if (follower := known.get(cell.id)) and follower.keeps_up_with(cell):
                followers[cell.id] = follower
        self.followers = followers
        if len(followers) < len(cells):
            self._follow_new(self.track.state_afresh(time).cells, int(time))

    def _follow_new(self, cells: Sequence[CellState], age: int) -> None:
        """A new half comes out of the piece that split, wherever that is drawn."""
        followers, self._read = self.followers, None
        starts = {cell.id: complex(cell.last_x, cell.last_y) for cell in cells}
        shifts = [(starts[key], each.place - starts[key]) for key, each in followers.items()]
        for cell in cells:
            if cell.id not in followers:
                start = starts[cell.id]
                _, shift = min(shifts, key=lambda pair: abs(pair[0] - start), default=(0j, 0j))
                followers[cell.id] = Follower(cell, age, shift)

    def _read_courses(self, time: float) -> None:
        before, latest = self.track.last_two(time)
        if latest is not self._read and latest.state:
            earlier = {cell.id: cell for cell in before.state.cells} if before.state else {}
            age, steps = latest.age, latest.age - before.age
            for cell in latest.state.cells:
                if follower := self.followers.get(cell.id):
                    follower.course = course_of(cell, age, earlier.get(cell.id), steps)
        self._read = latest
