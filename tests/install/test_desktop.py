"""What is installed for the desktop and the shell agrees with the programs."""

import configparser
import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ["SORTIE_DESKTOP_DIR"])
SORTIE, PLAYER = (os.path.abspath(os.environ[name]) for name in ("SORTIE_CLI", "SORTIE_PLAYER"))
IDS = "org.sortie.Editor", "org.sortie.Editor.Player"
TYPE = "application/x-sortie+json"


def entry(name):
    keys = configparser.ConfigParser(interpolation=None)
    keys.read(BUILT / name, "utf-8")
    return keys[keys.sections()[0]]


class FolderCase(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def output(self, *command, **env):
        return subprocess.check_output(
            command, cwd=self.folder, text=True, stderr=subprocess.STDOUT,
            env={**os.environ, "LC_ALL": "C.UTF-8", **env})


class Files(FolderCase):
    def test_the_metainfo_is_valid(self):
        # Sortie has no home page, which AppStream asks for from version 1.0 on.
        old = " 0." in self.output("appstreamcli", "--version")
        excuses = [] if old else ["--override=url-homepage-missing=info"]
        for name in IDS:
            subprocess.check_call(
                ["appstreamcli", "validate", "--no-net", *excuses, BUILT / f"{name}.metainfo.xml"])

    def test_a_game_is_told_from_other_json(self):
        (self.folder / "mime/packages").mkdir(parents=True)
        shutil.copy(BUILT / "org.sortie.Editor.xml", self.folder / "mime/packages")
        self.output("update-mime-database", "mime", PKGSYSTEM_ENABLE_FSYNC="0")
        for name, expected in ("a.sortie.json", TYPE), ("a.json", "application/json"):
            (self.folder / name).write_text("{}")
            self.assertIn(f"content-type: {expected}\n", self.output(
                "gio", "info", "-a", "standard::content-type", name,
                XDG_DATA_HOME=str(self.folder), GIO_USE_VFS="local"))

    def test_both_windows_open_games_and_have_an_icon(self):
        for name in IDS:
            keys = entry(name + ".desktop")
            self.assertEqual(keys["MimeType"], TYPE + ";")
            self.assertTrue((ROOT / f"data/desktop/icons/{keys['Icon']}.svg").exists())

    def test_the_thumbnailer_runs_as_written(self):
        keys = entry("sortie.thumbnailer")
        self.assertEqual(keys["MimeType"], TYPE + ";")
        values = {"%s": "64", "%i": ROOT / "data/games/phalanx.sortie.json", "%o": "out"}
        self.output(SORTIE, *(values.get(word, word) for word in shlex.split(keys["Exec"])[1:]))
        self.assertEqual((self.folder / "out").read_bytes()[16:24], bytes([0, 0, 0, 64] * 2))


class ManPages(FolderCase):
    def page(self, name):
        text = self.output("groff", "-man", "-ww", "-Tascii", "-P-cbou", BUILT / f"{name}.1")
        self.assertNotRegex(text, "warning:|@")
        return " ".join(text.split())

    def test_each_command_has_its_options(self):
        self.assertRegex(self.page("sortie"),
                         "sortie check FILE... Reports .* --json Print .* "
                         "sortie pack FILE -o OUT Writes .* -o, --output=OUT The game to write")

    def test_the_windows_have_theirs(self):
        for name in "sortie-editor", "sortie-player":
            self.assertIn("OPTIONS --version Show the version", self.page(name))


class Completion(FolderCase):
    SCRIPT = """
        source /usr/share/bash-completion/bash_completion
        source "$0"
        compopt() { :; }  # which works only at a real prompt
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*" COMP_POINT=${#COMP_LINE}
        _sortie "$1"
        printf '%s\\n' "${COMPREPLY[@]}"
    """

    def offers(self, *words):
        script = ROOT / "data/desktop/completion.bash"
        return sorted(self.output("bash", "-c", self.SCRIPT, script, *words).split())

    def test_commands_and_options(self):
        self.assertEqual(self.offers(SORTIE, "r"), ["render", "run"])
        self.assertEqual(self.offers(SORTIE, "run", "--se"), ["--seconds", "--seed"])
        self.assertEqual(self.offers(SORTIE, "render", "--o"), ["--output"])
        self.assertEqual(self.offers(PLAYER, "--v"), ["--version"])

    def test_files_of_the_right_kind(self):
        for name in "a.sortie.json", "a.tmx", "a.png":
            (self.folder / name).touch()
        self.assertEqual(self.offers(PLAYER, "a"), ["a.sortie.json"])
        self.assertEqual(self.offers(SORTIE, "check", "--json", "a"), ["a.sortie.json"])
        self.assertEqual(self.offers(SORTIE, "import", "a.t"), ["a.tmx"])
        self.assertEqual(self.offers(SORTIE, "render", "-o", "a.p"), ["a.png"])
        self.assertEqual(self.offers(SORTIE, "run", "--seed", "a"), [])


if __name__ == "__main__":
    unittest.main()
