"""The queue shares one budget among its jobs, on a clock that moves only when a step moves it."""

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from eatgrow.ui.render.draw_queue import DrawQueue


@pytest.fixture
def queue(clock):
    return DrawQueue(clock.monotonic)


@pytest.fixture
def done():
    return []


@pytest.fixture
def job(clock, done):
    def job(steps, takes=0, counts_for=0):
        for step in steps:
            clock.advance(takes)
            done.append(step)
            yield counts_for

    return job


@pytest.fixture
def frames(queue, done):
    """Works until the queue is empty, and returns the steps of each frame."""

    def frames(budget):
        seen = []
        while queue.busy:
            queue.work(budget)
            seen.append("".join(done))
            done.clear()
        return [steps for steps in seen if steps]

    return frames


@pytest.mark.parametrize(("takes", "counts_for"), [(2, 0), (0, 2), (2, 1), (1, 2)])
def test_jobs_take_turns_within_one_budget(queue, job, frames, takes, counts_for):
    queue.add("first", job("abcde", takes, counts_for))
    queue.add("second", job("XY", takes, counts_for))
    assert frames(budget=5) == ["aXb", "Ycd", "e"]


def test_a_step_that_is_over_the_budget_is_still_taken(queue, job, frames):
    queue.add("slow", job("ab", takes=9))
    assert frames(budget=5) == ["a", "b"]


def test_urgent_jobs_share_every_turn_until_they_end(queue, job, frames):
    queue.add("pose", job("ab", takes=2))
    queue.add("popup", job("XYZ", takes=2), urgent=True)
    queue.add("control", job("C", takes=2), urgent=True)
    assert frames(budget=5) == ["XCY", "Zab"]


def test_a_spent_budget_leaves_one_step_for_one_frame(queue, job, frames):
    queue.add("popup", job("abcd", takes=1))
    queue.skip_frame_budget()
    assert frames(budget=5) == ["a", "bcd"]


def test_a_job_ends_when_it_is_replaced_or_cancelled_or_its_owner_is_deleted(queue, job, frames):
    for owner in ("replaced", "cancelled", deleted := QObject()):
        queue.add(owner, job("ab"))
    queue.add("replaced", job("XY"))
    queue.cancel("cancelled")
    delete(deleted)
    assert frames(budget=5) == ["XY"]


def test_a_job_that_fails_does_not_block_the_others(queue, job, frames):
    queue.add("broken", (1 / zero for zero in [0]))
    queue.add("sound", job("ab"))
    with pytest.raises(ZeroDivisionError):
        queue.work(5)
    assert frames(budget=5) == ["ab"]
