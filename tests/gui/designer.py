"""Works the real editor in a designer's terms: places on the field, fields of the inspector."""

import functools
import json
from pathlib import Path

from harness import Box, Case, Program, built, xdotool

SURROUND = (0x17, 0x17, 0x1b)


def longest_run(pixels):
    """The start and length of the longest stretch that is not the canvas's surround."""
    best, start = (0, 0), 0
    for index, pixel in enumerate([*pixels, SURROUND]):
        if pixel == SURROUND:
            best = max(best, (start, index - start), key=lambda run: run[1])
            start = index + 1
    return best


class Editor(Program):
    """With no file, it goes on from the welcome page to an empty game, unless told to stay."""

    def __init__(self, *arguments, welcome=False, **options):
        super().__init__(built("SORTIE_EDITOR"), *arguments, **options)
        self._field = None
        if not arguments and not welcome:
            self.click("Empty Game")

    def close(self):
        """Discards any changes."""
        if self.process.poll() is None and self.title().startswith("•"):
            self.focus()
            self.key("alt+F4")
            self.press("Discard")
            self.wait_exit()
        super().close()

    @staticmethod
    def is_editor(window):
        return window and xdotool("getwindowname", window, check=False).endswith("– Sortie")

    def answer(self, heading, response):
        """Answers a dialog, and waits until the editor's own window has the focus again."""
        within = self.find(heading)
        dialog = self.wait(lambda: not self.is_editor(window := self._active_window()) and window,
                           "the dialog")
        self.press(response, within=within)
        self.wait(lambda: self._active_window() != dialog, "the dialog to close")

        def ours():
            self.window = self.other_window() or self.window
            return self.is_editor(self.window)

        self.wait(ours, "the editor's window")

    def search(self, words, back=True):
        """Takes the first match in the dialog that has just been asked for."""
        dialog = self.wait(self.other_window, "the dialog")
        self.type(words)
        self.key("Return")
        self.wait(lambda: self._active_window() not in (dialog, None), "the dialog to close")
        if back:
            self.wait(lambda: self._active_window() == self.window, "the focus to return")

    def command(self, words, back=True):
        """Runs a command by its name. Unless `back`, that opens a dialog of its own."""
        self.key("ctrl+shift+p")
        self.search(words, back)

    def measure(self, width, height):
        """Finds the field, of that size, on the canvas. Call it again after a pan or a zoom."""
        def look():
            canvas, picture = self.box("Canvas"), self.screenshot()
            x, y = canvas.centre
            left, across = longest_run(picture.pixel((canvas.x + i, y))
                                       for i in range(canvas.width))
            top, down = longest_run(picture.pixel((x, canvas.y + i)) for i in range(canvas.height))
            # The field's outline adds a pixel on each side.
            box = Box(canvas.x + left + 1, canvas.y + top + 1, across - 2, down - 2)
            return down > 2 and abs(box.width / box.height - width / height) < 0.02 and box

        self._field = (self.wait(look, "the field"), width, height)

    def at(self, x, y):
        """The window's point for a point of the field."""
        box, width, height = self._field
        return box.at(x / width, y / height)

    def place(self, name, *points):
        self.click(self.find(name, "push button"))
        for point in points:
            self.click(self.at(*point))
        self.key("Escape")

    def draw(self, tool, *points):
        self.click(self.find(tool, "push button"))
        for point in points:
            self.click(self.at(*point))
        self.key("Return", "Escape")

    def enter(self, label, text, commit=True):
        """Types into a field of the inspector."""
        self.click(self.find(label, "text"))
        self.key("ctrl+a")
        self.type(text)
        if commit:
            self.key("Return")

    def save(self, path):
        """Saves the changed game, choosing `path` if it has none yet, and reads it back."""
        untitled = self.look_for("Not saved yet")
        before = None if untitled else Path(path).stat().st_ino
        self.key("ctrl+s")
        if untitled:
            self.choose_file(path, saving=True)
        self.wait(lambda: Path(path).exists() and Path(path).stat().st_ino != before, "the save")
        self.wait(lambda: not self.title().startswith("•"), "the title to say so")
        return json.loads(Path(path).read_text())


class Inspecting(Editor):
    @functools.cached_property
    def inspector(self):
        return self.find("Inspector")

    def reach(self, name, role=None):
        """Scrolls the inspector until the widget is in view, and returns its box."""
        widget = self.find(name, role, within=self.inspector)
        view = self.box(self.inspector)

        def in_view():
            box = self.box(widget)
            beyond = box.y + box.height - view.y - view.height
            if box.y >= view.y and beyond <= 0:
                return box
            self.move((view.x + 4, view.y + 20))
            xdotool("click", "--repeat", 1 + abs(beyond) // 150, "--delay", 10,
                    5 if beyond > 0 else 4)
            return False

        return self.wait(in_view, f"{name!r} to scroll into view")

    def tap(self, name):
        self.click(self.reach(name, "push button").centre)

    def fill(self, label, text):
        self.click(self.reach(label, "text").centre)
        self.key("ctrl+a")
        self.type(text)
        self.key("Return")

    def choose(self, label, steps):
        """Picks the option that many below the first."""
        self.tap(label)
        self.key("Home", *["Down"] * steps, "Return")


class EditorCase(Case):
    def editor(self, *arguments, **options):
        return self.enterContext(Editor(*arguments, **options))

    def write(self, game, name="test.sortie.json"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"sortie": 1, **game}))
        self.sortie("fmt", path, "-o", path)
        return path
