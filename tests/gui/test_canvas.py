"""Builds small games on the canvas with pointer and keys, and runs them."""

import json
import math
import unittest

from designer import Editor, EditorCase

SQUARE = {"points": [[-10, -10], [10, -10], [10, 10], [-10, 10]], "closed": True}
GAME = {
    "types": {"mine": {"role": "enemy", "weapons": [{"fires": "dart"}],
                       "look": {"shapes": [{**SQUARE, "fill": "#00ff00"}], "glow": 0}},
              "dart": {"role": "shot"}},
    "levels": [{"field": {"width": 400, "height": 400},
                "actors": [{"type": "mine", "at": [100, 100]}]}],
}
MARCHER = "Marcher"
REACH = 13  # half the size of its look


class Drawer(Editor):
    def pull(self, point, offset, by):
        """Drags the handle that lies `offset` screen pixels from a point of the field."""
        x, y = self.at(*point)
        to_x, to_y = self.at(point[0] + by[0], point[1] + by[1])
        self.drag((x + offset[0], y + offset[1]), (to_x + offset[0], to_y + offset[1]))


class CanvasTest(EditorCase):
    def editor(self, *arguments, **options):
        return self.enterContext(Drawer(*arguments, **options))

    def states(self, path, seconds, name):
        """The places of that type's actors, for each quarter of a second."""
        lines = self.sortie("run", path, "--seconds", str(seconds), "--every", "15", "--json")
        return [[(actor["x"], actor["y"]) for actor in json.loads(line)["actors"]
                 if actor["type"] == name] for line in lines.splitlines()]

    def test_builds_a_marching_formation(self):
        path = self.folder / "march.sortie.json"
        editor = self.editor(leaky=True)
        editor.measure(800, 600)
        editor.place("Ship", (400, 550))
        editor.command("add from stock", back=False)
        editor.search(MARCHER)
        editor.drag(editor.box(MARCHER, "push button").centre, editor.at(300, 300),
                    editor.at(200, 100), steps=8, rest=0.3)
        editor.find("Drag to move · Drag a + for a formation · A draws a path for it")
        editor.pull((200 + REACH, 100), (16, 0), (200, 0))
        editor.pull((300, 100 + REACH), (0, 16), (0, 80))
        editor.pull((400 + REACH, 180 + REACH), (16, 16), (100, 20))
        editor.save(path)

        states = self.states(path, 2, MARCHER)
        self.assertEqual(states[0], [(200 + 60 * column, 100 + 50 * row)
                                     for row in range(3) for column in range(6)])
        strides = {(round(x - x0, 3), y - y0) for (x, y), (x0, y0) in zip(states[-1], states[0])}
        self.assertEqual(len(strides), 1)
        self.assertGreater(abs(strides.pop()[0]), 20)

    def test_builds_a_race_track_that_an_enemy_laps(self):
        path = self.folder / "race.sortie.json"
        editor = self.editor(leaky=True)
        editor.measure(800, 600)
        editor.place("Drone", (400, 300))
        editor.click("Track")
        editor.click("Ellipse")
        editor.drag(editor.at(200, 100), editor.at(600, 500))
        editor.key("Escape")
        angle = math.radians(15)
        editor.pull((400 + 150 * math.sin(angle), 300 - 150 * math.cos(angle)), (0, 0), (-3, 10))
        track = editor.save(path)["levels"][0]["tracks"]["Track 1"]
        self.assertEqual((track["width"], track["closed"]), (120, True))

        places = [state[0] for state in self.states(path, 16, "Drone")]
        for x, y in places:
            self.assertAlmostEqual(math.hypot(x - 400, y - 300), 200, delta=1)
        bearings = [math.atan2(y - 300, x - 400) for x, y in places]
        turned = sum((b - a) % math.tau for a, b in zip(bearings, bearings[1:]))
        self.assertAlmostEqual(turned, 16 * 90 / 200, delta=0.05)

    def test_pastes_into_another_process_from_the_context_menu(self):
        source = self.editor(self.write(GAME), leaky=True)
        source.measure(400, 400)
        source.click(source.at(100, 100), button=3)
        source.press("Copy", role="menu item")
        source.wait_gone("Copy", "menu item")
        path = self.write({"levels": [{"field": {"width": 400, "height": 400}}]}, "b.sortie.json")
        target = self.editor(path, env=source.desktop.apart(), leaky=True)
        target.measure(400, 400)
        target.move(target.at(300, 200))
        target.key("ctrl+v")
        target.wait_title("•")
        game = target.save(path)
        self.assertEqual(game["levels"][0]["actors"], [{"type": "mine", "at": [300, 200]}])
        self.assertEqual(list(game["types"]), ["mine", "dart"])

    def test_at_scale_two_it_fits_the_screen_and_is_sharp(self):
        editor = self.editor(self.write(GAME), env={"GDK_SCALE": "2"})
        editor.resize(1920, 1080)
        editor.key("ctrl+0")

        def square():
            box = editor.screenshot().crop(editor.box("Canvas")).locate("#00ff00")
            return box and box.width > 30 and box

        self.assertIn(editor.wait(square, "the square at its actual size").width, (39, 40))

    def test_draws_a_look_with_symmetry_and_comes_back(self):
        path = self.write(GAME)
        editor = self.editor(path)
        editor.measure(400, 400)
        editor.key("n", "e")
        editor.find("Back to Level")
        square = editor.wait(lambda: (box := editor.screenshot().crop(editor.box("Canvas"))
                                      .locate("#00ff00")) and box.width > 100 and box, "the look")
        canvas = editor.box("Canvas")
        square = square._replace(x=canvas.x + square.x, y=canvas.y + square.y)
        editor.drag(square.at(1, 0), square.at(0.7, -0.1))
        editor.click("Back to Level")
        editor.drag(editor.at(100, 100), editor.at(250, 300))
        game = editor.save(path)
        self.assertEqual(game["types"]["mine"]["look"]["shapes"][0]["points"],
                         [[-4, -12], [4, -12], [10, 10], [-10, 10]])
        self.assertEqual(game["levels"][0]["actors"][0]["at"], [250, 300])


if __name__ == "__main__":
    unittest.main()
