"""What the goals of all levels share: marked rivals, one life, a time limit and stars."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from eatgrow.rules.arena.placement import nearest, off_posts
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.arena.spawning import spawn
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Circle
from eatgrow.rules.modes.mode import Loss, Mode, Verdict, time_is_up
from eatgrow.rules.tempo import ARENA


@dataclass(frozen=True)
class Goal(Mode):
    star_marks: tuple[int, int]  # the results that earn the second and the third star
    target: int = 0

    stars_by_time: ClassVar[bool] = True  # otherwise it is won by surviving, and stars go by size

    @abstractmethod
    def progress(self, world: World) -> Progress:
        pass

    def is_reached(self, world: World) -> bool:
        done, needed = self.progress(world)
        return done >= needed if self.stars_by_time else time_is_up(world)

    def loss(self, world: World) -> Loss | None:
        all_eaten = world.players and not any(player.cells for player in world.players)
        return Loss.EATEN if all_eaten else None

    def judge(self, world: World) -> Verdict | None:
        done, needed = self.progress(world)
        world.progress = Progress(min(done, needed or done), needed)
        if loss := self.loss(world):
            return Verdict(loss=loss)
        if self.is_reached(world):
            result = world.age / ARENA.rate if self.stars_by_time else peak_size(world)
            return Verdict(world.players, self.stars_for(result))
        return Verdict(loss=Loss.TIME) if time_is_up(world) else None

    def roster_changed(self, world: World) -> None:
        for player in world.players:
            player.safe_from = frozenset(each.id for each in world.players if each is not player)
        for rival in world.marked:
            rival.safe_from = frozenset(each.id for each in world.rivals)

    def place(self, world: World) -> None:
        for rival in world.marked:
            rival.mass_limit = rival.spec.size**2
        for rival in world.rivals:
            if at := rival.spec.at:
                wanted, taken = Circle(*at, rival.spec.size), [*world.cells(), *world.posts]
                spawn(world, rival, nearest(wanted, world.bounds, partial(off_posts, posts=taken)))
        for rival, place in zip(world.marked, self.marked_places(world), strict=True):
            if not rival.cells:
                spawn(world, rival, place)
        super().place(world)

    def marked_places(self, world: World, hunted: bool = False) -> Iterator[Circle]:
        sizes = [rival.spec.size for rival in world.marked]
        return world.layout.marked_places(sizes, world.streams.stream("marked"), hunted)

    def after_feeding(self, world: World) -> None:
        """Caps each marked rival at its first size, so that a slow player can still catch up."""
        super().after_feeding(world)
        for rival in world.marked:
            mass, limit = sum(cell.mass for cell in rival.cells), rival.mass_limit
            if limit and mass > limit:
                for cell in rival.cells:
                    cell.set_mass(cell.mass * limit / mass)

    def stars_for(self, result: float) -> int:
        """Returns the stars for a win, from its seconds or, if it is not timed, its size."""
        return 1 + sum(
            result <= mark if self.stars_by_time else result >= mark for mark in self.star_marks
        )


def peak_size(world: World) -> float:
    return max((player.tally.peak_size for player in world.players), default=0)
