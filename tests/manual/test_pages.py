"""The manual's examples work, its links lead somewhere, and a stale page is noticed."""

import json
import re
import tempfile
import unittest
from pathlib import Path

from sources import ROOT, run, sortie


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def examples(name):
    return re.findall(r"^```json\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def anchors(text):
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", text, re.MULTILINE)]


def shortcuts():
    """The keys of each command."""
    rows = re.findall(r"^\| (.*?)…? \| (.*) \|$", page("shortcuts.md"), re.MULTILINE)
    return {label: keys.split(", ") for label, keys in rows}


GAME = examples("format.md")[0]
PAGES = sorted(path.name for path in ROOT.glob("docs/*.md"))
EDITOR_PAGES = ["canvas.md", "editor.md", "files.md", "inspector.md", "recipes.md", "timeline.md",
                "tutorial.md"]
CHORD = r"(?:(?:Ctrl|Alt|Shift)\+)+(?:Page \w+|[A-Z0-9]\w*|\?)|\bF\d+\b"
# The timeline handles these itself, while it has the focus.
LOCAL_KEYS = {"Shift+Left", "Shift+Right"}


class Pages(unittest.TestCase):
    def test_the_example_passes_the_check(self):
        result = sortie("check", GAME)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_the_example_is_in_the_saved_layout(self):
        self.assertEqual(sortie("fmt", GAME).stdout, GAME)

    def test_the_replay_gives_the_state_that_is_shown(self):
        state, replay = examples("command-line.md")[-2:]
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "replay.json")
            path.write_text(replay, "utf-8")
            result = sortie("run", GAME, "--seconds", 0.5, "--input", path, "--json")
        # The hash covers the engine's private state too.
        self.assertEqual({**json.loads(result.stdout), "hash": ""},
                         {**json.loads(state), "hash": ""})

    def test_each_recipe_is_free_of_problems_and_can_be_won(self):
        recipes = examples("recipes.md")
        self.assertEqual(len(recipes), len(anchors(page("recipes.md"))) - 1)
        for name, game in zip(anchors(page("recipes.md"))[1:], recipes):
            with self.subTest(name):
                result = sortie("check", game)
                self.assertEqual((result.returncode, result.stderr), (0, ""))
                best = json.loads(sortie("playtest", game, "--json").stdout)
                self.assertIn(best["ending"], ("won", "rounds-cleared"))
                self.assertGreater(best["score"], 0)

    def test_links_lead_somewhere(self):
        links = [(source, *link) for source in [*PAGES, "../README.md", "../CHANGELOG.md"]
                 for link in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page(source))]
        self.assertIn(("reference.md", "", "motion-twin_stick"), links)
        for source, target, anchor in links:
            with self.subTest(f"{source}: {target}#{anchor}"):
                # Only docs/ is installed.
                self.assertNotIn("..", target)
                name = Path(source).parent / target if target else source
                self.assertTrue((ROOT / "docs" / name).is_file())
                if anchor:
                    self.assertEqual(anchors(page(name)).count(anchor), 1)

    def test_both_lists_of_contents_have_every_page(self):
        for contents in "README.md", "../README.md":
            with self.subTest(contents):
                listed = re.findall(r"^[-|] \[.*?\]\((?:docs/)?(.*?)\)", page(contents), re.M)
                self.assertCountEqual([*listed, "README.md"], PAGES)

    def test_the_keys_that_pages_name_are_the_editors(self):
        commands = shortcuts()
        known = LOCAL_KEYS.union(*commands.values())
        for name in EDITOR_PAGES:
            text = " ".join(page(name).split())
            with self.subTest(name):
                self.assertEqual(set(re.findall(CHORD, text)) - known, set())
            for label, keys in re.findall(rf"\*([\w ]+)…?\* \(({CHORD}|[A-Z])\)", text):
                with self.subTest(f"{name}: {label}"):
                    self.assertIn(keys, [key for command, its in commands.items() for key in its
                                         if label in command])

    def test_a_stale_file_is_named_with_its_cure(self):
        for name in "data/sortie.schema.json", "docs/reference.md":
            with self.subTest(name), tempfile.TemporaryDirectory() as folder:
                Path(folder, "data").mkdir()
                Path(folder, "docs").mkdir()
                self.assertEqual(run("SORTIE_MANUAL", "write", folder).returncode, 0)
                path = Path(folder, name)
                path.write_bytes(path.read_bytes().replace(b"radius", b"reach"))
                result = run("SORTIE_MANUAL", "check", folder)
                self.assertEqual(result.returncode, 1)
                self.assertEqual(result.stderr,
                                 f"{path} is out of date; run: meson compile -C build manual\n")


if __name__ == "__main__":
    unittest.main()
