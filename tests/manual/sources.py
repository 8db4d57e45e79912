"""Where the manual's tests find the sources and the programs."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(variable: str, *words: object, text: str = "") -> subprocess.CompletedProcess[str]:
    """Runs the program that an environment variable names, with `text` as its input."""
    return subprocess.run([os.environ[variable], *map(str, words)], input=text, check=False,
                          capture_output=True, encoding="utf-8",
                          env={**os.environ, "LC_ALL": "C.UTF-8"})


def sortie(command: str, game: str, *options: object) -> subprocess.CompletedProcess[str]:
    """Runs a command of `sortie` on the text of a game."""
    return run("SORTIE_CLI", command, "/dev/stdin", *options, text=game)
