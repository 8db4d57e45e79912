"""Drives the real windows as a user would, on a display, a bus and a home folder of their own.

In a test, derive from `Case`. In a script, which needs Debian's /usr/bin/python3 for PyGObject:

    with Program("build/player/sortie-player", "data/games/incursion.sortie.json") as player:
        player.key("space", "p")
        player.find("Paused")
        player.screenshot().save("paused.png")

Leaving the block closes the window, and fails on a warning or a bad exit. Every wait polls, so it
is as quick as the program and as patient as a loaded machine needs. A point is (x, y) in the
window's own pixels: the same for widgets, the pointer and screenshots.
"""

import atexit
import contextlib
import functools
import os
import re
import shutil
import signal
import struct
import subprocess
import tempfile
import time
import unittest
import warnings
import zlib
from collections import namedtuple
from pathlib import Path

SOURCE_DIR = Path(__file__).resolve().parents[2]
PATIENCE = 60  # seconds
SCREEN = (1920, 1200)
BORDER = 5  # which GTK draws round a window for want of a compositor, and does not count
# GLib's and the sanitizers'.
COMPLAINT = re.compile(r"(WARNING|CRITICAL|ERROR) \*\*|Sanitizer|runtime error")
OUR_FRAME = re.compile(r" in (?!main )\w+ \S*/(shared|editor|player)/\S*\.[ch]:\d")
BUILT = {
    "SORTIE_CLI": "editor/cli/sortie",
    "SORTIE_EDITOR": "editor/ui/sortie-editor",
    "SORTIE_FORMS": "tests/gui/test-forms",
    "SORTIE_PLAYER": "player/sortie-player",
    "SORTIE_PLAYER_WITH_HANDS": "tests/gui/player-with-hands",
}


def built(variable):
    """The program that meson names in that variable, or else the one in build/."""
    return os.environ.get(variable, str(SOURCE_DIR / "build" / BUILT[variable]))


def wait_for(condition, what, patience=PATIENCE):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {patience} s for {what}")
        time.sleep(0.03)
    return value


def xdotool(*words, check=True):
    command = ["xdotool", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, check=check, timeout=PATIENCE)
    return done.stdout.strip()


def png(width, height, pixels):
    """The file for those bytes of RGB or RGBA."""
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    step = len(pixels) // height
    rows = b"".join(b"\0" + pixels[i:i + step] for i in range(0, len(pixels), step))
    header = struct.pack(">IIBBBBB", width, height, 8, 6 if step == 4 * width else 2, 0, 0, 0)
    parts = [b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))


class Box(namedtuple("Box", "x y width height")):
    def at(self, across, down):
        """The point at those shares of the width and the height."""
        return (round(self.x + across * self.width), round(self.y + down * self.height))

    @property
    def centre(self):
        return self.at(0.5, 0.5)


class Picture(namedtuple("Picture", "width height rgb")):
    def pixel(self, point):
        start = 3 * (point[1] * self.width + point[0])
        return tuple(self.rgb[start:start + 3])

    def crop(self, box):
        starts = (3 * (y * self.width + box.x) for y in range(box.y, box.y + box.height))
        rows = (self.rgb[start:start + 3 * box.width] for start in starts)
        return Picture(box.width, box.height, b"".join(rows))

    def locate(self, color):
        """The box around the pixels of exactly that colour, as "#rrggbb", or None."""
        runs = re.finditer(b"(?=%s)" % re.escape(bytes.fromhex(color[1:])), self.rgb)
        places = [divmod(run.start() // 3, self.width) for run in runs if run.start() % 3 == 0]
        if not places:
            return None
        ys, xs = zip(*places)
        return Box(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def save(self, path):
        Path(path).write_bytes(png(self.width, self.height, self.rgb))


class Desktop:
    """An X server, a session bus and a window manager, which last until this process ends."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="sortie-desktop-"))
        self.servers = []
        atexit.register(self._stop)
        self._isolate()
        number = self._start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
                             "-fbdir", self.folder, "-screen", "0", "%dx%dx24" % SCREEN)
        os.environ["DISPLAY"] = ":" + number
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._start_bus()
        # The first key changes the server's keyboard, and openbox may miss a shortcut meanwhile.
        xdotool("key", "shift")
        self._start("openbox", "--sm-disable", "--startup", "echo ready")

        warnings.filterwarnings("ignore", module="importlib")  # of PyGObject's own insides
        import accessibility  # GLib reads G_DEBUG as it loads, so not before now.
        self.widget_bus = accessibility.Bus(os.environ["DBUS_SESSION_BUS_ADDRESS"], PATIENCE)

    def apart(self):
        """The `env` for a program on a bus of its own, which hands its files to no other."""
        return {"DBUS_SESSION_BUS_ADDRESS": self._start_bus(),
                "AT_SPI_BUS_ADDRESS": self.widget_bus.address}

    def _start_bus(self):
        return self._start("dbus-daemon", "--session", "--nofork", "--print-address",
                           f"--address=unix:dir={self.folder}")

    def _isolate(self):
        for name in list(os.environ):
            if re.match(r"XDG_|GTK_|GDK_|AT_SPI|WAYLAND|DBUS_|G_DEBUG|LANGUAGE|NO_AT_", name):
                del os.environ[name]
        # GNOME's font, and a cursor that does not blink, so that screenshots hold still.
        (self.folder / "gtk-4.0").mkdir()
        (self.folder / "gtk-4.0/settings.ini").write_text(
            "[Settings]\ngtk-font-name=Cantarell 11\ngtk-cursor-blink=false\n")
        os.environ.update(
            XDG_CONFIG_DIRS=f"{self.folder}:/etc/xdg",
            HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder), LC_ALL="C.UTF-8",
            GDK_BACKEND="x11", GSK_RENDERER="cairo", GDK_DEBUG="gl-disable", GDK_DISABLE="gl",
            GSETTINGS_BACKEND="memory", GIO_USE_VFS="local", GIO_USE_VOLUME_MONITOR="unix",
            ADW_DISABLE_PORTAL="1", SDL_AUDIODRIVER="dummy")

    def _start(self, *command):
        """Returns the line that the server prints when it is ready."""
        log = self.folder / f"{command[0]}.log"
        with log.open("w") as errors:
            server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True,
                                      start_new_session=True)
        self.servers.append(server)
        line = server.stdout.readline().strip()
        if not line:
            raise RuntimeError(f"{command[0]} did not start:\n{log.read_text()}")
        return line

    def _stop(self):
        for server in reversed(self.servers):
            with contextlib.suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGTERM)
            server.communicate()
        shutil.rmtree(self.folder, ignore_errors=True)

    def screenshot(self):
        """The server keeps its screen in this file, as an XWD image with blue first."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        pixels = dump[-4 * SCREEN[0] * SCREEN[1]:]
        rgb = bytearray(3 * SCREEN[0] * SCREEN[1])
        for channel in range(3):
            rgb[channel::3] = pixels[2 - channel::4]
        return Picture(*SCREEN, bytes(rgb))


@functools.cache
def desktop():
    return Desktop()


class Program:
    """One running program. `env` adds to its environment, and `home` keeps files between runs.

    Give `leaky` if it will use GTK's file chooser or its X11 clipboard, which leak by themselves in
    frames that no suppression can name. Under ASan, only leaks traced to Sortie's code count.
    """

    def __init__(self, *command, env=None, home=None, cwd=None, leaky=False):
        self.desktop = desktop()
        self.home = Path(home or tempfile.mkdtemp(dir=self.desktop.folder))
        handle, self._log = tempfile.mkstemp(dir=self.desktop.folder)
        env = {**os.environ, "HOME": str(self.home), "G_DEBUG": "fatal-warnings", **(env or {})}
        self._leaky = leaky
        if leaky:
            env["ASAN_OPTIONS"] = "malloc_context_size=5:exitcode=0"
        self.scale = int(env.get("GDK_SCALE", 1))
        self.process = subprocess.Popen(command, env=env, cwd=cwd, stdout=handle, stderr=handle)
        os.close(handle)
        try:
            self.window = self.wait(self._active_window, "its window")
            self._root = self.wait(lambda: self.desktop.widget_bus.application(self.process.pid),
                                   "its accessible tree")
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure:
                self.close()
        finally:
            self.kill()

    def output(self):
        return Path(self._log).read_text(errors="replace")

    def wait(self, condition, what, patience=PATIENCE):
        """As wait_for(), but it gives up at once if the program dies."""
        def checked():
            if self.process.poll() is not None:
                raise AssertionError(f"exit {self.process.returncode} while waiting for {what}:\n"
                                     + self.output())
            return condition()

        return wait_for(checked, what, patience)

    def close(self):
        """Closes the window as a user would, if it is still open, and checks how that ends."""
        if self.process.poll() is None:
            self.focus()
            self.key("alt+F4")
        self.wait_exit()

    def wait_exit(self, expected=0):
        status = self.process.wait(PATIENCE)
        output, _, leaks = self.output().partition("ERROR: LeakSanitizer: detected memory leaks")
        leaked = OUR_FRAME.search(leaks) if self._leaky else leaks
        if status != expected or leaked or COMPLAINT.search(output):
            raise AssertionError(f"exit {status}:\n{self.output()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    # Windows

    def _active_window(self):
        window = xdotool("getactivewindow", check=False)
        ours = window and xdotool("getwindowpid", window, check=False) == str(self.process.pid)
        return window if ours else None

    def other_window(self):
        """The program's active window, such as a dialog, unless that is `self.window`."""
        window = self._active_window()
        return window if window != self.window else None

    def title(self):
        return xdotool("getwindowname", self.window)

    def wait_title(self, part):
        self.wait(lambda: part in self.title(), f"{part!r} in the title")

    def focus(self):
        xdotool("windowactivate", "--sync", self.window)

    def geometry(self):
        """The window's box on the screen."""
        lines = xdotool("getwindowgeometry", "--shell", self.window).split()
        values = dict(line.split("=") for line in lines)
        return Box(*(int(values[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")))

    def resize(self, width, height):
        xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        self.wait(lambda: self.geometry() == (0, 0, width, height), "the new size")

    def screenshot(self):
        return self.desktop.screenshot().crop(self.geometry())

    def wait_color(self, color):
        """The box around that colour, once it shows."""
        return self.wait(lambda: self.screenshot().locate(color), f"the colour {color}")

    # Widgets

    def look_for(self, name, role=None, within=None):
        """The first widget with that accessible name, or one that matches a pattern; or None.

        GTK does not tell which page of a stack is on top, so one that has been is still found.
        """
        pattern = name if isinstance(name, re.Pattern) else re.compile(re.escape(name) + r"\Z")
        for widget, found in (within or self._root).descendants():
            with contextlib.suppress(RuntimeError):
                if pattern.match(found) and role in (None, widget.role()):
                    if widget.has_state("VISIBLE") and self._extents(widget).width > 0:
                        return widget
        return None

    def find(self, name, role=None, within=None):
        return self.wait(lambda: self.look_for(name, role, within), f"the widget {name!r}")

    def wait_gone(self, name, role=None):
        self.wait(lambda: not self.look_for(name, role), f"the widget {name!r} to go")

    def outline(self):
        """The role and name of every widget, for finding out what to ask for."""
        return "\n".join(f"{each.role()}: {name}" for each, name in self._root.descendants())

    def _widget(self, target, role=None, within=None):
        return self.find(target, role, within) if isinstance(target, (str, re.Pattern)) else target

    def _extents(self, widget):
        return Box(*widget.extents())

    def box(self, target, role=None):
        """Where a widget of the main window is, given it or its name."""
        widget = self._widget(target, role)

        def laid_out():
            """A new widget gives a size, in the wrong place, until the next frame."""
            before = self._extents(widget)
            time.sleep(0.06)
            return before == self._extents(widget) and before

        extents = self.wait(laid_out, "the widget to hold still")
        frame = self._extents(self._root.children()[0])  # newer GTK moves it off the origin
        extents = extents._replace(x=extents.x - frame.x, y=extents.y - frame.y)
        x, y, width, height = (value * self.scale for value in extents)
        border = BORDER * self.scale
        return Box(x + border, y + border, width, height)

    def press(self, target, role="push button", within=None):
        """Activates a button wherever it is, in a dialog or a popover too."""
        self._widget(target, role, within).activate()

    def text(self, target, role=None):
        return self._widget(target, role).text()

    def value(self, target, role="spin button"):
        return self._widget(target, role).value()

    def set_value(self, target, value, role="spin button"):
        self._widget(target, role).set_value(value)

    # Pointer and keyboard

    def move(self, target):
        """To a point, or to the middle of a widget."""
        x, y = target if isinstance(target, tuple) else self.box(target).centre
        xdotool("mousemove", "--window", self.window, round(x), round(y))

    def click(self, target, button=1, times=1):
        self.move(target)
        xdotool("click", "--repeat", times, "--delay", 30, button)

    def drag(self, start, *points, button=1, steps=4, rest=0):
        """Drag and drop needs a `rest`, in seconds, before the button is let go."""
        self.move(start)
        xdotool("mousedown", button)
        for (x0, y0), (x1, y1) in zip((start, *points), points):
            for step in range(1, steps + 1):
                self.move((x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps))
                time.sleep(rest / steps)
        time.sleep(rest)
        xdotool("mouseup", button)

    def key(self, *keys):
        """Each as xdotool names it: "Return", "ctrl+s"."""
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--", text)

    @contextlib.contextmanager
    def holding(self, *keys):
        xdotool("keydown", *keys)
        try:
            yield
        finally:
            xdotool("keyup", *keys)

    def choose_file(self, path, saving=False):
        """Answers the file chooser that has just been asked for."""
        chooser = self.wait(self.other_window, "the file chooser")

        def focused_entry():
            for widget, _ in self._root.children()[-1].descendants():
                with contextlib.suppress(RuntimeError):
                    if widget.role() == "text" and widget.has_state("FOCUSED"):
                        return widget
            if not saving:
                self.key("ctrl+l")  # which it may forget while it is still opening
                time.sleep(0.5)

        # All at once: GTK 4.22 trips over its own completions when a path is typed quickly.
        entry = self.wait(focused_entry, "the file chooser's entry")
        entry.set_text(str(path))

        def accepted():
            # It ignores Return until it has looked at the folder, and gives no sign of that.
            time.sleep(0.5)
            if self._active_window() != chooser:
                return True
            if entry.text() != str(path):  # a late completion has got in
                entry.set_text(str(path))
                return False
            self.key("Return")
            with contextlib.suppress(TimeoutError):
                return self.wait(lambda: self._active_window() != chooser, "it to close", 5)

        self.wait(accepted, "the file chooser to close")
        self.wait(self._active_window, "the focus to return")


class Case(unittest.TestCase):
    """Gives each test a `folder`. A program that is left open must then close cleanly."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=desktop().folder))

    def start(self, *command, **options):
        return self.enterContext(Program(*command, **options))

    def player(self, *arguments, **options):
        return self.start(built("SORTIE_PLAYER"), *arguments, **options)

    def sortie(self, *arguments):
        """The output of the `sortie` command, which must succeed."""
        return subprocess.check_output([built("SORTIE_CLI"), *arguments], text=True)
