#!/usr/bin/env python3
"""Writes Bloom's music to data/games/bloom/. Needs sox, to encode it."""

import math
import random
import subprocess
from array import array
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Callable

RATE = 32000
STEPS = 8  # Eighth notes to a bar.
PEAK = 0.6  # Leaves room for the encoder's overshoot and the game's sounds.
MAJOR = (0, 2, 4, 5, 7, 9, 11)
DORIAN = (0, 2, 3, 5, 7, 9, 10)
HARMONIC_MINOR = (0, 2, 3, 5, 7, 8, 11)
DEGREES = "1234567abcdefg"

Samples = list[float]


@dataclass(frozen=True)
class Piece:
    """A character of the score is a degree: 1 to 7, then a to g above.

    Chords have one for each bar, and the rest one for each eighth note.
    "-" holds a note and "." rests. The bass and the arpeggio count from
    the chord's root. Drums are k(ick), s(nare) and h(at).
    """

    tempo: int
    key: int  # As a MIDI note.
    scale: tuple[int, ...]
    chords: str
    tune: str
    bass: str
    arpeggio: str
    drums: str


@dataclass(frozen=True)
class Voice:
    """Two-operator FM, which mellows as it fades."""

    ratio: float
    brightness: float
    attack: float
    fade: float
    volume: float


LEAD = Voice(2, 1.5, 0.012, 1.6, 0.30)
BELL = Voice(4, 1.1, 0.003, 8, 0.12)
BASS = Voice(1, 2.0, 0.005, 3.5, 0.34)
PAD = Voice(1, 0.7, 0.25, 0.5, 0.06)

PIECES = {
    "meadow": Piece(
        126, 62, MAJOR, "1564 1545 6415 4251",
        "3-5-a-5- 7--65-2- 3-6-a-76 6---4-.. "
        "3-5-a-bc b--a7-5- 6-a-6-45 5-----.. "
        "c--ba-6- a--64-6- 5-a-c-ba b---7-5- "
        "6-a-d-ca b--a6-4- 5-7-b-a7 a-----..",
        "1-.15-1.", "135a5a53", "khshkksh"),
    "thicket": Piece(
        138, 64, DORIAN, "1174 1175 3741 3745",
        "1.135-43 5-a-7-5- 7--42-4- 6---4-.. "
        "1.135-7a c-b-a-5- 7-b-7-42 5-----.. "
        "c--75-7- b--74-7- a-6-4-6a a---5-.. "
        "c-e-c-7c d-b-7-b- a-6-a-ba 7-5-2-..",
        "11.1a.15", "15a515a3", "khskhksh"),
    "pollen": Piece(
        152, 65, MAJOR, "1425 1451 4136 2551",
        "a.5.3.5a a.6.4-.. b.6.4.6b b.7.5-.. "
        "c.a.5.ac d.a.6-a. b.7.5.67 a-5-a-.. "
        "6-a6d-a- 5-a5c-a- 7-5-3-57 a-6-3-.. "
        "4.6.b.a. 7.b.5-.. 5.67b.7. a---....",
        "1.5.1.5.", "a5c5a535", "khshkhsh"),
    "midnight": Piece(
        148, 60, HARMONIC_MINOR, "1164 1145 6415 6455",
        "a--5a-bc b-a-5--- 6--ac-a- d-c-a-6- "
        "a--5a-bc e-d-c-a- d--a6-a- 7---5-.. "
        "c---a-6- d---a-6- e-dcb-a- b---7-5- "
        "6-a-c-f- f-e-d-a- b-7-5-7- b-d-b-7-",
        "11a11a15", "135a53a5", "khskkhss"),
}


def frequency(piece: Piece, degree: int, octave: int) -> float:
    octaves, place = divmod(degree, len(piece.scale))
    note = piece.key + piece.scale[place] + 12 * (octave + octaves)
    return 440 * 2 ** ((note - 69) / 12)


def sample(wave: Callable[[float], float], seconds: float) -> Samples:
    """Ramps the end down to nothing, so that no note clicks."""
    count = int(seconds * RATE)
    release = 0.04 * RATE
    return [wave(i / RATE) * min(1, (count - i) / release)
            for i in range(count)]


@cache
def tone(voice: Voice, hertz: float, seconds: float) -> Samples:
    def wave(time: float) -> float:
        phase = math.tau * hertz * time
        level = math.exp(-voice.fade * time)
        bend = voice.brightness * level * math.sin(phase * voice.ratio)
        swell = min(1, time / voice.attack)
        return voice.volume * swell * level * math.sin(phase + bend)

    return sample(wave, seconds + 0.04)


@cache
def drum(name: str) -> Samples:
    noise = random.Random(0)
    hertz, body, hiss, fade = {"k": (50, 0.42, 0, 16),
                               "s": (180, 0.1, 0.15, 24),
                               "h": (0, 0, 0.05, 70)}[name]

    def wave(time: float) -> float:
        phase = math.tau * hertz * (time + 0.05 * (1 - math.exp(-40 * time)))
        level = math.exp(-fade * time) * min(1, time / 0.002)
        return level * (body * math.sin(phase) + hiss * noise.uniform(-1, 1))

    return sample(wave, 0.2)


def notes(score: str) -> list[tuple[int, int, int]]:
    """Gives each note's first step, degree from 0, and length in steps."""
    score = score.replace(" ", "")
    found = []
    for step, mark in enumerate(score):
        if mark in DEGREES:
            rest = score[step + 1:]
            length = 1 + len(rest) - len(rest.lstrip("-"))
            found.append((step, DEGREES.index(mark), length))
    return found


class Loop:
    """Stereo tape whose end joins its start, so that tails ring over."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.step = round(RATE * 30 / piece.tempo)
        frames = self.step * STEPS * len(notes(piece.chords))
        self.tape = [0.0] * (2 * frames)

    def add(self, step: int, sound: Samples, left: float = 1,
            right: float = 1) -> None:
        for frame, value in enumerate(sound, step * self.step):
            place = 2 * frame % len(self.tape)
            self.tape[place] += value * left
            self.tape[place + 1] += value * right

    def note(self, voice: Voice, degree: int, octave: int,
             steps: int) -> Samples:
        hertz = frequency(self.piece, degree, octave)
        return tone(voice, hertz, steps * self.step / RATE)


def accompany(loop: Loop, start: int, root: int) -> None:
    for degree, left in ((0, 1.0), (2, 0.4), (4, 1.6)):
        pad = loop.note(PAD, (root + degree) % 7, 0, STEPS)
        loop.add(start, pad, left, 2 - left)
    for step, degree, length in notes(loop.piece.bass):
        loop.add(start + step, loop.note(BASS, root + degree, -2, length))
    for step, degree, _ in notes(loop.piece.arpeggio):
        left = 1.4 if step % 2 else 0.6
        bell = loop.note(BELL, root + degree, 0, 2)
        loop.add(start + step, bell, left, 2 - left)
    for step, name in enumerate(loop.piece.drums):
        loop.add(start + step, drum(name))


def perform(piece: Piece) -> Samples:
    loop = Loop(piece)
    for bar, root, _ in notes(piece.chords):
        accompany(loop, bar * STEPS, root)
    for step, degree, length in notes(piece.tune):
        lead = loop.note(LEAD, degree, 0, length)
        loop.add(step, lead)
        loop.add(step + 2, lead, 0.05, 0.22)  # An echo.
    return loop.tape


def encode(tape: Samples, path: Path) -> None:
    gain = PEAK / max(map(abs, tape))
    raw = array("f", (value * gain for value in tape)).tobytes()
    subprocess.run(["sox", "-R", "-t", "f32", "-r", str(RATE), "-c", "2", "-",
                    "-C", "1", "--comment", "", path], input=raw, check=True)


if __name__ == "__main__":
    folder = Path(__file__).resolve().parents[1] / "games" / "bloom"
    for title, score in PIECES.items():
        encode(perform(score), folder / f"{title}.ogg")
