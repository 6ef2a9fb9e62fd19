"""The same scenes in pygame-ce, as fast as a careful author could reasonably make them.

It runs the game's own rules, blits sprites, caches labels, and culls what is off screen. Classic is
plain: flat circles and text, with no art. Arguments: the scene, an unused folder, the art folder.
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import pygame
from pygame.draw import aacircle

from eatgrow.rules.backdrop import Backdrop
from eatgrow.rules.classic import ClassicWorld
from eatgrow.rules.geometry import Point
from eatgrow.rules.tempo import CLASSIC
from tools.bench import scenes

if TYPE_CHECKING:
    from eatgrow.rules.arena.world import World
    from eatgrow.ui.field.camera import Camera

FONT = Path(__file__).parents[2] / "eatgrow/assets/fonts/DejaVuSans-Bold.ttf"
HUES = [int(pygame.Color.from_hsva(hue * 30, 75, 95, 100)) for hue in range(12)]
BLACK = int(pygame.Color("black"))
PELLET_RADIUS = 6  # importing the arena for it would slow the timed launch
Figures = dict[str, float]


@cache
def font(size: int) -> pygame.font.Font:
    return pygame.font.Font(FONT, size)


@cache
def label(text: str, size: int) -> pygame.Surface:
    return font(size).render(text, True, "white").convert_alpha()


@cache
def art(scene: str) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    files = sorted(Path(sys.argv[3]).glob(f"{scene} *.png"))
    assert files, "the game has not exported its art"
    places = [file.stem.split()[2:] for file in files]
    return [
        (pygame.image.load(file).convert_alpha(), (int(x), int(y)))
        for file, (x, y) in zip(files, places, strict=True)
    ]


@cache
def ball_sprite(color: int, radius: int, eyes: bool = False) -> pygame.Surface:
    sprite, fill = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA), pygame.Color(color)
    aacircle(sprite, fill.lerp("black", 0.33), (radius, radius), radius - 1)
    aacircle(sprite, fill, (radius, radius), radius - 1 - min(2.5, radius / 5))
    for side in (-1, 1) if eyes else ():
        eye = (radius * (1 + side * 0.27), radius * 0.86)
        aacircle(sprite, "white", eye, radius * 0.24)
        aacircle(sprite, "black", eye, radius * 0.12)
    return sprite.convert_alpha()


def write(screen: pygame.Surface, text: str, x: float, y: float) -> None:
    picture = label(text, 15)
    screen.blit(picture, picture.get_rect(center=(x, y)))


def cpu(step: Callable[[], object], draw: Callable[[], None]) -> Figures:
    clock = pygame.time.Clock()

    def run(seconds: float) -> int:
        frames, owed, end = 0, 0.0, time.perf_counter() + seconds
        while time.perf_counter() < end:
            pygame.event.get()
            owed += clock.tick(60) / 1000
            while owed >= CLASSIC.step_seconds:
                owed -= CLASSIC.step_seconds
                step()
            draw()
            frames += 1
        return frames

    run(1)
    counts: list[int] = []
    percent = scenes.cpu_percent(lambda: counts.append(run(scenes.CPU_SECONDS)))
    return {"cpu": percent, "fps": counts[0] / scenes.CPU_SECONDS}


def draw_menu(screen: pygame.Surface, backdrop: Backdrop) -> None:
    screen.fill("white")
    for index, ball in enumerate(backdrop.balls):
        sprite = ball_sprite(HUES[index % len(HUES)], int(ball.radius))
        screen.blit(sprite, (ball.x - ball.radius, ball.y - ball.radius))
    screen.blits(art("menu"))
    pygame.display.flip()


def launch(screen: pygame.Surface) -> Figures:
    draw_menu(screen, Backdrop(Random(scenes.SEED), *scenes.USUAL_WINDOW, []))
    return {}


def menu(screen: pygame.Surface) -> Figures:
    backdrop = Backdrop(Random(scenes.SEED), *scenes.USUAL_WINDOW, [])
    return cpu(backdrop.step, partial(draw_menu, screen, backdrop))


def classic(screen: pygame.Surface) -> Figures:
    world = ClassicWorld(Random(scenes.round_seed()))
    scenes.fill_field(world)

    def draw() -> None:
        screen.fill("white")
        player = world.player
        pygame.draw.circle(screen, "blue", (player.x, player.y), player.radius)
        write(screen, "ME", player.x, player.y)
        for food in world.food:
            pygame.draw.circle(screen, food.color, (food.x, food.y), food.radius)
        for mine in world.mines:
            pygame.draw.circle(screen, "black", (mine.x, mine.y), mine.radius)
            write(screen, f"{mine.percent}%", mine.x, mine.y)
        pygame.display.flip()

    return cpu(lambda: world.step(Point(*scenes.circling(time.perf_counter()))), draw)


def draw_world(screen: pygame.Surface, world: "World", camera: "Camera") -> None:
    width, height = screen.get_size()
    scale = camera.zoom * height / 800
    across, down = width / 2 / scale, height / 2 / scale
    left, top = camera.x - across, camera.y - down
    screen.fill("white")
    for line in range(int(left // 100) * 100, int(camera.x + across), 100):
        screen.fill("gray92", ((line - left) * scale, 0, 1, height))
    for line in range(int(top // 100) * 100, int(camera.y + down), 100):
        screen.fill("gray92", (0, (line - top) * scale, width, 1))
    sprites = [ball_sprite(hue, max(3, round(PELLET_RADIUS * scale))) for hue in HUES]
    foods = world.food.resting_near(left, top, camera.x + across, camera.y + down)
    screen.fblits([(sprites[f.hue], ((f.x - left) * scale, (f.y - top) * scale)) for f in foods])
    for body in world.spatial_index.near(camera.x, camera.y, across, down):
        x, y = (body.x - left) * scale, (body.y - top) * scale
        radius, owner = max(3, round(body.radius * scale)), getattr(body, "owner", None)
        sprite = ball_sprite(HUES[owner.hue] if owner else BLACK, radius, eyes=bool(owner))
        screen.blit(sprite, (x - radius, y - radius))
        if owner and radius >= 17:
            write(screen, owner.name, x, y + radius / 2)
    screen.blits(art("classic"))  # in place of Arena's instruments, which are about as large
    pygame.display.flip()


def huge(screen: pygame.Surface) -> Figures:
    from eatgrow.host.host import Host
    from eatgrow.protocol.contests import Arena
    from eatgrow.protocol.spec import RoundSpec
    from eatgrow.ui.field.camera import Camera

    round_ = Host.start(RoundSpec(Arena("easy", "huge"), scenes.round_seed()))
    scenes.zoom_out(round_, round_.advance)
    world, player = round_.world, round_.world.sole_player
    camera = Camera.on(player)
    player.aim_x = 300 / camera.zoom
    times = []
    for _ in range(scenes.HUGE_FRAMES):
        pygame.event.get()
        round_.step()
        camera = Camera.on(player)
        times += scenes.paced(partial(draw_world, screen, world, camera), 1)
    return {"draw": statistics.median(times)}


if __name__ == "__main__":
    pygame.display.init()
    pygame.font.init()
    measure = {scene.__name__: scene for scene in (launch, menu, classic, huge)}[sys.argv[1]]
    size = scenes.FULL_HD if measure is huge else scenes.USUAL_WINDOW
    scenes.answer(measure(pygame.display.set_mode(size)))
