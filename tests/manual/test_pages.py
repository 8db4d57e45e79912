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


GAME = examples("format.md")[0]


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

    def test_links_within_the_manual_lead_somewhere(self):
        links = [(path.name, *link) for path in ROOT.glob("docs/*.md") for link in
                 re.findall(r"\]\(([\w-]+\.md)?(?:#([\w-]+))?\)", page(path.name))]
        self.assertIn(("reference.md", "", "motion-twin_stick"), links)
        for source, target, anchor in links:
            with self.subTest(f"{source}: {target}#{anchor}"):
                found = anchors(page(target or source))
                if anchor:
                    self.assertEqual(found.count(anchor), 1)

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
