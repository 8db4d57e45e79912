#!/usr/bin/env python3
"""Prints a man page, with @OPTIONS@ or @COMMANDS@ filled in from the program's own --help.

Usage: fill.py TEMPLATE PROGRAM VERSION
"""

import os
import re
import subprocess
import sys
from pathlib import Path


def help_of(*command: str) -> str:
    return subprocess.check_output([*command, "--help"], text=True,
                                   env={**os.environ, "LC_ALL": "C"})


def roff(text: str) -> str:
    """Safe at the start of a line too."""
    return r"\&" + text.replace("\\", r"\e").replace("-", r"\-")


def options(help_text: str) -> str:
    rows = re.findall(r"^  ((?:-\w, )?--\S+) +(.*)", help_text, re.MULTILINE)
    return "".join(f".TP\n\\fB{roff(option)}\\fR\n{roff(effect)}\n"
                   for option, effect in rows if "--help" not in option)


def command(program: str, name: str) -> str:
    help_text = help_of(program, name)
    usage, summary = help_text.split("\n\n")[:2]
    arguments = usage.partition("] ")[2]
    return f'.SS "{roff(f"sortie {name} {arguments}")}"\n{roff(summary)}\n{options(help_text)}'


def main(template: str, program: str, version: str) -> None:
    program = os.path.abspath(program)
    help_text = help_of(program)
    page = Path(template).read_text("utf-8").replace("@VERSION@", version)
    if "@COMMANDS@" in page:
        names = re.findall(r"^  ([a-z][a-z-]*) ", help_text, re.MULTILINE)
        page = page.replace("@COMMANDS@\n", "".join(command(program, name) for name in names))
    sys.stdout.write(page.replace("@OPTIONS@\n", options(help_text)))


if __name__ == "__main__":
    main(*sys.argv[1:])
