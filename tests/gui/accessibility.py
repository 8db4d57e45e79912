"""A program's widgets, as it tells of them on the accessibility bus.

This speaks D-Bus itself. libatspi crashes on a window that goes while it is read, and waits for
each answer, of which a window that is drawing gives one in each frame. Asking about a widget that
has gone raises GLib.Error, which is a RuntimeError.
"""

import contextlib
import re
from dataclasses import dataclass, replace

import gi
from gi.repository import Gio, GLib

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

PREFIX = "org.a11y.atspi."
PROPERTIES = "org.freedesktop.DBus.Properties"
ROOT = "/org/a11y/atspi/accessible/root"
NAME = (PROPERTIES, "Get", GLib.Variant("(ss)", (PREFIX + "Accessible", "Name")))
CHILDREN = (PREFIX + "Accessible", "GetChildren", None)
ROLE = (PREFIX + "Accessible", "GetRole", None)
SWITCH = 130  # a role that is newer than Debian 12's Atspi
# What GTK 4.8 calls the widgets that later versions tell apart.
PLAINER_ROLES = {SWITCH: Atspi.Role.CHECK_BOX, Atspi.Role.TOGGLE_BUTTON: Atspi.Role.PUSH_BUTTON}


def plain_name(name):
    """GTK names a button with a mnemonic twice over, as "_Open Open"."""
    twice = re.fullmatch(r"(.+) \1", name.replace("_", "", 1))
    return twice[1] if twice and "_" in name else name


class Bus:
    def __init__(self, session_address, patience):
        self._patience = 1000 * patience
        self._connect(session_address)
        self.address = self.ask("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")
        self._connect(self.address)

    def _connect(self, address):
        flags = Gio.DBusConnectionFlags
        self._link = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)

    def ask(self, owner, path, interface, method, arguments=None):
        reply = self._link.call_sync(owner, path, interface, method, arguments, None, 0,
                                     self._patience, None).unpack()
        return reply[0] if reply else None

    def ask_all(self, owner, paths, question):
        """Asks them all at once. The answer is None for one that has gone."""
        answers = {}

        def note(link, result, path):
            answers[path] = None
            with contextlib.suppress(GLib.Error):
                answers[path] = link.call_finish(result).unpack()[0]

        unique = set(paths)
        for path in unique:
            self._link.call(owner, path, *question, None, 0, self._patience, None, note, path)
        while len(answers) < len(unique):
            GLib.MainContext.default().iteration(True)
        return [answers[path] for path in paths]

    def application(self, pid):
        """The root of that process's widgets, once it has a window; or None."""
        for owner, path in self.ask(PREFIX + "Registry", ROOT, *CHILDREN):
            with contextlib.suppress(GLib.Error):
                if pid == self.ask("org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                   "GetConnectionUnixProcessID", GLib.Variant("(s)", (owner,))):
                    root = Widget(self, owner, path)
                    return root if root.children() else None
        return None


@dataclass(frozen=True)
class Widget:
    bus: Bus
    owner: str
    path: str

    def _ask(self, interface, method, kinds=None, *arguments):
        return self.bus.ask(self.owner, self.path, interface, method,
                            kinds and GLib.Variant(kinds, arguments))

    def children(self):
        return [replace(self, path=path) for _, path in self._ask(*CHILDREN)]

    def descendants(self):
        """Each one that is shown, with its name. Parents come first."""
        found, depth = [], [((), self.path)]
        while depth:
            broods = self.bus.ask_all(self.owner, [path for _, path in depth], CHILDREN)
            depth = [((*way, index), path) for (way, _), brood in zip(depth, broods)
                     for index, (_, path) in enumerate(brood or ())]
            found += depth
        paths = [path for _, path in sorted(found)]
        names = dict(zip(paths, self.bus.ask_all(self.owner, paths, NAME)))
        nameless = [path for path in paths if names[path] == ""]
        for path, role in zip(nameless, self.bus.ask_all(self.owner, nameless, ROLE)):
            if role == Atspi.Role.MENU_ITEM:
                with contextlib.suppress(GLib.Error):
                    names[path] = replace(self, path=path)._label()
        return [(replace(self, path=path), plain_name(names[path] or "")) for path in paths]

    def _label(self):
        """GTK 4.22 gives a menu item no name, only the label that it points to."""
        relations = dict(self._ask(PREFIX + "Accessible", "GetRelationSet"))
        labels = relations.get(Atspi.RelationType.LABELLED_BY, ())
        return " ".join(replace(self, path=path).text() for _, path in labels)

    @property
    def name(self):
        return plain_name(self.bus.ask(self.owner, self.path, *NAME))

    def role(self):
        role = self._ask(*ROLE)
        return Atspi.role_get_name(PLAINER_ROLES.get(role, role))

    def has_state(self, name):
        """As AT-SPI names it: "FOCUSED", "SENSITIVE"."""
        low, high = self._ask(PREFIX + "Accessible", "GetState")
        return bool((high << 32 | low) >> int(getattr(Atspi.StateType, name)) & 1)

    def extents(self):
        return self._ask(PREFIX + "Component", "GetExtents", "(u)", int(Atspi.CoordType.WINDOW))

    def activate(self):
        self._ask(PREFIX + "Action", "DoAction", "(i)", 0)

    def text(self):
        count = self._ask(PROPERTIES, "Get", "(ss)", PREFIX + "Text", "CharacterCount")
        return self._ask(PREFIX + "Text", "GetText", "(ii)", 0, count)

    def set_text(self, text):
        self._ask(PREFIX + "EditableText", "SetTextContents", "(s)", text)

    def value(self):
        return self._ask(PROPERTIES, "Get", "(ss)", PREFIX + "Value", "CurrentValue")

    def set_value(self, value):
        self._ask(PROPERTIES, "Set", "(ssv)", PREFIX + "Value", "CurrentValue",
                  GLib.Variant("d", value))
