"""Runs Sortie and its peers side by side, and prints the ratios.

Usage: bench.py BUILD_FOLDER GROUP...
A goal that is missed is marked, and does not fail the run: these are benchmarks, not tests.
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
from collections import namedtuple
from pathlib import Path

import scenes

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests/gui"))
import harness  # noqa: E402

BUILD = Path(sys.argv[1]).resolve()
SORTIE, EDITOR = BUILD / "editor/cli/sortie", BUILD / "editor/ui/sortie-editor"
GAMES = sorted((SOURCE / "data/games").glob("*.sortie.json"))
FRAME = 1000 / 60
Cost = namedtuple("Cost", "ms mib")


def show(what: str, figure: str, met: bool | None = None, goal: str = "") -> None:
    verdict = "" if met is None else f"{'met' if met else 'MISSED'}: {goal}"
    print(f"{what:<44} {figure:<52} {verdict}", flush=True)


def faster(what: str, ours: float, theirs: float, goal: float, unit: str = "ms") -> None:
    show(what, f"{ours:.4g} against {theirs:.4g} {unit}: {theirs / ours:.1f}×",
         theirs / ours >= goal, f"{goal:g}×")


def within(what: str, ours: float, limit: float, unit: str = "ms") -> None:
    show(what, f"{ours:.3g} {unit}", ours <= limit, f"at most {limit:.3g}")


def scales(what: str, large: float, small: float) -> None:
    show(f"  {what}, against a tenth of the size", f"{large / max(small, 0.001):.1f}×",
         large <= 12 * small, "at most 12×")


def output(*command: object, **options: object) -> str:
    return subprocess.check_output(list(map(str, command)), **options).decode()


def figures(program: str, *arguments: object, **options: object) -> dict:
    """The lines "NAME MEDIAN WORST" that one of the benchmark's programs prints."""
    lines = output(BUILD / "tests/bench" / program, *arguments, **options).splitlines()
    return {words[0]: list(map(float, words[1:])) for words in map(str.split, lines)}


def cost(*command: object, runs: int = 3) -> Cost:
    """The median time and peak memory. GNU time is a small parent, so the memory is the child's own."""
    def once() -> Cost:
        with tempfile.NamedTemporaryFile("r") as log:
            began = time.perf_counter()
            output("time", "-f%M", "-o", log.name, *command, stderr=subprocess.DEVNULL,
                   env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
            return Cost(1000 * (time.perf_counter() - began), int(log.read()) / 1024)

    return Cost(*map(statistics.median, zip(*(once() for _ in range(runs)))))


def bench(path: Path, *options: object, frames: int = 120) -> dict:
    return json.loads(output(SORTIE, "bench", path, "--frames", frames, "--json", *options))


def engine(folder: Path) -> None:
    sdl = figures("bench-sdl", 10000, input=scenes.sprite_pixels())
    for style, peer, goal in (("upright", "upright", 3), ("turned",
                              "turned", 10), ("glowing", "turned", 10)):
        ours = bench(scenes.sprites(folder, 10000, style))["draw_ms"]
        faster(f"Draw 10,000 sprites, {style}; SDL2", ours, sdl[peer][0], goal)
        scales("time", ours, bench(scenes.sprites(folder, 1000, style))["draw_ms"])
    steps = {}
    for style in ("walls", "shots", "bullets"):
        steps[style] = bench(scenes.crowd(folder, 100000, style), "--size", "64x64")["step_ms"]
        if style == "walls":
            faster("Step 100,000 among walls; SDL2 upright", steps[style], sdl["upright"][0], 2)
        else:
            within(f"The same with {style}, as a multiple", steps[style] / steps["walls"], 2, "×")
        scales(
            "time",
            steps[style],
            bench(
                scenes.crowd(
                    folder,
                    10000,
                    style),
                "--size",
                "64x64")["step_ms"])


def files(folder: Path) -> None:
    ours, theirs = scenes.placed(folder, 100000)
    small = scenes.placed(folder, 10000)[0]
    as_json = folder / "map.json"
    from_xml = cost("tiled", "--export-map", "json", theirs, as_json)
    tiled = min(from_xml, cost("tiled", "--export-map", "json", as_json, folder / "again.json"))
    saved, tenth = (cost(SORTIE, "fmt", path, "-o", folder / "saved.json")
                    for path in (ours, small))
    faster("Open and save 100,000; Tiled", saved.ms, tiled.ms, 4)
    faster("  memory", saved.mib, tiled.mib, 2, "MiB")
    scales("time", saved.ms, tenth.ms)
    scales("memory", saved.mib, tenth.mib)
    drawn, tenth = (cost(SORTIE, "render", path, "--at", 0, "-o", folder / "ours.png")
                    for path in (ours, small))
    faster("Render them to a PNG; tmxrasterizer", drawn.ms, cost(
        "tmxrasterizer", theirs, folder / "theirs.png").ms, 4)
    scales("time", drawn.ms, tenth.ms)


def busy_seconds(pid: int) -> float:
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def start_up(*command: object, to_rest: bool = False, runs: int = 5) -> float:
    """Until the middle of the screen is painted; or `to_rest`, until the main thread then idles."""
    desktop = harness.desktop()
    with (desktop.folder / "Xvfb_screen0").open("rb") as dump:
        screen = mmap.mmap(dump.fileno(), 0, prot=mmap.PROT_READ)
    middle = len(screen) - 4 * harness.SCREEN[0] * (harness.SCREEN[1] + 1) // 2

    def painted() -> bool:
        return any(screen[middle:middle + 3])

    def once() -> float:
        harness.wait_for(lambda: not painted(), "an empty screen")
        home = tempfile.mkdtemp(dir=desktop.folder)
        began = time.perf_counter()
        process = subprocess.Popen(
            command,
            env={
                **os.environ,
                "HOME": home,
                "QT_QPA_PLATFORM": "xcb"},
            stderr=subprocess.DEVNULL)
        while not painted() and process.poll() is None:
            time.sleep(0.001)
        ready = time.perf_counter()
        while to_rest and time.perf_counter() - ready < 0.5:
            before = busy_seconds(process.pid)
            time.sleep(0.02)
            if busy_seconds(process.pid) - before > 0.01:
                ready = time.perf_counter()
        process.kill()
        process.wait()
        return 1000 * (ready - began)

    return statistics.median(once() for _ in range(runs))


def start(folder: Path) -> None:
    bare = start_up(BUILD / "tests/bench/bench-bare", runs=7)
    for name, program in (("editor", EDITOR), ("player", BUILD / "player/sortie-player")):
        ours = max(start_up(program, game) for game in GAMES)
        show(
            f"Start the {name} on its slowest game",
            f"{ours:.0f} against {bare:.0f} ms bare: {ours / bare:.2f}×",
            ours <= 1.5 * bare,
            "at most 1.5×")
    ours, theirs = scenes.placed(folder, 100000)
    large = start_up(EDITOR, ours, to_rest=True, runs=3)
    faster(
        "Start the editor on 100,000; Tiled",
        large,
        start_up(
            "tiled",
            theirs,
            to_rest=True,
            runs=3),
        2)
    scales("time", large, start_up(EDITOR, scenes.placed(folder, 10000)[0], to_rest=True, runs=3))


def editing(folder: Path) -> None:
    harness.desktop()
    large, small = (figures("bench-editor", scenes.placed(folder, count)
                    [0]) for count in (100000, 10000))
    for name, (median, _) in large.items():
        within(
            f"Among 100,000: {name}",
            median,
            FRAME if name in (
                "pan",
                "zoom",
                "pick",
                "drag") else 100)
        scales("time", median, small[name][0])


def window(folder: Path) -> None:
    harness.desktop()
    default = {
        key: value for key,
        value in os.environ.items() if key not in (
            "GSK_RENDERER",
            "GDK_DEBUG")}
    for renderer, env in (("cairo", os.environ), ("default", default)):
        for game in GAMES:
            ready = figures("bench-frames", env=env)["frame"][0]
            ours = figures("bench-frames", game, env=env)["frame"][0]
            show(
                f"A frame of {game.name.split('.')[0]}, {renderer} renderer",
                f"{ours:.1f} against {ready:.1f} ms: {ours - ready:+.1f}",
                ours - ready <= 3,
                "at most +3")


def in_time(folder: Path) -> None:
    shipped = [figures("bench-preview", game, "with the bot") for game in GAMES]
    within("The slowest seek in a shipped level", max(each["seek"][1] for each in shipped), FRAME)
    within("The slowest edit to show", max(each["edit"][1] for each in shipped), 3 * FRAME)
    bot = min(each["bot"][0] for each in shipped)
    show("The bot on its slowest level", f"{bot:.0f}× real time", bot >= 10, "10×")
    long = figures("bench-preview", scenes.long_level(folder))
    within("Ten minutes, 500 waves: window held", long["held"][1], FRAME)
    within("  snapshots", long["snapshots"][0], 256, "MiB")
    within("  the slowest seek", long["seek"][1], FRAME)
    show("  an edit to show, at the end", f"{long['edit'][1]:.0f} ms")


def wide(folder: Path) -> None:
    small = scenes.awkward(folder, 1)
    for name, path in scenes.awkward(folder, 10).items():
        ours, tenth = bench(path, frames=600), bench(small[name], frames=600)
        checked = cost(SORTIE, "check", path)
        show(
            name.capitalize(),
            f"step {ours['step_ms']:.2f}, draw {ours['draw_ms']:.2f}, check {checked.ms:.0f} ms")
        scales("a frame", ours["step_ms"] + ours["draw_ms"], tenth["step_ms"] + tenth["draw_ms"])
    (ours, theirs), (our_tenth, their_tenth) = (scenes.placed(folder, count)
                                                for count in (100000, 10000))
    out = ("-o", folder / "out.json")
    for verb, large, tenth, options in (("check", ours, our_tenth, ()), ("pack", ours, our_tenth, out),
                                        ("import", theirs, their_tenth, out)):
        ms = cost(SORTIE, verb, large, *options).ms
        show(f"sortie {verb}, 100,000 objects", f"{ms:.0f} ms")
        scales("time", ms, cost(SORTIE, verb, tenth, *options).ms)


GROUPS = {"engine": engine, "files": files, "start": start, "editing": editing, "window": window,
          "time": in_time, "wide": wide}

if __name__ == "__main__":
    if {"files", "start"} & set(sys.argv[2:]) and not shutil.which("tiled"):
        sys.exit("The peers are missing: ./run install bench")
    for group in sys.argv[2:]:
        with tempfile.TemporaryDirectory() as scratch:
            GROUPS[group](Path(scratch))
