"""Scrubs, retimes, plays and playtests in the real editor."""

import os
import re
import signal
import unittest

from designer import EditorCase
from harness import Picture, xdotool

SHIP, DRONE = "#00ff00", "#ff00ff"
NAMES, RULER, ROW = 200, 22, 26


def square(color):
    corners = [[-10, -10], [10, -10], [10, 10], [-10, 10]]
    return {"shapes": [{"points": corners, "closed": True, "fill": color}], "glow": 0}


GAME = {
    "title": "Slow fall",
    "types": {
        "ship": {"role": "player", "look": square(SHIP), "motion": {"kind": "slide", "speed": 300},
                 "weapons": [{"fires": "bolt", "every": 0.3}]},
        "bolt": {"role": "shot", "motion": {"kind": "straight", "speed": 600}},
        "drone": {"role": "enemy", "look": square(DRONE),
                  "motion": {"kind": "straight", "speed": 2}},
    },
    "levels": [{
        "field": {"width": 400, "height": 400},
        "actors": [{"type": "ship", "at": [200, 350]}],
        "waves": [{"name": "Fall", "start": 20,
                   "spawns": [{"type": "drone", "at": [300, 100], "count": 2, "gap": 4}]}],
    }],
}


class TimelineTest(EditorCase):
    def open(self, **options):
        self.path = self.write(GAME)
        editor = self.editor(self.path, **options)
        editor.measure(400, 400)
        editor.find("/ 0:37")
        return editor

    def moment(self, editor, seconds, row=None):
        """The point of the chart, while that shows all 37 seconds."""
        chart = editor.box("Waves")
        y = RULER // 2 if row is None else RULER + ROW * row + ROW // 2
        return (chart.x + NAMES + round((chart.width - NAMES - 10) * seconds / 37), chart.y + y)

    def playhead(self, editor):
        minutes, seconds = editor.find(re.compile(r"\d:\d\d\.\d\d")).name.split(":")
        return 60 * int(minutes) + float(seconds)

    def expect(self, editor, color, x, y):
        """The lowest thing of that colour on the canvas."""
        def there():
            canvas = editor.box("Canvas")
            box = editor.screenshot().crop(canvas).locate(color)
            corner = editor.at(x + 10, y + 10)
            return box and abs(canvas.x + box.x + box.width - corner[0]) < 3 and abs(
                canvas.y + box.y + box.height - corner[1]) < 3

        editor.wait(there, f"{color} at {x}, {y}")

    def test_scrubs_retimes_plays_from_there_and_returns(self):
        editor = self.open()
        original = self.path.read_bytes()
        editor.drag(self.moment(editor, 5), self.moment(editor, 30))
        self.expect(editor, DRONE, 300, 120)
        editor.drag(self.moment(editor, 22, row=0), self.moment(editor, 7, row=0))
        self.expect(editor, DRONE, 300, 150)

        editor.key("F5")
        editor.wait(lambda: editor.screenshot().locate(DRONE).x > 700, "the drones, in mid-flight")
        with editor.holding("Left"):
            editor.wait(lambda: editor.screenshot().locate(SHIP).x < 300, "the ship to fly")
        editor.key("Escape")
        editor.find("Ship: my last run")
        self.assertGreater(self.playhead(editor), 30.3)
        editor.wait(lambda: editor.screenshot().locate(SHIP).x < editor.at(20, 0)[0], "my run")
        editor.key("Home")
        self.expect(editor, SHIP, 200, 350)
        self.assertEqual(self.path.read_bytes(), original)
        self.assertEqual(editor.save(self.path)["levels"][0]["waves"][0]["start"], 5)

    def test_stretches_duplicates_mutes_and_loops(self):
        editor = self.open()
        x, y = self.moment(editor, 24, row=0)
        editor.drag((x + 2, y), self.moment(editor, 26.05, row=0))
        editor.key("ctrl+d", "shift+Right")
        waves = editor.save(self.path)["levels"][0]["waves"]
        self.assertEqual([(wave["start"], wave["spawns"][0]["gap"]) for wave in waves],
                         [(20, 6), (28.1, 6)])
        editor.key("End")
        editor.find("5 actors")
        editor.key("alt+m")
        editor.find("3 actors")
        editor.key("Home", "Up", "alt+l", "k")
        editor.wait(lambda: 20 < self.playhead(editor) < 30, "the loop to run")

    def test_the_bot_plays_and_then_flies_the_preview(self):
        editor = self.open()
        editor.click("Playtest")
        editor.find(re.compile(r"Bot wins in 0:2\d · 8 of 8"))
        editor.find("Ship: the bot")
        editor.find(re.compile(r".*this run wins at 0:2\d"))

    def test_the_run_is_surveyed_again_when_art_changes(self):
        art = self.folder / "drone.png"
        Picture(20, 20, b"\xff\x00\x00" * 400).save(art)
        drone = {**GAME["types"]["drone"], "look": {"image": art.name}}
        editor = self.editor(self.write({**GAME, "types": {**GAME["types"], "drone": drone}}))
        editor.key("F7")
        editor.find(re.compile(r".*this run wins"))
        Picture(20, 20, bytes.fromhex(DRONE[1:]) * 400).save(art)
        editor.wait_color(DRONE)
        editor.key("alt+3", "Next")
        editor.find("0:01.00")
        editor.find(re.compile(r".*this run wins"))

    def test_opens_the_unsaved_game_in_the_player(self):
        editor = self.open(leaky=True)
        editor.enter("Title", "Not yet saved")
        editor.key("ctrl+F5")
        window = editor.wait(
            lambda: xdotool("search", "--onlyvisible", "--name", "^Not yet saved$", check=False),
            "the player")
        os.kill(int(xdotool("getwindowpid", window)), signal.SIGTERM)
        self.assertNotIn("Not yet saved", self.path.read_text())


if __name__ == "__main__":
    unittest.main()
