"""Remakes the manual's pictures from the real programs: meson compile -C build pictures

The tutorial's come from following it, step by step, and it fails if that makes the wrong level.
"""

import re
import sys
import tempfile
import time
from pathlib import Path

from designer import Inspecting
from harness import SOURCE_DIR, Box, Program, built

VERDICT = re.compile(r"Bot wins in .* of 8")


def scrub(editor, seconds):
    editor.key("alt+3", "Home", *["Next"] * seconds)
    editor.find("%d:%02d.00" % divmod(seconds, 60))


def timeline(editor):
    """The window's whole width, from below the canvas."""
    window, canvas = editor.geometry(), editor.box("Canvas")
    top = canvas.y + canvas.height + 1
    return Box(5, top, window.width - 10, window.height - 5 - top)


def follow_tutorial(path):
    """Does what docs/tutorial.md says, and returns the game that it saves at `path`."""
    with Inspecting(leaky=True) as editor:
        editor.measure(800, 600)
        editor.enter("Title", "First Sortie")
        editor.click(editor.find("Ship", "push button"))
        editor.click(editor.at(400, 540))
        editor.click("Live preview")  # A window that is drawing is slow to tell of its widgets.

        editor.click(editor.find("Drone", "push button"))
        editor.click(editor.at(100, 40))
        for label, value in ("Count", "6"), ("Gap", "0.4"), ("Speed", "160"):
            editor.fill(label, value)
        editor.choose("Mirror", 1)
        editor.draw("Path", (100, -30), (160, 220), (400, 380), (640, 300), (840, 120))
        scrub(editor, 3)
        save_picture(editor, "tutorial-path", editor.box("Canvas"))

        scrub(editor, 8)
        editor.click("+ Wave")
        editor.place("Gunship", (300, 150))
        editor.drag(editor.at(336, 150), editor.at(416, 150))
        editor.find("3 × Gunship")
        editor.drag(editor.at(416, 186), editor.at(536, 186))
        editor.key("ctrl+e")
        save_picture(editor, "tutorial-wave", editor.box("Canvas"))

        editor.click("+ Wave")
        editor.place("Warden", (400, 130))
        editor.key("Escape")
        chart = editor.box("Waves")
        editor.click((chart.x + 60, chart.y + 88))
        editor.choose("After", 2)
        editor.fill("Start", "1")
        editor.fill("Banner", "The warden")

        editor.key("shift+F5")
        with editor.holding("space", "Left"):
            time.sleep(0.5)
        editor.key("Escape")
        editor.find("Ship: my last run")
        editor.click("Playtest")
        editor.find(VERDICT)
        save_picture(editor, "tutorial-playtest", timeline(editor))
        return editor.save(path)


def save_picture(program, name, box=None):
    program.move((3, 3))  # where nothing lights up
    time.sleep(2)  # A live preview never holds still, so there is nothing to wait for.
    picture = program.screenshot()
    box = box or Box(5, 5, picture.width - 10, picture.height - 10)
    picture.crop(box).save(SOURCE_DIR / "docs/images" / f"{name}.png")


def show_editor():
    with Inspecting(SOURCE_DIR / "data/games/incursion.sortie.json") as editor:
        editor.resize(1410, 962)
        canvas = editor.box("Canvas")
        editor.drag(canvas.at(0.5, 1), (canvas.centre[0], 680))
        editor.key("ctrl+Next", "F7")
        editor.find(VERDICT)
        editor.command("Park the Ship")
        scrub(editor, 11)
        editor.key("f")
        editor.click(editor.box("Canvas").at(0.5, 0.568))
        editor.find("6 × midge")
        save_picture(editor, "editor")


def show_player():
    with Program(built("SORTIE_PLAYER")) as player:
        save_picture(player, "player")


def show_tutorial():
    with tempfile.TemporaryDirectory() as folder:
        waves = follow_tutorial(Path(folder, "first.sortie.json"))["levels"][0]["waves"]
    (drones,), (gunships,), (boss,) = (wave["spawns"] for wave in waves)
    assert (drones["count"], drones["gap"], drones["mirror"]) == (6, 0.4, "x"), drones
    assert drones["motion"] == {"kind": "path", "path": "Path 1", "speed": 160}, drones
    assert gunships["count"] == 3 and gunships["at"][1] < 0, gunships
    assert (waves[2]["after"], waves[2]["start"]) == ("Wave 2", 1), waves[2]
    assert boss == {"type": "Warden", "at": [400, 130]}, boss


if __name__ == "__main__":
    scenes = {"editor": show_editor, "player": show_player, "tutorial": show_tutorial}
    for scene in sys.argv[1:] or scenes:
        scenes[scene]()
