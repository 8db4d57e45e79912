"""The player's screens, with the keyboard and the mouse."""

import array
import json
import re
import subprocess
import time
import unittest

from arcade import MARK, MINE, SHIP, TYPES, PlayerCase, level
from harness import SOURCE_DIR, built

FOCUS = "#6fe0ff"


class PlayerTest(PlayerCase):
    def test_flies_through_two_levels_and_plays_again(self):
        player = self.play(self.write(level(ship=[200, 350], mine=[388, 100]),
                                      level(ship=[200, 350], mine=[12, 100])))
        self.assertEqual(player.title(), "Cats & <Dogs>")
        self.fly(player, "Right", 388)
        with player.holding("space"):
            self.expect(player, MINE, (12, 100))
        self.fly(player, "a", 12)
        with player.holding("z"):
            player.find("New Best Score")
        player.key("Return")
        player.find("Victory")
        player.find("Score: 200")
        player.key("space")
        self.expect(player, MINE, (388, 100))

    def test_game_over(self):
        player = self.play(self.write(level(ship=[12, 350], mine=[200, 350]), rules={"lives": 1}))
        with player.holding("Right"):
            player.find("New Best Score")
        player.press("Done")
        player.find("Game Over")
        self.wait_focus(player, "Play Again")
        # GTK 4.22 leaves a card's padding out of the places that it gives for its buttons.
        player.click(player.wait_color(FOCUS).centre)
        self.expect(player, SHIP, (12, 350))

    def test_an_endless_level_does_not_bar_the_next(self):
        endless = {**level(ship=[200, 350], mine=[388, 100]), "endless": {}}
        second = level(ship=[200, 350], mine=[12, 100])
        player = self.player(self.write(endless, second, second))
        player.press("Choose Level")
        self.assertFalse(player.find("Level 3", "push button").has_state("SENSITIVE"))
        player.key("Down", "Return")
        self.expect(player, MINE, (12, 100))

    def test_pause_and_mute(self):
        player = self.play(self.write(level(ship=[200, 350])), animated=True)
        player.key("p")
        player.find("Paused")

        def rests():
            before = player.cpu_seconds()
            time.sleep(0.5)
            return player.cpu_seconds() - before < 0.015
        player.wait(rests, "it to use no processor time")
        player.key("Left", "p")
        player.wait_gone("Paused")
        self.expect(player, SHIP, (200, 350))
        player.key("m")
        player.find("Muted")
        player.click("Mute")
        player.wait_gone("Muted")
        self.fly(player, "Left", 12)

    def test_info_pauses_and_tells_of_this_game(self):
        player = self.play(self.write(level(ship=[200, 350], mine=[12, 100]),
                                      info="<b>Run</b> & hide"))
        player.press("Info")
        for text in "<b>Run</b> & hide", "Mine", "100", "Move", "Space, Z":
            player.find(text, "label")
        self.assertIsNone(player.look_for("Special") or player.look_for("Aim"))
        player.key("Escape")
        player.find("Paused")
        player.press("Start")
        self.fly(player, "Left", 12)
        player.key("F1")
        player.find("<b>Run</b> & hide", "label")

    def test_missing_files_are_named_and_play_goes_on(self):
        ghost = {"role": "decoration", "look": {"image": "a&b.png"}}
        haunted = {**level(ship=[200, 100], ghost=[50, 50]), "music": "tune.ogg"}
        player = self.play(self.write(haunted, types={**TYPES, "ghost": ghost}))
        player.find(re.compile(r"(?s)(?=.*a&b\.png)(?=.*tune\.ogg)"))
        with player.holding("Left"):
            self.expect(player, SHIP, (12, 100))

    def test_losing_the_focus_pauses_and_releases_keys(self):
        path = self.write(level(ship=[200, 350]))
        player = self.play(path)
        with player.holding("Right"):
            player.wait(lambda: self.place(player, SHIP)[0] > 210, "the ship to move")
            other = self.player(path)
            player.find("Paused")
        other.close()
        player.focus()
        player.key("Return")
        self.fly(player, "Left", 12)

    def test_a_click_fires_at_that_point_at_any_scale(self):
        for scale in "12":
            player = self.play(self.write(level(base=[200, 380])), env={"GDK_SCALE": scale})
            player.resize(1100, 900)
            player.wait(lambda: abs(player.box("Game").centre[0] - 550) < 2, "the new layout")
            view = player.box("Game")
            player.click((view.centre[0] - view.height / 4, view.centre[1]))
            self.expect(player, MARK, (100, 200))
            player.close()

    def test_a_shot_is_heard_on_its_side(self):
        capture = self.folder / "mix.raw"
        player = self.play(self.write(level(ship=[12, 350])),
                           env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(capture)})

        def mix():
            data = capture.read_bytes() if capture.exists() else b""
            samples = array.array("f", data[:len(data) // 8 * 8])
            return samples if max(samples, default=0) > 0.02 else None

        with player.holding("space"):
            samples = player.wait(mix, "a sound")
        self.assertGreater(max(samples[0::2]), 2 * max(samples[1::2]))

    def test_plays_with_no_sound_device(self):
        player = self.play(self.write(level(ship=[200, 350])), env={"SDL_AUDIODRIVER": "none"})
        with player.holding("space"):
            self.fly(player, "Left", 12)

    def test_a_broken_file_is_explained_and_another_opens(self):
        broken = self.write(level(**{"<shp>": [200, 350]})).rename(self.folder / "a&b.json")
        player = self.player(broken, leaky=True)
        player.find(re.compile(r'a&b\.json: /levels/0/actors/0/type: there is no type "<shp>"'))
        player.press("Open…")
        player.choose_file(self.write(level(ship=[200, 350])))
        player.wait_title("Cats & <Dogs>")
        player.click(player.box("Game").at(0.05, 0.05))
        self.fly(player, "Right", 388)

    def test_lists_the_shipped_games(self):
        player = self.player()
        titles = [json.loads(path.read_text())["title"]
                  for path in (SOURCE_DIR / "data/games").glob("*.sortie.json")]
        for title in titles:
            player.find(title, "label")
        player.key("Return")
        player.wait_title(min(titles))
        player.key("Escape")
        player.wait_title("Sortie Player")

    def test_help_and_version_need_no_display(self):
        def output(option):
            return subprocess.check_output([built("SORTIE_PLAYER"), option], text=True,
                                           env={"DISPLAY": ""})
        self.assertIn("[FILE]", output("--help"))
        self.assertRegex(output("--version"), r"^sortie-player \d+\.\d+")


if __name__ == "__main__":
    unittest.main()
