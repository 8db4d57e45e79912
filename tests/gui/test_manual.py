"""Reads the manual in the editor, and follows its tutorial."""

import unittest

from designer import EditorCase
from pictures import follow_tutorial


class ManualTest(EditorCase):
    def test_f1_searches_follows_a_link_and_goes_back(self):
        editor = self.editor(welcome=True)
        editor.key("F1")
        editor.wait(editor.other_window, "the manual")
        window = editor.find("Sortie Help")
        editor.find("1. Place the ship", within=window)
        editor.key("ctrl+f")
        editor.type("calibrated")
        editor.key("Return")
        editor.find("Can it be won?", within=window)
        editor.key("Tab", "Return")  # the page's first link
        editor.find("Replays", within=window)
        editor.key("alt+Left", "alt+Left")
        editor.find("1. Place the ship", within=window)

    def test_the_tutorial_makes_the_level_that_it_promises(self):
        game = follow_tutorial(self.folder / "first.sortie.json")
        waves = game["levels"][0]["waves"]
        (drones,), (gunships,), (boss,) = (wave["spawns"] for wave in waves)
        self.assertEqual((drones["count"], drones["gap"], drones["mirror"]), (6, 0.4, "x"))
        self.assertEqual(drones["motion"], {"kind": "path", "path": "Path 1", "speed": 160})
        self.assertEqual(gunships["count"], 3)
        self.assertLess(gunships["at"][1], 0)
        self.assertEqual((waves[2]["after"], waves[2]["start"]), ("Wave 2", 1))
        self.assertEqual(boss, {"type": "Warden", "at": [400, 130]})


if __name__ == "__main__":
    unittest.main()
