"""Draws, saves and plays levels in the real editor."""

import json
import re
import unittest

from designer import EditorCase

SHIP = "#00ff00"
SQUARE = {"points": [[-12, -12], [12, -12], [12, 12], [-12, 12]], "closed": True, "fill": SHIP}
GAME = {
    "title": "Cats & <Dogs>",
    "types": {
        "ship": {"role": "player", "motion": {"kind": "slide", "speed": 300},
                 "look": {"shapes": [SQUARE], "glow": 0}},
        "mine": {"role": "enemy"},
    },
    "levels": [{
        "field": {"width": 400, "height": 400},
        "walls": [{"points": [[10, 20], [30, 40]]}],
        "actors": [{"type": "ship", "at": [200, 350]}],
        "waves": [{"name": "Late", "start": 30, "spawns": [{"type": "mine", "at": [100.5, 100]}]}],
    }],
}


class EditorTest(EditorCase):
    def test_draws_a_level_from_nothing_and_plays_it_in_both_windows(self):
        path = self.folder / "first.sortie.json"
        editor = self.editor(leaky=True)
        editor.measure(800, 600)
        editor.place("Ship", (400, 550))
        editor.place("Mine", (100, 100), (700, 100))
        editor.click("Add Wave")
        editor.enter("Start", "2,5")
        editor.place("Drone", (200, 50))
        editor.draw("Wall", (300, 300), (500, 300))
        level = editor.save(path)["levels"][0]
        self.assertEqual(level["actors"], [{"type": "Ship", "at": [400, 550]}])
        self.assertEqual(level["walls"], [{"points": [[300, 300], [500, 300]]}])
        self.assertEqual(level["waves"][0]["spawns"],
                         [{"type": "Mine", "at": [100, 100]}, {"type": "Mine", "at": [700, 100]}])
        self.assertEqual(level["waves"][1]["start"], 2.5)
        self.assertEqual(level["waves"][2]["spawns"], [{"type": "Drone", "at": [200, 50]}])
        self.assertEqual(self.sortie("check", path), "")

        editor.key("F5")
        self.fly_left(editor, "#5ce1ff")
        editor.key("Escape")
        editor.close()
        player = self.player(path)
        player.press("Play")
        self.fly_left(player, "#5ce1ff")

    def fly_left(self, program, color):
        def ship():
            """Below the lives that the HUD shows in its colour."""
            picture = program.screenshot()
            lower = picture.crop(program.geometry()._replace(
                x=0, y=picture.height * 3 // 4, height=picture.height // 5))
            return lower.locate(color)

        start = program.wait(ship, "the ship")
        with program.holding("Left"):
            program.wait(lambda: (ship() or start).x < start.x - 200, "the ship to fly")

    def test_select_all_an_arrow_and_save_move_everything(self):
        path = self.write(GAME, "Уровни/敵 é/game.sortie.json")
        editor = self.editor(path)
        editor.wait_title("Cats & <Dogs>")
        editor.key("ctrl+a", "Right")
        level = editor.save(path)["levels"][0]
        self.assertEqual(level["actors"][0]["at"], [201, 350])
        self.assertEqual(level["waves"][0]["spawns"][0]["at"], [101.5, 100])
        self.assertEqual(level["walls"][0]["points"], [[11, 20], [31, 40]])

    def test_drags_deletes_and_undoes_to_the_same_bytes(self):
        path = self.write(GAME)
        original = path.read_bytes()
        editor = self.editor(path)
        editor.measure(400, 400)
        editor.drag(editor.at(100, 100), editor.at(250, 60))
        editor.click(editor.at(200, 350))
        editor.key("Delete")
        level = editor.save(path)["levels"][0]
        self.assertEqual(level["waves"][0]["spawns"][0]["at"], [250, 60])
        self.assertNotIn("actors", level)
        editor.key("ctrl+z", "ctrl+z")
        editor.save(path)
        self.assertEqual(path.read_bytes(), original)

    def test_typed_text_is_saved_and_play_saves_nothing(self):
        path = self.write(GAME)
        editor = self.editor(path)
        editor.enter("Width", "800", commit=False)
        editor.key("F5")
        editor.find("Back to Editing")
        editor.key("Escape")
        editor.wait_title("•")
        self.assertEqual(json.loads(path.read_text())["levels"][0]["field"]["width"], 400)
        editor.enter("Height", "500", commit=False)
        self.assertEqual(editor.save(path)["levels"][0]["field"], {"width": 800, "height": 500})

    def test_closing_with_changes_asks(self):
        path = self.write(GAME)
        editor = self.editor(path)
        editor.key("ctrl+a", "Down", "alt+F4")
        editor.press("Save", within=editor.find("Save Changes?"))
        editor.wait_exit()
        self.assertEqual(json.loads(path.read_text())["levels"][0]["actors"][0]["at"], [200, 351])

    def test_a_bad_file_is_explained(self):
        path = self.folder / "bad.sortie.json"
        path.write_text('{"sortie": 1,\n  "levels": [}')
        editor = self.editor(path)
        editor.find(re.compile(r"bad\.sortie\.json:2:14: "))
        editor.answer(re.compile("Cannot Open"), "Close")

    def test_a_broken_name_opens_and_stops_only_play(self):
        broken = json.loads(json.dumps(GAME).replace('"type": "mine"', '"type": "mien"'))
        editor = self.editor(self.write(broken))
        editor.find("1 problem")
        editor.key("F5")
        editor.find(re.compile(r'there is no type "mien"'))
        editor.key("Escape")


if __name__ == "__main__":
    unittest.main()
