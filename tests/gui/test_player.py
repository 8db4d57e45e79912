"""Plays small games in the real player. Each thing in them is found by a colour of its own."""

import array
import json
import math
import re
import subprocess
import unittest

from harness import SOURCE_DIR, Case, built

FIELD, SHIP, MINE, MARK = "#102030", "#00ff00", "#ff0000", "#ffff00"


def square(role, color, **keys):
    corners = [[-12, -12], [12, -12], [12, 12], [-12, 12]]
    look = {"shapes": [{"points": corners, "closed": True, "fill": color}], "glow": 0}
    return {"role": role, "radius": 12, "look": look, **keys}


TYPES = {
    "ship": square("player", SHIP, motion={"kind": "slide", "speed": 300},
                   weapons=[{"fires": "bolt", "every": 0.1}]),
    "bolt": {"role": "shot", "motion": {"kind": "straight", "speed": 900}},
    "mine": square("enemy", MINE, points=100),
    "base": square("base", SHIP, weapons=[
        {"fires": "flare", "every": 0.02, "aim": "pointer", "detonate": True}]),
    "flare": {"role": "shot", "motion": {"kind": "straight", "speed": 2000},
              "weapons": [{"fires": "mark", "trigger": "death"}]},
    "mark": square("decoration", MARK),
}


def level(**places):
    return {"field": {"width": 400, "height": 400}, "background": {"colors": [FIELD]},
            "actors": [{"type": name, "at": at} for name, at in places.items()]}


class PlayerTest(Case):
    def write(self, *levels, **keys):
        path = self.folder / "test.sortie.json"
        game = {"sortie": 1, "title": "Cats & <Dogs>", "types": TYPES, "levels": levels, **keys}
        path.write_text(json.dumps(game))
        return path

    def place(self, player, color):
        """Where that colour is, in the field's coordinates."""
        def look():
            picture = player.screenshot()
            field, thing = picture.locate(FIELD), picture.locate(color)
            return field and thing and ((thing.centre[0] - field.x) * 400 / field.width,
                                        (thing.centre[1] - field.y) * 400 / field.height)
        return player.wait(look, f"the colour {color}")

    def expect(self, player, color, place):
        """It waits, since a frame may be half drawn, or an explosion in the way."""
        player.wait(lambda: math.dist(self.place(player, color), place) < 2, f"{color} at {place}")

    def fly(self, player, key, x):
        with player.holding(key):
            self.expect(player, SHIP, (x, 350))

    def test_flies_through_two_levels_and_plays_again(self):
        player = self.player(self.write(level(ship=[200, 350], mine=[388, 100]),
                                        level(ship=[200, 350], mine=[12, 100])))
        self.assertEqual(player.title(), "Cats & <Dogs>")
        self.fly(player, "Right", 388)
        with player.holding("space"):
            self.expect(player, MINE, (12, 100))
        self.fly(player, "a", 12)
        with player.holding("z"):
            player.find("Victory")
        player.find("Score: 200")
        player.key("space")
        self.expect(player, MINE, (388, 100))

    def test_game_over(self):
        player = self.player(self.write(level(ship=[12, 350], mine=[200, 350]), rules={"lives": 1}))
        with player.holding("Right"):
            player.find("Game Over")
        player.click(player.find("Play Again", "push button"))
        self.expect(player, SHIP, (12, 350))

    def test_pause_and_mute(self):
        player = self.player(self.write(level(ship=[200, 350])))
        player.key("p")
        player.find("Paused")
        player.key("Left", "p")
        player.wait_gone("Paused")
        self.expect(player, SHIP, (200, 350))
        player.key("m")
        player.find("Muted")
        player.click("Mute")
        player.wait_gone("Muted")
        self.fly(player, "Left", 12)

    def test_losing_the_focus_pauses_and_releases_keys(self):
        path = self.write(level(ship=[200, 350]))
        player = self.player(path)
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
            player = self.player(self.write(level(base=[200, 380])), env={"GDK_SCALE": scale})
            player.resize(1100, 900)
            player.wait(lambda: abs(player.box("Game").centre[0] - 550) < 2, "the new layout")
            view = player.box("Game")
            player.click((view.centre[0] - view.height / 4, view.centre[1]))
            self.expect(player, MARK, (100, 200))
            player.close()

    def test_a_shot_is_heard_on_its_side(self):
        capture = self.folder / "mix.raw"
        player = self.player(self.write(level(ship=[12, 350])),
                             env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(capture)})

        def mix():
            data = capture.read_bytes() if capture.exists() else b""
            samples = array.array("f", data[:len(data) // 8 * 8])
            return samples if max(samples, default=0) > 0.02 else None

        with player.holding("space"):
            samples = player.wait(mix, "a sound")
        self.assertGreater(max(samples[0::2]), 2 * max(samples[1::2]))

    def test_plays_with_no_sound_device(self):
        player = self.player(self.write(level(ship=[200, 350])), env={"SDL_AUDIODRIVER": "none"})
        with player.holding("space"):
            self.fly(player, "Left", 12)

    def test_a_broken_file_is_explained_and_another_opens(self):
        broken = self.write(level(**{"<shp>": [200, 350]})).rename(self.folder / "a&b.json")
        player = self.player(broken, chooser=True)
        player.find(re.compile(r'a&b\.json: /levels/0/actors/0/type: there is no type "<shp>"'))
        player.press("Open…")
        player.choose_file(self.write(level(ship=[200, 350])))
        player.wait_title("Cats & <Dogs>")
        self.fly(player, "Right", 388)

    def test_lists_the_shipped_games(self):
        player = self.player()
        titles = [json.loads(path.read_text())["title"]
                  for path in (SOURCE_DIR / "data/games").glob("*.sortie.json")]
        for title in titles:
            player.find(title, "label")
        player.key("Return")
        player.wait_title(min(titles))
        player.press("All Games")
        player.wait_title("Sortie Player")

    def test_help_and_version_need_no_display(self):
        def output(option):
            return subprocess.check_output([built("SORTIE_PLAYER"), option], text=True,
                                           env={"DISPLAY": ""})
        self.assertIn("[FILE]", output("--help"))
        self.assertRegex(output("--version"), r"^sortie-player \d+\.\d+")


if __name__ == "__main__":
    unittest.main()
