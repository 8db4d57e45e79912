"""The JSON Schema takes the shipped games, and refuses what Sortie's own reader refuses."""

import json
import unittest

from jsonschema import Draft7Validator

from sources import ROOT, sortie

SCHEMA = json.loads((ROOT / "data/sortie.schema.json").read_text("utf-8"))


def faults(game):
    return [("".join(f"/{step}" for step in error.absolute_path), error.validator)
            for error in Draft7Validator(SCHEMA).iter_errors(game)]


def game_with(**keys):
    return {"sortie": 1, "types": {"a": {"role": "enemy", **keys}},
            "levels": [{"field": {"width": 100, "height": 100}}]}


class Schema(unittest.TestCase):
    def accepted(self, game):
        self.assertEqual(faults(game), [])
        self.assertEqual(sortie("fmt", json.dumps(game)).stderr, "")

    def refused(self, game, where, rule):
        self.assertEqual(faults(game), [(where, rule)])
        self.assertEqual(sortie("fmt", json.dumps(game)).returncode, 1)

    def test_is_a_schema(self):
        Draft7Validator.check_schema(SCHEMA)

    def test_takes_every_shipped_file(self):
        paths = sorted(ROOT.glob("data/**/*.sortie.json"))
        self.assertIn(ROOT / "data/games/incursion.sortie.json", paths)
        for path in paths:
            with self.subTest(path.name):
                self.assertEqual(faults(json.loads(path.read_text("utf-8"))), [])

    def test_takes_notes_and_a_schema_key(self):
        self.accepted({"$schema": "sortie.schema.json", **game_with(note="Slow")})

    def test_refuses_an_unknown_key(self):
        self.refused(game_with(helth=2), "/types/a", "additionalProperties")

    def test_refuses_a_missing_key(self):
        self.refused(game_with(weapons=[{}]), "/types/a/weapons/0", "required")

    def test_a_range_includes_its_ends_and_no_more(self):
        self.accepted(game_with(radius=0, look={"glow": 64}))
        self.refused(game_with(radius=-0.5), "/types/a/radius", "minimum")
        self.refused(game_with(look={"glow": 64.5}), "/types/a/look/glow", "maximum")
        self.refused(game_with(size=[4, 0]), "/types/a/size/1", "minimum")
        self.refused(game_with(weapons=[{"fires": "a"}] * 17), "/types/a/weapons", "maxItems")
        self.refused({**game_with(), "sortie": 2}, "/sortie", "maximum")

    def test_refuses_a_value_of_the_wrong_kind(self):
        self.refused(game_with(health="much"), "/types/a/health", "type")
        self.refused(game_with(points=1.5), "/types/a/points", "type")
        self.refused(game_with(boss=1), "/types/a/boss", "type")
        self.refused(game_with(size=[4]), "/types/a/size", "minItems")
        self.refused(game_with(on_edge="fall"), "/types/a/on_edge", "enum")
        self.refused(game_with(look={"flame": {"color": "#fff"}}),
                     "/types/a/look/flame/color", "pattern")

    def test_a_kind_decides_the_keys(self):
        self.accepted(game_with(motion={"kind": "orbit", "radius": 5}))
        self.refused(game_with(motion={"kind": "hover"}), "/types/a/motion/kind", "enum")
        self.refused(game_with(motion={"kind": "straight", "radius": 5}),
                     "/types/a/motion", "additionalProperties")

    def test_no_kind_is_the_first(self):
        self.accepted(game_with(motion={}))
        self.refused(game_with(motion={"speed": 5}), "/types/a/motion", "additionalProperties")

    def test_defaults_are_what_saving_leaves_out(self):
        def defaults(name):
            keys = SCHEMA["definitions"][name]["properties"]
            return {key: row["default"] for key, row in keys.items() if "default" in row}

        self.assertEqual(defaults("flame"), {"at": [0, 0], "length": 14, "color": "#ffb347"})
        game = game_with(**defaults("type"), look=defaults("look"),
                         weapons=[{"fires": "a", **defaults("weapon")}])
        self.accepted(game)
        self.assertEqual(json.loads(sortie("fmt", json.dumps(game)).stdout),
                         game_with(weapons=[{"fires": "a"}]))


if __name__ == "__main__":
    unittest.main()
