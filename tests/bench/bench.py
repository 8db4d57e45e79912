"""Runs Sortie and its peers side by side, and prints the rows of the table in docs/performance.md.

Usage: bench.py BUILD_FOLDER GROUP...
A goal that is missed is marked, and does not fail the run: these are benchmarks, not tests. A scene
that does not do what its row says does fail it.
"""

import json
import mmap
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, namedtuple
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests/gui"))
import harness  # noqa: E402
import scenes  # noqa: E402

BUILD = Path(sys.argv[1]).resolve()
PROGRAMS = BUILD / "tests/bench"
SORTIE = BUILD / "editor/cli/sortie"
EDITOR = BUILD / "editor/ui/sortie-editor"
PLAYER = BUILD / "player/sortie-player"
GAMES = sorted((SOURCE / "data/games").glob("*.sortie.json"))
FRAME = 1000 / 60
MOST_GROWTH = 12  # for ten times the size
Cost = namedtuple("Cost", "ms mib")


def brief(number: float) -> str:
    return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"


def show(what: str, figure: str, goal: str = "", met: bool = True, growth: float = 0) -> None:
    """`growth` is the figure divided by that of the same work at a tenth of the size."""
    def mark(text: str, fine: bool) -> str:
        return text if fine else f"{text}: MISSED"

    grown = mark(f"{growth:.1f}×", growth <= MOST_GROWTH) if growth else ""
    print(f"| {what} | {figure} | {mark(goal, met)} | {grown} |", flush=True)


def beats(what: str, ours: float, peer: str, theirs: float, goal: float, growth: float,
          unit: str = "ms") -> None:
    show(what, f"{brief(ours)} {unit}; {peer} {brief(theirs)}: {theirs / ours:.1f}×",
         f"{goal:g}× or more", theirs / ours >= goal, growth)


def within(what: str, ours: float, limit: float, unit: str = "ms", growth: float = 0) -> None:
    show(what, f"{brief(ours)} {unit}", f"{brief(limit)} or less", ours <= limit, growth)


def title(game: Path) -> str:
    return game.name.split(".")[0].capitalize()


def output(*command: object, **options: object) -> str:
    return subprocess.check_output(list(map(str, command)), **options).decode()


def figures(program: str, *arguments: object, **options: object) -> dict:
    """The lines "NAME MEDIAN WORST" that one of the benchmark's programs prints."""
    lines = output(PROGRAMS / program, *arguments, **options).splitlines()
    return {words[0]: list(map(float, words[1:])) for words in map(str.split, lines)}


def cost_once(command: tuple) -> Cost:
    """GNU time is a small parent, so the peak memory is the child's own."""
    with tempfile.NamedTemporaryFile("r") as log:
        began = time.perf_counter()
        output("time", "-f%M", "-o", log.name, *command, stderr=subprocess.DEVNULL,
               env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
        return Cost(1000 * (time.perf_counter() - began), int(log.read()) / 1024)


def costs(*commands: tuple, runs: int = 3) -> list:
    """The median cost of each. They take turns, so that other load falls on all alike."""
    rounds = [[cost_once(command) for command in commands] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*each))) for each in zip(*rounds)]


def bench(path: Path, *options: object, frames: int = 120) -> dict:
    return json.loads(output(SORTIE, "bench", path, "--frames", frames, "--json", *options))


def expect(path: Path, **counts: int) -> None:
    """That so many of those types are in play, both early and late in what is timed."""
    for seconds in (0.1, 2):
        state = json.loads(output(SORTIE, "run", path, "--seconds", seconds, "--json"))
        found = Counter(actor["type"] for actor in state["actors"])
        if state["status"] != "playing" or any(found[key] != counts[key] for key in counts):
            sys.exit(f"{path.name} is {state['status']} with {dict(found)}, and not {counts}")


def drawing(folder: Path) -> None:
    rows = (("upright", "upright", 3), ("turned", "turned", 10), ("glowing", "turned", 10))
    sdl = figures("bench-sdl", 10000, input=scenes.sprite_pixels())
    for style, peer, goal in rows:
        paths = [scenes.sprites(folder, count, style) for count in (10000, 1000)]
        ours, tenth = (bench(path)["draw_ms"] for path in paths)
        expect(paths[0], e=10000)
        beats(f"Draw 10,000 sprites, {style}", ours, "SDL2", sdl[peer][0], goal, ours / tenth)


def stepping(folder: Path) -> None:
    def step(style: str, **counts: int) -> tuple:
        paths = [scenes.crowd(folder, count, style) for count in (100000, 10000)]
        expect(paths[0], **counts)
        ours, tenth = (bench(path, "--size", "64x64")["step_ms"] for path in paths)
        return ours, ours / tenth

    sdl = figures("bench-sdl", 10000, input=scenes.sprite_pixels())["upright"][0]
    alone, growth = step("walls", e=100000)
    beats("Step 100,000 actors among 200 walls", alone, "SDL2 upright", sdl, 2, growth)
    for what, (ours, growth) in (
            ("with 1,000 friendly shots", step("shots", e=100000, shot=1000)),
            ("as hostile bullets around a player", step("bullets", bullet=100000, ship=1))):
        show(f"The same, {what}", f"{brief(ours)} ms: {ours / alone:.2f}× that", "2× or less",
             ours <= 2 * alone, growth)


def engine(folder: Path) -> None:
    drawing(folder)
    stepping(folder)


def files(folder: Path) -> None:
    ours, theirs = scenes.placed(folder, 100000)
    small = scenes.placed(folder, 10000)[0]
    as_json = folder / "map.json"
    # Tiled is taken at its best, whichever of its two formats that is from.
    saved, tenth, *tiled = costs(
        *((SORTIE, "fmt", path, "-o", folder / "saved.json") for path in (ours, small)),
        ("tiled", "--export-map", "json", theirs, as_json),
        ("tiled", "--export-map", "json", as_json, folder / "again.json"))
    best = Cost(*map(min, zip(*tiled)))
    beats("Open and save 100,000 objects", saved.ms, "Tiled", best.ms, 4, saved.ms / tenth.ms)
    beats("The same, in memory", saved.mib, "Tiled", best.mib, 2, saved.mib / tenth.mib, "MiB")
    drawn, tenth, peer = costs(
        *((SORTIE, "render", path, "--at", 0, "-o", folder / "ours.png") for path in (ours, small)),
        ("tmxrasterizer", theirs, folder / "theirs.png"))
    beats("Render them to a PNG", drawn.ms, "tmxrasterizer", peer.ms, 4, drawn.ms / tenth.ms)
    large, tenth = (figures("bench-keeping", path, env={**os.environ, "XDG_DATA_HOME": str(folder)})
                    for path in (ours, small))
    within("Draft them, in the background", large["draft"][0], 2000,
           growth=large["draft"][0] / tenth["draft"][0])
    show("Save them in the editor, keeping the version before", f"{brief(large['save'][0])} ms",
         growth=large["save"][0] / tenth["save"][0])


def busy_seconds(pid: int) -> float:
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def renderers() -> dict:
    """The environment for each of GTK's renderers."""
    harness.desktop()
    default = {key: os.environ[key] for key in os.environ.keys() - {"GSK_RENDERER", "GDK_DEBUG"}}
    return {"cairo": dict(os.environ), "default": default}


def start_once(command: tuple, to_rest: bool, renderer: str) -> float:
    """Until the middle of the screen is painted; or `to_rest`, until the main thread then idles."""
    desktop = harness.desktop()
    with (desktop.folder / "Xvfb_screen0").open("rb") as dump:
        screen = mmap.mmap(dump.fileno(), 0, prot=mmap.PROT_READ)
    middle = len(screen) - 4 * harness.SCREEN[0] * (harness.SCREEN[1] + 1) // 2

    def painted() -> bool:
        return any(screen[middle:middle + 3])

    harness.wait_for(lambda: not painted(), "an empty screen")
    env = {**renderers()[renderer], "HOME": tempfile.mkdtemp(dir=desktop.folder),
           "XDG_CACHE_HOME": str(desktop.folder / "cache"), "QT_QPA_PLATFORM": "xcb"}
    began = time.perf_counter()
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
        while not painted():
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended without a window")
            time.sleep(0.001)
        ready = time.perf_counter()
        while to_rest and time.perf_counter() - ready < 0.5:
            before = busy_seconds(process.pid)
            time.sleep(0.02)
            if busy_seconds(process.pid) - before > 0.005:
                ready = time.perf_counter()
        process.kill()
    return 1000 * (ready - began)


def start_ups(*commands: tuple, to_rest: bool = False, renderer: str = "cairo") -> list:
    rounds = [[start_once(command, to_rest, renderer) for command in commands] for _ in range(3)]
    return list(map(statistics.median, zip(*rounds)))


def start(folder: Path) -> None:
    for renderer in renderers():
        for name, program in (("player", PLAYER), ("editor", EDITOR)):
            bare, *games = start_ups((PROGRAMS / "bench-bare",),
                                     *((program, game) for game in GAMES), renderer=renderer)
            ours = max(games)
            show(f"Start the {name} on its slowest game, {renderer} renderer",
                 f"{brief(ours)} ms; a bare window {brief(bare)}: {ours / bare:.2f}× that",
                 "1.5× or less", ours <= 1.5 * bare)
    large, theirs = scenes.placed(folder, 100000)
    ours, tenth, tiled = start_ups((EDITOR, large), (EDITOR, scenes.placed(folder, 10000)[0]),
                                   ("tiled", theirs), to_rest=True)
    beats("Start the editor on 100,000 objects", ours, "Tiled", tiled, 2, ours / tenth)


def editing(folder: Path) -> None:
    harness.desktop()
    paths = [scenes.placed(folder, count)[0] for count in (100000, 10000)]
    large, small = (figures("bench-editor", path) for path in paths)
    for name, (median, _) in large.items():
        limit = FRAME if name in ("pan", "zoom", "pick", "drag") else 100
        within(f"Among 100,000 objects: {name}", median, limit,
               growth=median / max(small[name][0], 0.001))


def window(folder: Path) -> None:
    infos = []
    for renderer, env in renderers().items():
        for game in GAMES:
            ready = figures("bench-frames", env=env)["frame"][0]
            played = figures("bench-frames", game, env=env)
            ours = played["frame"][0]
            infos += played["info"][:renderer == "cairo"]
            show(f"A frame of {title(game)} at 1920 × 1080, {renderer} renderer",
                 f"{ours:.1f} ms; a ready frame {ready:.1f}: {ours - ready:+.1f}", "+3 or less",
                 ours - ready <= 3)
    show("Show the slowest How to Play page", f"{brief(max(infos))} ms")


def in_time(folder: Path) -> None:
    shipped = [figures("bench-preview", game, "with the bot") for game in GAMES]
    within("The slowest seek in a shipped level", max(each["seek"][1] for each in shipped), FRAME)
    within("The slowest edit of one to show", max(each["edit"][1] for each in shipped), 3 * FRAME)
    bot = min(each["bot"][0] for each in shipped)
    show("The bot on its slowest shipped level", f"{bot:.0f}× real time", "10× or more", bot >= 10)
    long = figures("bench-preview", scenes.long_level(folder))
    within("Ten minutes of 500 waves: the slowest seek", long["seek"][1], FRAME)
    within("The same: the snapshots", long["snapshots"][0], 256, "MiB")
    within("The same: an edit holds the window for", long["held"][1], FRAME)
    show("The same: an edit shows at the far end after", f"{brief(long['edit'][1])} ms")


def wide(folder: Path) -> None:
    small = scenes.awkward(folder, 1)
    for name, path in scenes.awkward(folder, 10).items():
        # Waves take a while to fill the field.
        frames = 1200 if "waves" in name else 60
        ours, tenth = (bench(each, frames=frames) for each in (path, small[name]))
        frame, small_frame = (each["step_ms"] + each["draw_ms"] for each in (ours, tenth))
        checked, = costs((SORTIE, "check", path))
        show(name, f"step {ours['step_ms']:.2f}, draw {ours['draw_ms']:.2f}, "
             f"check {checked.ms:.0f} ms", growth=frame / small_frame)
    games, maps = zip(*(scenes.placed(folder, count) for count in (100000, 10000)))
    out = ("-o", folder / "out.json")
    for what, verb, paths, options in (
            ("`sortie check`, 100,000 objects", "check", games, ()),
            ("`sortie pack`, 100,000 objects", "pack", games, out),
            ("`sortie import`, 100,000 objects", "import", maps, out),
            ("`sortie playtest`, 20 seconds of 500 waves", "playtest",
             [scenes.long_level(folder, waves) for waves in (500, 50)], ("--seconds", 20))):
        large, tenth = costs(*((SORTIE, verb, path, *options) for path in paths))
        show(what, f"{brief(large.ms)} ms, {brief(large.mib)} MiB", growth=large.ms / tenth.ms)


def flat(what: str, minutes: list) -> None:
    """`minutes` is the resident memory in MiB as each ends. Caches may fill in the first half."""
    half = len(minutes) // 2
    rise = max(minutes[half:]) - max(minutes[:half])
    show(what, f"{brief(max(minutes))} MiB; {rise:+.1f} in the second half", "+2 or less",
         rise <= 2)


def memory(folder: Path) -> None:
    harness.desktop()
    for game in GAMES:
        flat(f"Play {title(game)} for ten minutes", figures("bench-hold", game)["resident"])
    flat("Play 500 waves for ten minutes, in one run",
         figures("bench-hold", scenes.long_level(folder), "unharmed")["resident"])
    flat(f"Edit {title(GAMES[0])} for ten minutes",
         figures("bench-editor", GAMES[0], "hold")["resident"])


GROUPS = {"engine": engine, "files": files, "start": start, "editing": editing, "window": window,
          "time": in_time, "wide": wide, "memory": memory}

if __name__ == "__main__":
    if {"files", "start"} & set(sys.argv[2:]) and not shutil.which("tiled"):
        sys.exit("The peers are missing: ./run install bench")
    for group in sys.argv[2:]:
        with tempfile.TemporaryDirectory() as scratch:
            GROUPS[group](Path(scratch))
