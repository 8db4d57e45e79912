#!/usr/bin/env python3
"""Draws the backdrops of Incursion, which tile without a seam. Needs ImageMagick."""

import math
import random
import subprocess
from pathlib import Path
from typing import Callable

OUT = Path(__file__).resolve().parent.parent / "games" / "incursion"
WIDTH, HEIGHT = 320, 640

Colour = tuple[float, float, float, float]


def landscape(seed: int) -> Callable[[int, int], float]:
    """Heights of roughly -1 to 1. Every ripple fits the tile a whole number of times."""
    luck = random.Random(seed)
    ripples = [(luck.randint(-n, n) / WIDTH, luck.randint(1, 2 * n) / HEIGHT, luck.random(), n)
               for n in (1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 9, 12, 15)]
    return lambda x, y: sum(0.5 / n * math.sin(math.tau * (u * x + v * y + phase))
                            for u, v, phase, n in ripples)


def nebula(height: float) -> Colour:
    density = min(max(height * 0.4 + 0.3, 0), 1)
    return 40 + 130 * density, 70 - 15 * density, 200, 130 * density ** 1.5


def riverbed(height: float) -> Colour:
    """Terraces, each with a bright contour line."""
    terrace, within = divmod(height * 3.5, 1)
    return 40, 190, 180, max(22 + 4 * terrace, 0) + 34 * max(1 - abs(within - 0.1) * 10, 0)


def save(name: str, seed: int, paint: Callable[[float], Colour]) -> None:
    height = landscape(seed)
    colours = (paint(height(x, y)) for y in range(HEIGHT) for x in range(WIDTH))
    data = bytes(int(part) for colour in colours for part in colour)
    command = ["convert", "-size", f"{WIDTH}x{HEIGHT}", "-depth", "8", "rgba:-", "-strip"]
    subprocess.run([*command, OUT / name], input=data, check=True)


if __name__ == "__main__":
    save("nebula.png", 4, nebula)
    save("riverbed.png", 9, riverbed)
