"""Runs the real `sortie` command, with no display."""

import json
import os
import resource
import struct
import subprocess
import tempfile
import unittest
import unittest.mock
from pathlib import Path

SORTIE = os.path.abspath(os.environ["SORTIE_CLI"])
GAMES = Path(os.environ["SORTIE_SOURCE_DIR"], "data", "games")

GAME = {
    "sortie": 1,
    "types": {
        "ship": {"role": "player", "motion": {"kind": "slide", "speed": 60},
                 "weapons": [{"fires": "bolt"}]},
        "bolt": {"role": "shot", "motion": {"kind": "straight", "speed": 600}},
        "敵": {"role": "enemy", "points": 100},
    },
    "levels": [
        {"field": {"width": 200, "height": 300},
         "actors": [{"type": "ship", "at": [100, 250]}, {"type": "敵", "at": [100, 50]}]},
        {"field": {"width": 64, "height": 48},
         "actors": [{"type": "敵", "at": [30, 20], "count": 3, "formation": {"kind": "scatter"}},
                    {"type": "ship", "at": [30, 40]}]},
    ],
}
BROKEN = json.dumps(GAME).replace('"type": "ship"', '"type": "shp"', 1)


class CommandCase(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.put("game", json.dumps(GAME))

    def put(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def get(self, name):
        return (self.folder / name).read_bytes()

    def sortie(self, *words, status=0, locale="C.UTF-8", **options):
        env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
        done = subprocess.run(
            [SORTIE, *words], cwd=self.folder, env={**env, "LC_ALL": locale}, capture_output=True,
            encoding="utf-8", errors="surrogateescape", timeout=60, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        # A sanitizer exits with 1, as a refusal does.
        self.assertNotRegex(done.stderr, "Sanitizer|runtime error")
        return done

    def assert_fails(self, status, words, message):
        done = self.sortie(*words, status=status)
        self.assertIn(message, done.stderr)
        self.assertEqual(done.stdout, "")


class Usage(CommandCase):
    def test_version(self):
        self.assertRegex(self.sortie("--version").stdout, r"\Asortie \d+\.\d+\.\d+\n\Z")

    def test_help_lists_each_command_and_its_options(self):
        overview = self.sortie("--help").stdout
        options = {"check": "--json", "fmt": "--output", "run": "--seed", "render": "--size"}
        for command, option in options.items():
            self.assertIn(f"\n  {command} ", overview)
            self.assertRegex(self.sortie(command, "--help").stdout,
                             f"(?s)sortie {command} .*{option}")

    def test_wrong_usage_exits_with_2_and_names_the_cause(self):
        for line, message in {
            "": "Usage",
            "chek game": 'no command "chek"',
            "check": "name a file",
            "check game --loud": "--loud",
            "fmt game game": "only one file",
            "run game": "--seconds",
            "run game --seconds -1": "--seconds",
            "run game --seconds nan": "--seconds",
            "run game --seconds 1 --every 0": "--every",
            "run game --seconds 1 --level 0": "from 1 to 2",
            "run game --seconds 1 --level 3": "from 1 to 2",
            "run game --seconds 1 --seed x": "--seed",
            "render game -o a.png": "--at",
            "render game --at 0": ".png",
            "render game --at 0 -o a.gif": ".png",
            "render game --at 0 -o a.png --size 0x5": "--size",
            "render game --at 0 -o a.png --size 99999x5": "limit",
        }.items():
            with self.subTest(line):
                self.assert_fails(2, line.split(), message)
        self.assertEqual(os.listdir(self.folder), ["game"])

    def test_a_file_at_fault_exits_with_1(self):
        self.put("cut", '{\n  "sortie": ?')
        for line in ("check", "fmt", "run --seconds 1", "render --at 0 -o a.png"):
            with self.subTest(line):
                self.assert_fails(1, [*line.split(), "none"], "none: No such file")
                self.assert_fails(1, [*line.split(), "cut"], "cut:2:13: ")

    def test_any_name_of_a_file_works_in_any_locale(self):
        for name in ("Zoë's 敵 100%s", "-dash", os.fsdecode(b"caf\xe9")):
            for locale in ("C", "C.UTF-8"):
                with self.subTest(name=ascii(name), locale=locale):
                    self.sortie("fmt", "game", f"--output={name}", locale=locale)
                    self.sortie("render", "--at=0", f"--output={name}.png", "--", name,
                                locale=locale)
                    self.assertIn(b"PNG", self.get(f"{name}.png"))


class Check(CommandCase):
    def test_the_shipped_games_are_sound(self):
        done = self.sortie("check", *GAMES.glob("*.sortie.json"))
        self.assertEqual(done.stdout + done.stderr, "")

    def test_it_goes_on_to_every_file(self):
        self.put("敵", BROKEN)
        self.put("blank", "")
        self.assertEqual(self.sortie("check", "敵", "blank", "game", status=1).stderr.splitlines(), [
            '敵: /levels/0/actors/0/type: there is no type "shp"; did you mean "ship"?',
            "blank:1:1: the file is empty"])

    def test_json(self):
        self.assertEqual(json.loads(self.sortie("check", "game", "--json").stdout),
                         {"problems": []})
        self.put('"敵"', BROKEN)
        done = self.sortie("check", '"敵"', os.fsdecode(b"\xff"), "--json", status=1)
        broken, missing = json.loads(done.stdout.encode())["problems"]
        self.assertEqual(broken, {
            "file": '"敵"', "severity": "error", "code": "reference",
            "where": "/levels/0/actors/0/type",
            "message": 'there is no type "shp"; did you mean "ship"?'})
        self.assertEqual(missing["code"], "unreadable")

    def test_a_warning_exits_with_0(self):
        self.put("game", json.dumps(GAME).replace('"points": 100', '"look": {"image": "a.png"}'))
        self.assertIn('warning: cannot load "a.png"', self.sortie("check", "game").stderr)

    def problems(self):
        found = json.loads(self.sortie("check", "game", "--json").stdout)["problems"]
        return [(problem["code"], problem["where"]) for problem in found]

    def test_a_bad_image_is_reported_once_and_in_its_place(self):
        self.put("game", json.dumps(GAME).replace('"points": 100', '"look": {"image": "a.png"}'))
        self.assertEqual(self.problems(), [("asset", "/types/敵/look/image")])
        self.put("a.png", "not a picture")
        self.assertEqual(self.problems(), [("asset", "/types/敵/look/image")])
        self.sortie("render", "game", "--at", "0", "-o", "a.png")
        self.assertEqual(self.problems(), [])

    def test_warnings_about_play_come_last(self):
        self.put("game", json.dumps(GAME).replace("[100, 50]", "[100, -50]").replace(
            '"points": 100', '"radius": 3, "size": [4, 4]'))
        self.assertEqual(self.problems(), [
            ("no-effect", "/types/敵/radius"), ("never-enters", "/levels/0/actors/1"),
            ("cannot-end", "/levels/0")])
        self.assertIn("game: /levels/0: warning: the level cannot be won",
                      self.sortie("check", "game").stderr)


class Fmt(CommandCase):
    def test_it_prints_or_writes_the_same_game(self):
        printed = self.sortie("fmt", "game").stdout
        self.assertEqual(json.loads(printed), GAME)
        self.assertEqual(self.sortie("fmt", "game", "-o", "game").stdout, "")
        self.assertEqual(self.get("game").decode(), printed)

    def test_the_shipped_games_are_in_the_saved_layout(self):
        for path in GAMES.glob("*.sortie.json"):
            self.assertEqual(self.sortie("fmt", path).stdout, path.read_text(encoding="utf-8"))

    def test_it_reads_a_pipe_and_takes_broken_references(self):
        self.assertIn('"shp"', self.sortie("fmt", "/dev/stdin", input=BROKEN).stdout)

    def test_a_failure_leaves_the_output_as_it_was(self):
        self.put("out", "old")
        self.put("blank", "")
        self.assert_fails(1, ["fmt", "blank", "-o", "out"], "empty")
        done = self.sortie("fmt", "game", "-o", "out", status=1,
                           preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9)))
        self.assertIn("out: cannot write: File too large", done.stderr)
        self.assertEqual(self.get("out"), b"old")
        self.assertCountEqual(os.listdir(self.folder), ["game", "blank", "out"])


class Run(CommandCase):
    def states(self, *words):
        lines = self.sortie("run", "game", "--json", *words).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def hold(self, button):
        self.put("replay", json.dumps({"input": [{"from": 0, "to": 30, "hold": [button]}]}))
        return "--input", "replay"

    def test_a_replay_flies_the_ship(self):
        [state] = self.states("--seconds", "1", *self.hold("right"))
        self.assertRegex(state.pop("hash"), r"\A[0-9a-f]{16}\Z")
        ship, enemy = state.pop("actors")
        self.assertEqual(
            state, {"tick": 60, "status": "playing", "score": 0, "lives": 3, "round": 1})
        self.assertEqual(ship, {"id": 1, "type": "ship", "x": 130, "y": 250, "vx": 0, "vy": 0,
                                "direction": 0, "health": 1})
        self.assertEqual(enemy["type"], "敵")

    def test_it_stops_where_a_recorded_replay_does(self):
        self.put("replay", json.dumps({"sortie": 1, "level": 1, "ticks": 45, "input": []}))
        for seconds, ticks in (("9", [0, 20, 40, 45]), ("0.5", [0, 20, 30])):
            states = self.states("--seconds", seconds, "--every", "20", "--input", "replay")
            self.assertEqual([state["tick"] for state in states], ticks)

    def test_it_stops_when_the_level_ends(self):
        [state] = self.states("--seconds", "9", *self.hold("fire"))
        self.assertEqual((state["tick"], state["status"], state["score"]), (20, "won", 100))

    def test_every_prints_tick_0_each_multiple_and_the_last(self):
        for every, ticks in (("25", [0, 25, 50, 60]), ("30", [0, 30, 60])):
            states = self.states("--seconds", "1", "--every", every)
            self.assertEqual([state["tick"] for state in states], ticks)

    def test_the_seed_decides_chance(self):
        one, again, other = (
            self.states("--seconds", "0", "--level", "2", "--seed", seed) for seed in "112")
        self.assertEqual(one, again)
        self.assertNotEqual(one[0]["actors"], other[0]["actors"])

    def test_without_json_it_prints_a_summary(self):
        self.assertEqual(self.sortie("run", "game", "--seconds", "0.5").stdout,
                         "0.50 s: playing, score 0, lives 3, round 1, actors 2\n")

    def test_a_broken_game_or_replay_is_not_played(self):
        self.assert_fails(1, ["run", "game", "--seconds", "1", *self.hold("jump")],
                          "replay: /input/0/hold/0: ")
        self.put("game", BROKEN)
        self.assert_fails(1, ["run", "game", "--seconds", "1"], 'no type "shp"')


class Render(CommandCase):
    def render(self, name, *words):
        self.sortie("render", "game", "-o", name, *words)
        return self.get(name)

    def test_the_size_is_the_fields_unless_given(self):
        for words, size in (([], (200, 300)), (["--level", "2"], (64, 48)),
                            (["--size", "50x40"], (50, 40))):
            png = self.render("a.png", "--at", "0", *words)
            self.assertEqual(struct.unpack(">II", png[16:24]), size)

    def test_the_ending_chooses_the_format(self):
        for name, mark in (("a.PNG", b"\x89PNG"), ("a.svg", b"<svg"), ("a.pdf", b"%PDF")):
            self.assertIn(mark, self.render(name, "--at", "0")[:100])

    def test_the_picture_depends_on_the_moment_alone(self):
        self.put("replay", '{"input": [{"from": 0, "to": 60, "hold": ["left"]}]}')
        one, again, other = (self.render("a.png", "--input", "replay", "--at", at) for at in "110")
        self.assertEqual(one, again)
        self.assertNotEqual(one, other)

    def test_a_place_that_cannot_be_written_exits_with_1(self):
        self.assert_fails(1, ["render", "game", "--at", "0", "-o", "none/a.png"],
                          "none/a.png: cannot write")


class Bench(CommandCase):
    def test_it_reports_the_actors_and_both_times(self):
        words = ["bench", "game", "--frames", "20", "--level", "2"]
        result = json.loads(self.sortie(*words, "--json").stdout)
        self.assertEqual(list(result), ["live", "step_ms", "draw_ms"])
        self.assertEqual(result["live"], 4)
        self.assertGreaterEqual(result["step_ms"], 0)
        self.assertGreater(result["draw_ms"], 0)
        self.assertRegex(self.sortie(*words).stdout,
                         r"\Aactors 4, median step \d+\.\d{3} ms, median frame \d+\.\d{3} ms\n\Z")

    def test_it_plays_the_input_and_can_show_its_last_frame(self):
        self.put("replay", '{"input": [{"from": 0, "to": 1, "hold": ["fire"]}]}')
        words = ["bench", "game", "--frames", "5", "--json", "--size", "100x150", "-o"]
        self.assertEqual(json.loads(self.sortie(*words, "a.png").stdout)["live"], 2)
        fired = self.sortie(*words, "b.png", "--input", "replay")
        self.assertEqual(json.loads(fired.stdout)["live"], 3)
        self.assertEqual(struct.unpack(">II", self.get("a.png")[16:24]), (100, 150))
        self.assertNotEqual(self.get("a.png"), self.get("b.png"))

    def test_it_needs_a_count_of_frames_and_a_sound_game(self):
        for words in ([], ["--frames", "0"], ["--frames", "1000001"]):
            self.assert_fails(2, ["bench", "game", *words], "--frames needs a number from 1")
        self.put("game", BROKEN)
        self.assert_fails(1, ["bench", "game", "--frames", "1"], 'no type "shp"')


class Converting(CommandCase):
    MAP = """<map width="2" height="3" tilewidth="10" tileheight="10"><layer name="Sea"/>
        <objectgroup><object x="4" y="5"><properties><property name="unit" value="敵"/>
        </properties></object></objectgroup></map>"""

    def test_a_map_is_imported_with_a_report(self):
        self.put("map", self.MAP)
        done = self.sortie("import", "map", "-o", "out", "--type-property", "unit")
        self.assertIn('map: warning: tile layers are left out: "Sea"', done.stderr)
        self.assertEqual(json.loads(self.get("out"))["levels"][0]["waves"][0]["spawns"],
                         [{"type": "敵", "at": [4, 5]}])
        self.sortie("check", "out")

    def test_a_game_is_packed_whole_or_not_at_all(self):
        self.put("game", json.dumps({**GAME, "types": {"e": {"role": "enemy",
                                                             "look": {"image": "art"}}}}))
        self.put("art", "my diary")
        self.assert_fails(1, ["pack", "game", "-o", "out"], 'game: cannot embed "art"')
        self.assertFalse((self.folder / "out").exists())
        self.put("art", "<svg width='5' height='1'/>")
        self.sortie("pack", "game", "-o", "out")
        self.assertIn(b";base64,PHN2ZyB3aWR0aD0nNScgaGVpZ2h0PScxJy8+", self.get("out"))

    def test_packing_names_a_folder_outside_the_games(self):
        (self.folder / "inner").mkdir()
        self.put("art", "<svg width='5' height='1'/>")
        self.put("inner/game", json.dumps(GAME).replace(
            '"points": 100', '"look": {"image": "../art"}'))
        self.assertIn(f"are packed too, from {self.folder.resolve()}\n",
                      self.sortie("pack", "inner/game", "-o", "out").stderr)

    def test_neither_replaces_its_source(self):
        for command in "import", "pack":
            self.assert_fails(2, [command, "game", "-o", "./game"], "the file that is read")
            self.assert_fails(2, [command, "game"], "with -o")


class Thumbnail(CommandCase):
    def test_a_game_with_a_broken_name_still_has_one(self):
        self.put("game", BROKEN)
        self.sortie("thumbnail", "game", "--size", "48", "-o", "out")
        self.assertEqual(struct.unpack(">4x4s8xII", self.get("out")[:24]), (b"\r\n\x1a\n", 48, 48))

    def test_refusals_write_nothing(self):
        self.put("diary", "Dear diary")
        self.assert_fails(1, ["thumbnail", "diary", "-o", "out"], "diary:1:1")
        self.assert_fails(2, ["thumbnail", "game", "-o", "out", "--size", "2049"], "1 to 2048")
        self.assert_fails(2, ["thumbnail", "game", "-o", "./game"], "the file that is read")
        self.assertFalse((self.folder / "out").exists())

    def test_gives_up_on_an_image_that_would_take_hours(self):
        layer = '<rect width="4000" height="4000" filter="url(#noise)"/>'
        self.put("art.svg", f"""<svg xmlns="http://www.w3.org/2000/svg" width="4000" height="4000">
            <filter id="noise"><feTurbulence baseFrequency=".1" numOctaves="9"/></filter>
            {layer * 2000}</svg>""")
        level = {**GAME["levels"][0], "background": {"images": [{"image": "art.svg"}]}}
        self.put("game", json.dumps({**GAME, "levels": [level]}))
        self.assert_fails(1, ["thumbnail", "game", "-o", "out"], "more than 5 seconds or 512 MiB")
        self.assertFalse((self.folder / "out").exists())


class InGerman(CommandCase):
    GERMAN = "de_DE.UTF-8"

    @classmethod
    def setUpClass(cls):
        locales = cls.enterClassContext(tempfile.TemporaryDirectory())
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", f"{locales}/{cls.GERMAN}"],
                       check=True)
        cls.enterClassContext(unittest.mock.patch.dict(os.environ, LOCPATH=locales, LANGUAGE=""))

    def test_people_read_german(self):
        self.put("broken", BROKEN)
        self.assertEqual(
            self.sortie("check", "broken", status=1, locale=self.GERMAN).stderr,
            "broken: /levels/0/actors/0/type: es gibt keinen Typ „shp“; ist „ship“ gemeint?\n")
        self.assertIn("0,50 s: läuft",
                      self.sortie("run", "game", "--seconds", "0.5", locale=self.GERMAN).stdout)

    def test_scripts_read_the_same_json(self):
        self.put("broken", BROKEN)
        for line, status in (("check broken --json", 1), ("run game --seconds 0.25 --json", 0),
                             ("playtest game --json", 0), ("fmt game", 0)):
            with self.subTest(line):
                english = self.sortie(*line.split(), status=status).stdout
                german = self.sortie(*line.split(), status=status, locale=self.GERMAN).stdout
                self.assertIn("{", english)
                self.assertEqual(german, english)

    def test_files_are_the_same(self):
        # It has nothing named, so the importer must make up a type, a path and a wave.
        self.put("map", """<map width="9" height="9" tilewidth="32" tileheight="32"><objectgroup>
            <object class="player" x="9.5" y="200"/><object x="50" y="50"><point/></object>
            <object class="path" x="0" y="0"><polyline points="0,0 9.5,9"/></object>
            </objectgroup></map>""")
        self.put("armed", json.dumps(GAME).replace('"fires": "bolt"', '"fires": "bolt", "ammo": 9'))
        for line in ("import map -o out", "pack game -o out", "playtest game -o out",
                     "render game --at 0.25 -o out.svg", "bench armed --frames 2 -o out.png"):
            with self.subTest(line):
                words = line.split()
                self.sortie(*words)
                english = self.get(words[-1])
                (self.folder / words[-1]).unlink()
                self.sortie(*words, locale=self.GERMAN)
                self.assertEqual(self.get(words[-1]), english)


if __name__ == "__main__":
    unittest.main()
