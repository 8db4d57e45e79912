"""The player with only a gamepad, only fingers or only keys. See hands.c."""

import os
import unittest

from arcade import MARK, MINE, SHIP, PlayerCase, level
from harness import built

BEGIN, MOVE, END = range(3)


class DevicesTest(PlayerCase):
    def with_hands(self, *arguments, **options):
        pipe = self.folder / "hands"
        os.mkfifo(pipe)
        self.hands = self.enterContext(open(os.open(pipe, os.O_RDWR), "w", buffering=1))
        return self.start(built("SORTIE_PLAYER_WITH_HANDS"), *arguments,
                          env={"SORTIE_HANDS": str(pipe)}, **options)

    def do(self, *words):
        print(*words, file=self.hands)

    def tap(self, *buttons):
        for button in buttons:
            self.do("button", button, 1)
            self.do("button", button, 0)

    def test_a_gamepad_plays_a_level_and_signs_the_score(self):
        player = self.with_hands(self.write(level(ship=[200, 350], mine=[388, 100])))
        self.do("plug")
        self.tap("a")
        self.do("axis leftx 32767")
        self.expect(player, SHIP, (388, 350))
        self.do("axis leftx 0")
        self.tap("start")
        player.find("Paused")
        self.tap("back")
        player.find("Controls")
        self.tap("b", "a", "a")
        player.find("New Best Score")
        self.tap("dpdown", *["dpleft"] * 9, "a", "dpright", "a", "a", "start")
        player.find("Victory")
        player.find("ABB", "label")
        self.tap("a")
        self.expect(player, MINE, (388, 100))
        self.do("unplug")
        player.find("Paused")

    def test_a_gamepad_works_the_gallery_and_the_settings(self):
        player = self.with_hands(self.write(level(ship=[200, 350])))
        self.do("plug")
        self.tap("dpdown", "dpdown", "dpleft")
        self.wait_focus(player, "Settings")
        self.tap("a", "dpleft", "dpleft")
        player.wait(lambda: player.value("Effects", "slider") == 60, "a lower volume")
        self.tap("b", "b", *["dpup"] * 12)  # some of them before the gallery's first frame
        player.wait_title("Sortie Player")
        self.wait_focus(player, "Open…")
        self.tap(*["dpdown"] * 12, "a")
        player.wait_title("Cats & <Dogs>")

    def test_a_gamepad_is_not_trapped_in_the_file_chooser(self):
        player = self.with_hands(self.folder / "absent.sortie.json", leaky=True)
        self.do("plug")
        self.tap("a")
        player.wait(player.other_window, "the file chooser")

        def closed():
            self.tap("b")
            return not player.other_window()
        player.wait(closed, "the file chooser to close")

    def test_two_fingers_steer_and_fire_at_once(self):
        player = self.with_hands(self.write(level(ship=[200, 100], mine=[388, 50])))
        player.key("space")
        self.expect(player, SHIP, (200, 100))
        view = player.box("Game")
        self.do("finger", 1, BEGIN, view.width // 2, 24)
        self.do("finger", 1, END, view.width // 2, 24)
        player.press("Resume")
        self.expect(player, SHIP, (200, 100))
        self.do("finger", 1, BEGIN, 150, view.height - 97)
        self.do("finger", 2, BEGIN, view.width - 70, view.height - 70)
        player.find("New Best Score")

    def test_a_finger_fires_at_its_place(self):
        player = self.with_hands(self.write(level(base=[200, 380])))
        player.key("space")
        self.expect(player, SHIP, (200, 380))
        view = player.box("Game")
        place = view.width // 2 - min(view[2:]) // 4, view.height // 2
        self.do("finger", 1, BEGIN, *place)
        self.do("finger", 1, END, *place)
        self.expect(player, MARK, (100, 200))

    def test_keys_move_the_crosshair(self):
        player = self.play(self.write(level(base=[200, 380])))
        with player.holding("Left", "space"):
            player.wait(lambda: self.place(player, MARK)[0] < 120, "shots to the left")


if __name__ == "__main__":
    unittest.main()
