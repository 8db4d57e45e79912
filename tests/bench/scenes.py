"""The levels and maps that the benchmarks run on. Each is seeded, and written to a folder."""

import json
import math
import random
from pathlib import Path

from harness import png

SIDE = 24
SCREEN = (1280, 720)
DART = {"shapes": [{"points": [[0, -11], [10, 10], [0, 5], [-10, 10]], "closed": True,
                    "stroke": "#5ce1ff", "fill": "#5ce1ff40"}], "rotate": True}


def sprite_pixels() -> bytes:
    """A translucent arrowhead, as RGBA."""
    def pixel(x: int, y: int) -> bytes:
        inside = abs(x - 11.5) < y / 2 + 1
        return bytes((90, 10 * y, 255, 110 + 5 * y) if inside else (0, 0, 0, 0))

    return b"".join(pixel(x, y) for y in range(SIDE) for x in range(SIDE))


def game(folder: Path, name: str, types: dict, size: tuple, **level: object) -> Path:
    (folder / "ship.png").write_bytes(png(SIDE, SIDE, sprite_pixels()))
    path = folder / f"{name}.sortie.json"
    level = {"field": {"width": size[0], "height": size[1]}, **level}
    path.write_text(json.dumps({"sortie": 1, "title": name, "types": types, "levels": [level]}))
    return path


def places(count: int, size: tuple, seed: int = 1) -> list:
    rand = random.Random(seed)
    return [(rand.randrange(SIDE, size[0] - SIDE), rand.randrange(SIDE, size[1] - SIDE),
             rand.randrange(360)) for _ in range(count)]


def spawns(kind: str, count: int, size: tuple, seed: int = 1) -> list:
    return [{"type": kind, "at": [x, y], "direction": angle}
            for x, y, angle in places(count, size, seed)]


def flier(role: str = "enemy", speed: float = 120, **keys: object) -> dict:
    return {"role": role, "radius": 4, "on_edge": "bounce", "on_wall": "bounce",
            "motion": {"kind": "straight", "speed": speed}, **keys}


def sprites(folder: Path, count: int, style: str) -> Path:
    looks = {"upright": {"image": "ship.png"}, "turned": {"image": "ship.png", "rotate": True},
             "glowing": DART}
    return game(folder, f"{style}-{count}", {"e": flier(look=looks[style])}, SCREEN,
                actors=spawns("e", count, SCREEN))


def walls(count: int, size: tuple) -> list:
    return [{"points": [[x, y], [x + round(150 * math.sin(turn)), y + round(150 * math.cos(turn))]]}
            for x, y, turn in places(count, size, 2)]


def crowd(folder: Path, count: int, style: str) -> Path:
    """Among 200 walls: enemies alone, with a hundredth as many shots, or bullets and a player."""
    size = (4000, 4000)
    types = {"e": flier(health=1e9), "shot": flier("shot", 600, radius=2, pierce=True),
             "bullet": flier("shot", damage=0, pierce=True), "ship": {"role": "player"},
             "gun": {"role": "base", "health": 1e9, "weapons": [
                 {"fires": "shot", "trigger": "auto", "every": 0.02, "ammo": 1, "count": 10,
                  "spread": 36}]}}
    actors = spawns("bullet" if style == "bullets" else "e", count, size)
    if style == "shots":
        actors += spawns("gun", count // 1000, size, 3)
    if style == "bullets":
        actors.append({"type": "ship", "at": [2000, 2000]})
    return game(folder, f"{style}-{count}", types, size, walls=walls(200, size), actors=actors)


def placed(folder: Path, count: int) -> tuple:
    """The same objects as a game, and as a Tiled map."""
    size = (4096, 4096)
    spots = places(count, size)
    ours = game(folder, f"placed-{count}",
                {"ship": {"role": "enemy", "look": {"image": "ship.png"}}}, size,
                waves=[{"spawns": [{"type": "ship", "at": [x, y]} for x, y, _ in spots]}])
    objects = "".join(
        f'<object id="{i}" gid="1" x="{x - 12}" y="{y + 12}" width="24" height="24"/>\n'
        for i, (x, y, _) in enumerate(spots, 1))
    theirs = folder / f"placed-{count}.tmx"
    theirs.write_text(f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="128" height="128" tilewidth="32" tileheight="32">
<tileset firstgid="1" name="ships" tilewidth="24" tileheight="24" tilecount="1" columns="1">
<image source="ship.png" width="24" height="24"/></tileset>
<objectgroup id="1" name="wave">
{objects}</objectgroup></map>
""")
    return ours, theirs


def long_level(folder: Path, waves: int = 500) -> Path:
    """Ten minutes of squadrons that fill the field with shots."""
    types = {"ship": {"role": "player", "motion": {"kind": "slide", "speed": 240},
                      "weapons": [{"fires": "bolt", "every": 0.2}]},
             "bolt": {"role": "shot", "motion": {"kind": "straight", "speed": 600}},
             "spark": {"role": "shot", "radius": 2, "motion": {"kind": "straight", "speed": 90}},
             "e": {"role": "enemy", "look": DART, "motion": {"kind": "straight", "speed": 80},
                   "weapons": [{"fires": "spark", "every": 1, "count": 12, "spread": 30}]}}
    squadrons = [{"start": 600 * i / waves,
                  "spawns": [{"type": "e", "at": [x, -20], "count": 6, "gap": 0.3}]}
                 for i, (x, _, _) in enumerate(places(waves, (800, 600)))]
    return game(folder, f"waves-{waves}", types, (800, 600),
                actors=[{"type": "ship", "at": [400, 550]}], waves=squadrons)


def many_types(folder: Path, scale: int) -> Path:
    rand = random.Random(4)
    shapes = [{**DART["shapes"][0], "stroke": f"#{rand.getrandbits(24):06x}"}
              for _ in range(200 * scale)]
    types = {f"t{i}": flier(look={**DART, "shapes": [shape]}) for i, shape in enumerate(shapes)}
    actors = [{**spawn, "type": f"t{i % len(types)}"}
              for i, spawn in enumerate(spawns("", 1000 * scale, SCREEN))]
    return game(folder, f"types-{scale}", types, SCREEN, actors=actors)


def huge_sprites(folder: Path, scale: int) -> Path:
    return game(folder, f"huge-{scale}", {"e": flier(look={**DART, "scale": 25})}, SCREEN,
                actors=spawns("e", 5 * scale, SCREEN))


def smooth_walls(folder: Path, scale: int) -> Path:
    wavy = [{"smooth": True,
             "points": [[12.8 * x, 36 * i + 15 * math.sin(x + i)] for x in range(100)]}
            for i in range(2 * scale)]
    size = (1280, 72 * scale)
    return game(folder, f"smooth-{scale}", {"e": flier()}, size, walls=wavy,
                actors=spawns("e", 500 * scale, size))


def heap(folder: Path, scale: int) -> Path:
    """A player that fires into it, from within."""
    types = {"e": {"role": "enemy", "health": 1e9}, "bolt": flier("shot", 600),
             "ship": {"role": "player", "health": 1e9,
                      "weapons": [{"fires": "bolt", "trigger": "auto", "every": 0.05}]}}
    return game(folder, f"heap-{scale}", types, SCREEN, actors=[
        {"type": "e", "at": [640, 360], "count": 5000 * scale}, {"type": "ship", "at": [640, 370]}])


def awkward(folder: Path, scale: int) -> dict:
    """Levels that stress one thing each, named for a `scale` of 10."""
    return {"10,000 actors of 2,000 glowing types": many_types(folder, scale),
            "50 glowing sprites of 500 pixels": huge_sprites(folder, scale),
            "5,000 actors between 20 long smooth walls": smooth_walls(folder, scale),
            "50,000 actors in one spot, with a player": heap(folder, scale),
            "500 waves": long_level(folder, 50 * scale)}
