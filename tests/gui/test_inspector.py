"""Designs types in the real editor's inspector."""

import json
import os
import subprocess
import unittest

from designer import EditorCase, Inspecting
from harness import Picture, built, desktop

GAME = {
    "types": {"rock": {"role": "enemy", "motion": {"kind": "straight", "speed": 60}}},
    "levels": [{
        "field": {"width": 400, "height": 400},
        "actors": [{"type": "rock", "at": [100, 100]}, {"type": "rock", "at": [300, 100]}],
    }],
}


class InspectorTest(EditorCase):
    def editor(self, *arguments, **options):
        editor = self.enterContext(Inspecting(*arguments, **options))
        editor.resize(1440, 1190)
        return editor

    def test_the_forms(self):
        desktop()
        subprocess.run([built("SORTIE_FORMS")], check=True, env={**os.environ, "GTK_A11Y": "none"})

    def test_builds_a_boss_with_two_phases_from_nothing(self):
        path = self.folder / "boss.sortie.json"
        editor = self.editor(leaky=True)
        editor.measure(800, 600)
        editor.place("Mine", (400, 100))
        editor.click("Live preview")
        editor.fill("Name", "Queen")
        editor.fill("Health", "30")
        editor.click(editor.reach("Boss", "check box").centre)
        editor.tap("Add Weapon")
        editor.fill("Every", "0,5")
        editor.tap("Add Phase")
        editor.fill("At age", "2")
        editor.click(editor.find("Queen 2", "push button"))
        editor.key("Escape")
        editor.fill("Name", "Fury")
        editor.fill("Count", "8")
        editor.fill("Spread", "45")
        types = editor.save(path)["types"]
        self.assertEqual(types["Queen"]["become"], {"type": "Fury", "age": 2, "health": 15})
        self.assertTrue(types["Queen"]["boss"] and types["Fury"]["boss"])

        def actors(seconds):
            state = json.loads(self.sortie("run", path, "--seconds", seconds, "--json"))
            return {actor["id"]: actor["type"] for actor in state["actors"]}

        shot = types["Queen"]["weapons"][0]["fires"]
        self.assertEqual(list(actors("0.6").values()), ["Queen", shot])
        before, after = actors("2.45"), actors("2.55")
        self.assertEqual(before[min(before)], "Fury")
        self.assertEqual([after[id] for id in after.keys() - before], [shot] * 8)

    def test_scrubbing_an_inherited_value_overrides_it_in_one_step(self):
        path = self.write(GAME)
        original = path.read_bytes()
        editor = self.editor(path)
        editor.measure(400, 400)
        editor.click(editor.at(100, 100))
        arena = editor.box("Arena")
        first = editor.screenshot().crop(arena)
        editor.wait(lambda: editor.screenshot().crop(arena) != first, "the arena to run")
        editor.find("Shared by 2 spawns", within=editor.inspector)
        x, y = editor.reach("Speed", "label").at(0.1, 0.5)
        editor.drag((x, y), (x + 61, y))
        editor.tap("Make Variant")
        game = editor.save(path)
        self.assertEqual(game["levels"][0]["actors"], [
            {"type": "rock 2", "at": [100, 100], "motion": {"kind": "straight", "speed": 80}},
            {"type": "rock", "at": [300, 100]}])
        self.assertEqual(game["types"]["rock"], GAME["types"]["rock"])
        editor.key("ctrl+z", "ctrl+z")
        editor.save(path)
        self.assertEqual(path.read_bytes(), original)

    def test_in_german_a_comma_and_a_point_both_save_as_in_english(self):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"],
                       check=True)
        level = {**GAME["levels"][0], "field": {"width": 80.5, "height": 90.5}}
        in_english = self.write({**GAME, "levels": [level]}, "english.sortie.json")
        path = self.write(GAME)
        editor = self.editor(path, env={"LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8"})
        editor.inspector = editor.find("Inspektor")
        editor.fill("Breite", "80,5")
        editor.fill("Höhe", "90.5")
        height = editor.find("Höhe", "text", within=editor.inspector)
        for keys, shown in ("ctrl+z", "400 px"), ("ctrl+shift+z", "90,5 px"):
            editor.key(keys)
            editor.wait(lambda: height.text() == shown, shown)
        editor.save(path)
        self.assertEqual(path.read_bytes(), in_english.read_bytes())

    def test_picks_frames_on_a_sheet_and_makes_a_sound(self):
        path = self.write(GAME, "Уровни/game.sortie.json")
        Picture(128, 64, b"\xff\x80\x00" * 128 * 64).save(self.folder / "sheet.png")
        editor = self.editor(path, leaky=True)
        editor.click(editor.find("rock", "push button"))
        editor.tap("Look")
        editor.tap("Choose Image")
        editor.choose_file(self.folder / "sheet.png")
        sheet = editor.reach("Sheet")
        editor.drag(sheet.at(0.01, 0.01), sheet.at(0.255, 0.5))
        editor.click(sheet.at(0.4, 0.75))
        editor.tap("Sounds")
        editor.choose("Hit", 2)
        editor.tap("Randomize")
        game = editor.save(path)
        self.assertEqual(game["types"]["rock"]["look"],
                         {"image": "../sheet.png", "frame": [32, 32], "frames": 6})
        self.assertEqual(game["types"]["rock"]["sounds"], {"hit": "Laser"})
        self.assertIn("pitch", game["sounds"]["Laser"])


if __name__ == "__main__":
    unittest.main()
