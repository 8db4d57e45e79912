#!/usr/bin/env python3
"""Draws the sprite sheet and the skyline of Phalanx. Needs ImageMagick."""

import math
import subprocess
from pathlib import Path

OUT = Path(__file__).resolve().parent.parent / "games" / "phalanx"
CELL = 16
INKS = {
    "w": "fff6e0", "k": "1b1230", "r": "ff5a5f", "R": "a82848", "y": "ffd257", "Y": "c4822e",
    "g": "6fe8b0", "G": "24967e", "v": "c79bff", "V": "7651c9", "s": "cfdcec", "S": "71819f",
    "b": "6fd3ff", "B": "2b74c9", "o": "ff9440",
}

# An entry is a row of the sheet. A string is a frame: the lines of its left half, to be mirrored.
SPRITES = {
    "captain": ["...rr ..Rrr ....R ..yyy .yyyy .ykwy .yYky .yY.Y .Y... Y....",
                "....r ..rrr ...RR ..yyy .yyyy .ywky .yYky .yY.Y ..Y.. ..Y.."],
    "owl": ["..v... ..vvvv v.wwwv vVwkwV vVwwwy .VVvvy ..Vvvv ...VVV ...y..",
            "..v... ..vvvv ..wwwv .VwkwV vVwwwy vVVvvy v.Vvvv v..VVV ....y."],
    "scarab": ["...gg. ..gggG .gwggG GggggG .GggGG G.GGGG ..rkGG ..y... ...yy.",
               "...gg. ..gggG GgwggG .ggggG GGggGG ..GGGG ..rkGG .y.... .y...."],
    "hoplite": ["....bb ..ssss .swsSS .ssSbb .ssSbw .ssSbb .SssSS ..SSss ..B...",
                "....bb ..ssss .swsSS .ssSBb .ssSbb .ssSBb .SssSS ..SSss ....B."],
    "harpy": ["r..... rr...o Rrr.oo .Rrroo ..Rrwo ...Rko ....oy .....y",
              "...... .....o ....oo .rrroo rrRrwo rR.Rko R...oy .....y"],
    "saucer": ["......bb .....bwb ....Bbbb .ooooooo oyYYwYYy .YYYYYYY ...r..r.",
               "......bb .....bwb ....Bbbb .ooooooo owYYyYYw .YYYYYYY ..r..r.."],
    "cannon": ["......w ......s .b...Bs .bb.Bbs ..bbbbw .Bbbbbb BSsSsSs .SkSkSk",
               "......w ......s .b...Bs .bb.Bbs ..bbbby .Bbbbbb BsSsSsS .kSkSkS"],
    "burst": ["....y ...yw ..yww ..yww ...yw ....y",
              ".y...w ..y..y ...o.. wyo... wyo... ...o.. ..y..y .y...w",
              "o.....y .r....o ....... ....... or..... or..... ....... ....... .r....o o.....y",
              "R......r ........ ........ ........ ........ r....... "
              "........ ........ ........ ........ R......r"],
    "bomb": ["r. .r .y r. .y .w", ".r r. .y .r y. .w"],
    "ember": ["..o .oy oyw oyw .oy ..o", "r.. .ro .oy .oy .ro r.."],
    "arrow": ["w w b b B B"],
    "stone": ["ws ss ss SS", ".S sS S. .S"],
    "gift": ["..bbb .bBBw bBBww bBwBw bBBBw bBBBw .bBBB ..bbb",
             "..www .wBBy wBByy wByBy wBBBy wBBBy .wBBB ..www"],
    "colossus": ["....Rrrr .....Rrr y......R yy..yyyy .yyyywyy ..yyyyyy ..ykkkYy ..ykrwky "
                 "..yYkkky ..yyYYky ..yyyYk. ..YyyYkr ...YyYk. ....YY.. .....Y..",
                 "....rRrr .....rRr y......R yy..yyyy .yyyywyy ..yyyyyy ..ykkkYy ..ykwrky "
                 "..yYkkky ..yyYYky ..yyyYkr ..YyyYko ...YyYkr ....YY.. .....Y.."],
}

Pixels = dict[tuple[int, int], str]


def save(name: str, width: int, height: int, pixels: Pixels) -> None:
    colours = (pixels.get((x, y), "00000000") for y in range(height) for x in range(width))
    data = bytes.fromhex("".join(colours))
    command = ["convert", "-size", f"{width}x{height}", "-depth", "8", "rgba:-", "-strip"]
    subprocess.run([*command, OUT / name], input=data, check=True)


def sheet() -> Pixels:
    pixels = {}
    for row, frames in enumerate(SPRITES.values()):
        for column, frame in enumerate(frames):
            lines = [half + half[::-1] for half in frame.split()]
            for y, line in enumerate(lines, row * CELL + (CELL - len(lines)) // 2):
                for x, ink in enumerate(line, column * CELL + (CELL - len(line)) // 2):
                    if ink != ".":
                        pixels[x, y] = INKS[ink] + "ff"
    return pixels


def in_temple(x: int, y: int) -> bool:
    across = abs(x - 112)
    roof = 172 + across // 4 <= y < 184 and across < 34
    column = 184 <= y < 206 and across < 30 and (across + 1) % 9 < 3
    steps = y >= 206 and across < 34 + (y - 206) // 2 * 3
    return roof or column or steps


def skyline() -> Pixels:
    """A moon, hills and a temple, translucent so that each level's sky tints them."""
    pixels = {}
    for y in range(256):
        for x in range(224):
            if math.hypot(x - 176, y - 140) < 17 < math.hypot(x - 169, y - 135):
                pixels[x, y] = "fff6e030"
            if y > 196 + 9 * math.sin(x / 19) + 4 * math.sin(x / 7.3):
                pixels[x, y] = "08041848"
            if in_temple(x, y) or y > 220 + 5 * math.sin(x / 27 + 2):
                pixels[x, y] = "08041898"
    return pixels


if __name__ == "__main__":
    save("sheet.png", 4 * CELL, len(SPRITES) * CELL, sheet())
    save("skyline.png", 224, 256, skyline())
