"""Small games for the real player. Each thing in them is found by a colour of its own."""

import json
import math
import os

from harness import Case

FIELD, SHIP, MINE, MARK = "#102030", "#00ff00", "#ff0000", "#ffff00"


def square(role, color, **keys):
    corners = [[-12, -12], [12, -12], [12, 12], [-12, 12]]
    look = {"shapes": [{"points": corners, "closed": True, "fill": color}], "glow": 0}
    return {"role": role, "radius": 12, "look": look, **keys}


TYPES = {
    "ship": square("player", SHIP, motion={"kind": "slide", "speed": 300},
                   weapons=[{"fires": "bolt", "every": 0.1}]),
    "bolt": {"role": "shot", "motion": {"kind": "straight", "speed": 900}},
    "mine": square("enemy", MINE, points=100),
    "base": square("base", SHIP, weapons=[
        {"fires": "flare", "every": 0.02, "aim": "pointer", "detonate": True}]),
    "flare": {"role": "shot", "motion": {"kind": "straight", "speed": 2000},
              "weapons": [{"fires": "mark", "trigger": "death"}]},
    "mark": square("decoration", MARK),
}


def level(**places):
    return {"field": {"width": 400, "height": 400}, "background": {"colors": [FIELD]},
            "actors": [{"type": name, "at": at} for name, at in places.items()]}


class PlayerCase(Case):
    def start(self, *command, env=None, animated=False, **options):
        """A window that is drawing answers one question about its widgets in each frame."""
        settings = self.folder / "calm/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(f"[Settings]\ngtk-enable-animations={str(animated).lower()}\n")
        folders = f"{self.folder / 'calm'}:{os.environ['XDG_CONFIG_DIRS']}"
        return super().start(*command, env={"XDG_CONFIG_DIRS": folders, **(env or {})}, **options)

    def write(self, *levels, **keys):
        path = self.folder / "test.sortie.json"
        game = {"sortie": 1, "title": "Cats & <Dogs>", "types": TYPES, "levels": levels, **keys}
        path.write_text(json.dumps(game))
        return path

    def place(self, player, color):
        """Where that colour is, in the field's coordinates."""
        def look():
            picture = player.screenshot()
            field, thing = picture.locate(FIELD), picture.locate(color)
            return field and thing and ((thing.centre[0] - field.x) * 400 / field.width,
                                        (thing.centre[1] - field.y) * 400 / field.height)
        return player.wait(look, f"the colour {color}")

    def expect(self, player, color, place):
        """It waits, since a frame may be half drawn, or an explosion in the way."""
        player.wait(lambda: math.dist(self.place(player, color), place) < 2, f"{color} at {place}")

    def fly(self, player, key, x):
        with player.holding(key):
            self.expect(player, SHIP, (x, 350))

    def play(self, *arguments, **options):
        """A player that is past the title."""
        player = self.player(*arguments, **options)
        player.find("Play", "push button")
        player.key("Return")
        return player

    def wait_focus(self, player, name, role="push button"):
        def focused():
            widget = player.look_for(name, role)
            return widget and widget.has_state("FOCUSED")
        player.wait(focused, f"the focus on {name!r}")
