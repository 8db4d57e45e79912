"""What the player remembers from one start to the next."""

import json
import re
import unittest

from arcade import MINE, SHIP, PlayerCase, level

LEVELS = level(ship=[200, 350], mine=[200, 100]), level(ship=[200, 350], mine=[12, 100])


class MemoryTest(PlayerCase):
    def test_a_score_its_replay_and_progress_outlast_a_restart_and_a_move(self):
        path = self.write(*LEVELS)
        player = self.play(path)
        with player.holding("z"):
            self.expect(player, MINE, (12, 100))
            with player.holding("Left"):
                player.find("New Best Score")
        player.type("<Pim&>")
        player.key("Return")
        player.find("Victory")
        player.close()

        player = self.player(path, home=player.home, leaky=True)
        player.press("High Scores")
        player.press("Save Best…")
        saved = self.folder / "run.replay.json"
        player.choose_file(saved, saving=True)
        player.wait(saved.exists, "the replay's file")
        player.close()
        state = json.loads(self.sortie("run", path, "--input", saved, "--level", "2", "--json",
                                       "--seconds", "600"))
        self.assertEqual((state["status"], state["score"]), ("won", 200))

        path.unlink()
        moved = self.write(*LEVELS, title="Renamed").rename(self.folder / "moved.sortie.json")
        player = self.player(moved, home=player.home)
        player.find("Best 200 · <Pim&>")
        player.press("Choose Level")
        player.press("Level 2")
        self.expect(player, MINE, (12, 100))
        player.key("alt+Left")
        player.find("Renamed", "label")
        player.find("Best 200")
        player.close()

        player = self.player(saved, home=player.home)
        player.find("End of Replay")
        player.find("Score: 200")
        player.close()

        moved.unlink()
        player = self.player(saved, home=player.home)
        player.find(re.compile('run.replay.json: this replay was made for a version of "Cats'))

    def test_closing_in_the_middle_of_a_run_keeps_its_score(self):
        path = self.write(*LEVELS)
        player = self.play(path)
        with player.holding("z"):
            self.expect(player, MINE, (12, 100))
        player.close()
        player = self.player(path, home=player.home)
        player.find("Best 100 · Player")
        player.press("High Scores")
        player.press("Watch Last")
        player.find("End of Replay")
        player.find("Score: 100")

    def test_keys_and_volumes_are_kept_and_a_damaged_store_is_set_aside(self):
        store = self.folder / ".config/sortie/settings.ini"
        store.parent.mkdir(parents=True)
        store.write_text("\0\0\0")
        path = self.write(level(ship=[200, 350]))
        player = self.player(path, home=self.folder)
        player.find(re.compile(r".*settings\.ini\.damaged: this was damaged"))
        player.press("Settings")
        player.set_value("Music", 20, "slider")
        player.press("A")
        player.find("Press a key")
        player.key("Control_L")  # which is kept for shortcuts
        player.key("j")
        player.find("J")
        player.key("m")
        player.find("Muted")
        player.close()
        self.assertEqual(store.with_suffix(".ini.damaged").read_text(), "\0\0\0")

        player = self.play(path, home=self.folder)
        player.find("Muted")
        with player.holding("j"):
            self.expect(player, SHIP, (12, 350))
        player.key("p")
        player.press("Settings")
        self.assertEqual(player.value("Music", "slider"), 20)


if __name__ == "__main__":
    unittest.main()
