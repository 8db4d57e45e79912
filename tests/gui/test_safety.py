"""Kills the real editor, changes its file behind its back, and exports and imports."""

import json
import re
import signal
import unittest

from designer import Editor, EditorCase
from harness import Picture, wait_for

SPRITE = "#ff00ff"
GAME = {
    "title": "Cats & <Dogs>",
    "types": {"ship": {"role": "player", "look": {"image": "ship.png", "glow": 0}}},
    "levels": [{"field": {"width": 400, "height": 300},
                "actors": [{"type": "ship", "at": [200, 150]}]}],
}
MAP = """<map version="1.10" orientation="orthogonal" width="20" height="15" tilewidth="20"
  tileheight="20"><objectgroup id="1" name="Raid">
  <object id="1" type="foe" x="100" y="60"><point/>
    <properties><property name="species" value="wasp"/></properties></object>
  <object id="2" name="Sign" x="10" y="10" width="50" height="20"><text>Hello</text></object>
</objectgroup></map>"""


class SafetyTest(EditorCase):
    def setUp(self):
        super().setUp()
        self.home = self.folder / "Уровни/敵 é"
        self.home.mkdir(parents=True)
        Picture(24, 24, bytes.fromhex(SPRITE[1:]) * 24 * 24).save(self.home / "ship.png")
        self.path = self.write(GAME, self.home / "game.sortie.json")

    def drafts(self):
        return list(self.home.glob(".local/share/sortie/drafts/*/game.sortie.json"))

    def test_work_comes_back_after_a_kill_and_after_a_logout(self):
        original = self.path.read_bytes()
        editor = Editor(self.path, home=self.home)
        self.addCleanup(editor.kill)
        editor.key("ctrl+a", "Right")
        editor.wait(self.drafts, "the draft")
        editor.kill()

        editor = Editor(home=self.home, welcome=True)
        self.addCleanup(editor.kill)
        editor.answer("Recover Unsaved Work?", "Recover")
        editor.wait_title("• Cats & <Dogs>")
        editor.wait_color(SPRITE)
        editor.enter("Width", "500", commit=False)
        width = editor.find("Width", "text")
        editor.wait(lambda: width.text() == "500", "the typing")
        editor.process.terminate()
        editor.wait_exit(-signal.SIGTERM)
        self.assertEqual(self.path.read_bytes(), original)

        editor = self.editor(self.path, home=self.home)
        editor.answer("Recover Unsaved Work?", "Not Now")
        editor.command("Recover Unsaved", back=False)
        editor.answer("Recover Unsaved Work?", "Recover")
        level = editor.save(self.path)["levels"][0]
        self.assertEqual((level["actors"][0]["at"], level["field"]["width"]), ([201, 150], 500))
        wait_for(lambda: not self.drafts(), "the draft to go")

    def test_a_change_outside_reloads_or_asks_and_is_kept_when_replaced(self):
        editor = self.editor(self.path, home=self.home)
        self.path.write_text(json.dumps({"sortie": 1, **GAME, "title": "Second"}))
        editor.wait_title("Second")
        editor.key("ctrl+a", "Right")
        editor.wait_title("•")
        theirs = "// Theirs.\n" + json.dumps({"sortie": 1, **GAME, "title": "Third"})
        self.path.write_text(theirs)
        editor.answer(re.compile(".* Has Changed"), "Keep Editing")
        editor.key("ctrl+s")
        editor.answer(re.compile("Replace .*"), "Replace")
        editor.wait(lambda: "Second" in self.path.read_text(), "the save")

        editor.click("Main menu")
        editor.press("Export", "menu item")
        editor.find("The View as PDF…")
        editor.key("Escape")
        editor.wait_gone("The View as PDF…")
        editor.key("Right")
        editor.wait_title("•")
        editor.click("Main menu")
        editor.press("Earlier Versions", "menu item")
        editor.press(re.compile(".*, edited outside"), "menu item")
        editor.wait_title("• Third")
        editor.key("ctrl+s")
        editor.wait(lambda: self.path.read_text() == theirs, "the file as it was")
        editor.key("ctrl+z", "ctrl+q")
        editor.press("Discard")
        editor.wait_exit()
        self.assertEqual(self.drafts(), [])

    def test_a_failed_save_offers_another_place_and_exports_work_from_there(self):
        editor = self.editor(self.path, leaky=True)
        editor.key("ctrl+a", "Right")
        self.path.unlink()
        self.path.mkdir()
        editor.key("ctrl+s")
        editor.press("Save As…", within=editor.find(re.compile("Cannot Save")))
        editor.find("Save the Game")
        editor.choose_file(self.folder / "moved.json", saving=True)
        editor.find("moved.sortie.json")
        self.assertEqual(self.sortie("check", self.folder / "moved.sortie.json").count("png"), 0)

        editor.key("ctrl+shift+e")
        editor.choose_file(self.folder / "packed", saving=True)
        editor.wait((self.folder / "packed.sortie.json").exists, "the packed game")
        self.assertIn("data:image/png", (self.folder / "packed.sortie.json").read_text())
        editor.command("Export the View as PNG", back=False)
        editor.choose_file(self.folder / "view", saving=True)
        editor.wait((self.folder / "view.png").exists, "the picture")
        self.sortie("render", self.folder / "packed.sortie.json", "--at", "0",
                    "-o", self.folder / "same.png")
        self.assertEqual((self.folder / "view.png").read_bytes(),
                         (self.folder / "same.png").read_bytes())

        editor.key("ctrl+plus")
        editor.command("Export the View as SVG", back=False)
        editor.choose_file(self.folder / "zoomed", saving=True)
        editor.wait((self.folder / "zoomed.svg").exists, "the drawing")
        canvas = editor.box("Canvas")
        self.assertIn(f'viewBox="0 0 {canvas.width} {canvas.height}"',
                      (self.folder / "zoomed.svg").read_text())

    def test_an_export_asks_before_it_takes_a_file_from_outside(self):
        ship = {"role": "player", "look": {"image": "../ship.png"}}
        path = self.write({**GAME, "types": {"ship": ship}}, self.home / "inner/game.sortie.json")
        editor = self.editor(path, leaky=True)
        editor.key("ctrl+shift+e")
        editor.find(re.compile(re.escape(str(self.home)) + "\n"))
        editor.press("Include", within=editor.find("Include Files from Other Folders?"))
        editor.find("Export One File to Share")
        editor.choose_file(self.folder / "packed", saving=True)
        editor.wait((self.folder / "packed.sortie.json").exists, "the packed game")

    def test_a_tiled_map_becomes_an_untitled_game_with_types_named_as_chosen(self):
        (self.folder / "raid.tmx").write_text(MAP)
        editor = self.editor(self.folder / "raid.tmx")
        editor.find(re.compile("• text .* left out"))
        editor.wait(lambda: not editor.is_editor(editor._active_window()), "the dialog")
        editor.key("alt+n")
        editor.find("The property “species”")
        editor.key("Down", "Return")
        editor.find(re.compile("It becomes.*wasp"))
        editor.answer(re.compile("Import “"), "Import")
        editor.wait_title("•")
        editor.find("Not saved yet")
        editor.find("wasp", "push button")


if __name__ == "__main__":
    unittest.main()
