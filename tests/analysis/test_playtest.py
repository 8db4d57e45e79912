"""Runs the real `sortie playtest`."""

import json
import unittest

from test_command import GAME, CommandCase


class Playtest(CommandCase):
    def result(self, *words):
        return json.loads(self.sortie(*words, "--json").stdout)

    def test_the_replay_proves_the_win(self):
        claim = self.result("playtest", "game", "--seed", "7", "-o", "proof")
        end = self.result("run", "game", "--seconds", "60", "--input", "proof")
        self.assertEqual((claim["ending"], claim["score"], claim["seed"]), ("won", 100, 7))
        for key in ("status", "tick", "score", "lives", "round"):
            self.assertEqual(claim[key], end[key])

    def test_several_runs_give_a_win_rate_and_a_curve(self):
        words = ("playtest", "game", "--level", "2", "--seconds", "3", "--runs", "2",
                 "--reaction", "0.25")
        result = self.result(*words)
        self.assertEqual([run["seed"] for run in result["runs"]], [0, 1])
        self.assertEqual([0 < danger < 1 for danger in result["danger"]], [True] * 3)
        self.put("game", json.dumps(GAME).replace(', {"type": "ship", "at": [30, 40]}', ""))
        result = self.result(*words)
        self.assertEqual((result["ending"], result["win_rate"], result["danger"]),
                         ("out-of-time", 0, [0, 0, 0]))

    def test_a_failure_is_explained_and_is_no_error(self):
        report = self.sortie("playtest", "game", "--level", "2", "--seconds", "1").stdout
        self.assertIn('with 3 enemies left, such as "敵"', report)
        self.assertIn("may still find a way", report)

    def test_wrong_usage_names_the_cause(self):
        for option, value in (("--runs", "0"), ("--rounds", "0"), ("--reaction", "250"),
                              ("--seconds", "0"), ("--input", "proof")):
            self.assert_fails(2, ["playtest", "game", option, value], option)

    def test_a_replay_never_replaces_the_game(self):
        self.assert_fails(2, ["playtest", "game", "-o", "./game"], "the file that is read")
        self.sortie("check", "game")

    def test_a_replay_that_cannot_be_written_exits_with_1(self):
        self.assert_fails(1, ["playtest", "game", "-o", "none/proof"], "cannot write")


if __name__ == "__main__":
    unittest.main()
