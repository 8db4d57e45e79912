"""The programs under SORTIE_PREFIX find all that they need. .ci/run deletes their sources first."""

import json
import os
import unittest
from pathlib import Path

from harness import SOURCE_DIR, Case

PREFIX = Path(os.environ["SORTIE_PREFIX"])


def titles(part):
    return [json.loads(path.read_bytes())["title"]
            for path in sorted(SOURCE_DIR.glob(f"data/{part}/*.sortie.json"))]


def wait_for_all(program, names):
    for name in names:
        program.find(name)


class Installed(Case):
    def launch(self, name):
        return self.start(PREFIX / "bin" / name, cwd=self.folder,
                          env={"XDG_DATA_DIRS": f"{PREFIX}/share:/usr/share"})

    def test_the_player_shows_its_games_and_opens_one(self):
        player = self.launch("sortie-player")
        wait_for_all(player, titles("games"))
        player.click(titles("games")[0])
        player.wait_title(titles("games")[0])

    def test_the_editor_shows_its_starters_and_games_and_opens_one(self):
        editor = self.launch("sortie-editor")
        wait_for_all(editor, titles("starters") + titles("games"))
        editor.click(titles("starters")[0])
        editor.wait_title(titles("starters")[0])

    def test_the_games_have_their_images_and_sounds(self):
        os.environ["SORTIE_CLI"] = str(PREFIX / "bin/sortie")
        for game in PREFIX.glob("share/sortie/*/*.sortie.json"):
            self.assertEqual(json.loads(self.sortie("check", "--json", game)), {"problems": []})

    def test_the_desktop_has_its_files(self):
        for pattern, count in {"applications/org.sortie.*.desktop": 2, "metainfo/org.sortie.*": 2,
                               "icons/hicolor/*/*/*sortie*.svg": 5, "man/man1/sortie*": 3,
                               "bash-completion/completions/sortie*": 3,
                               "mime/application/x-sortie+json.xml": 1,
                               "thumbnailers/sortie.thumbnailer": 1,
                               "sortie/sortie.schema.json": 1,
                               "sortie/manual/README.md": 1}.items():
            self.assertEqual(len(list(PREFIX.glob("share/" + pattern))), count, pattern)


if __name__ == "__main__":
    unittest.main()
