"""The welcome page, the library, the outline and the rest of the real editor's window."""

import json
import re
import unittest

from designer import EditorCase
from harness import SOURCE_DIR

GAME = {
    "types": {"ship": {"role": "player"}, "mine": {"role": "enemy"}},
    "levels": [{
        "field": {"width": 400, "height": 400},
        "waves": [
            {"name": "Early", "spawns": [{"name": "Left", "type": "mine", "at": [100, 100]},
                                         {"name": "Right", "type": "mine", "at": [300, 100]}]},
            {"name": "Late", "start": 5},
        ],
    }],
}


class PanelTest(EditorCase):
    def test_an_example_opens_as_a_copy_and_is_then_recent(self):
        path = self.folder / "mine.sortie.json"
        editor = self.editor(welcome=True, leaky=True, home=self.folder)
        editor.click("Phalanx")
        editor.find("Not saved yet")
        editor.enter("Title", "My own")
        editor.save(path)
        self.assertEqual(json.loads(self.sortie("check", "--json", path))["problems"], [])
        editor.close()
        editor = self.editor(welcome=True, home=self.folder)
        editor.click("My own")
        editor.find("mine.sortie.json")

    def test_types_are_added_renamed_copied_and_deleted(self):
        path = self.write(GAME)
        editor = self.editor(path, leaky=True)
        editor.key("ctrl+t")
        editor.search("gunship")
        editor.find("Spark", "push button")
        editor.command("another game", back=False)
        editor.choose_file(SOURCE_DIR / "data/games/bloom.sortie.json")
        editor.search("moth")
        editor.click(editor.find("mine", "push button"), button=3)
        editor.press("Rename…", "menu item")
        editor.find("New name")
        editor.type("rock")
        editor.key("Return")
        editor.find("rock", "push button")
        editor.key("ctrl+d")
        editor.find("rock 2", "push button")
        game = editor.save(path)
        self.assertLessEqual({"Gunship", "Spark", "moth", "rock", "rock 2"}, set(game["types"]))
        self.assertEqual(game["levels"][0]["waves"][0]["spawns"][0]["type"], "rock")
        editor.click(editor.find("rock", "push button"))
        editor.command("delete type", back=False)
        editor.find(re.compile("Level 1, Early: 2 spawns"))
        editor.answer("“rock” Is in Use", "Delete")
        self.assertNotIn("spawns", editor.save(path)["levels"][0]["waves"][0])

    def test_the_outline_rearranges_hides_and_locks(self):
        path = self.write(GAME)
        editor = self.editor(path)
        editor.click("Outline")
        outline = editor.find("Contents")

        def row(name):
            return editor.box(editor.find(name, "label", outline)).centre

        editor.drag(row("Left"), row("Late"), steps=8, rest=0.3)
        editor.wait(lambda: row("Left")[1] > row("Late")[1], "the spawn to change its wave")
        editor.click(row("Late"))
        editor.key("alt+Up")
        editor.wait(lambda: row("Late")[1] < row("Early")[1], "the wave to move up")
        editor.key("ctrl+h")
        editor.find("Show Late")
        editor.key("ctrl+h")
        editor.wait_gone("Show Late")
        editor.move(row("Early"))
        editor.click("Lock Early")
        editor.find("Unlock Early")
        editor.key("alt+3", "ctrl+a", "Down")
        waves = editor.save(path)["levels"][0]["waves"]
        self.assertEqual([(wave["name"], wave["spawns"][0]["at"]) for wave in waves],
                         [("Late", [100, 101]), ("Early", [300, 100])])

    def test_levels_style_and_panels_by_command_and_remembered(self):
        path = self.write(GAME)
        editor = self.editor(path, home=self.folder)
        editor.command("duplicate level")
        editor.enter("Name", "Second")
        editor.command("level earlier")
        self.assertEqual([level.get("name") for level in editor.save(path)["levels"]],
                         ["Second", None])
        editor.click("Level")
        editor.press("Level 2", "menu item")
        editor.wait_gone("Add Level")
        editor.command("light")
        editor.resize(1280, 720)
        canvas = editor.box("Canvas")
        editor.drag(canvas.at(1, 0.5), (canvas.x + canvas.width - 60, canvas.centre[1]))
        editor.wait(lambda: editor.box("Canvas").width < canvas.width, "a wider inspector")
        before = editor.box("Canvas")
        editor.close()
        editor = self.editor(path, home=self.folder)
        editor.wait(lambda: editor.box("Canvas") == before, "the same layout")
        self.assertGreater(min(editor.screenshot().pixel((400, 12))), 200)

    def test_a_second_file_gets_a_window_of_its_own(self):
        editor = self.editor(self.write(GAME), leaky=True)
        editor.key("ctrl+o")
        editor.choose_file(self.write({**GAME, "title": "Other"}, "other.sortie.json"))
        editor.find("other.sortie.json")
        editor.find("test.sortie.json")
        editor.wait(editor.other_window, "the second window")
        editor.key("ctrl+w")
        editor.wait_gone("other.sortie.json")


if __name__ == "__main__":
    unittest.main()
