"""Reads the names of all a program's widgets at once.

pyatspi waits for each answer before it asks again, and a window that is drawing gives one answer
in each frame. Here all the questions for one depth of the tree go out together.
"""

import functools

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
NAME = ("org.freedesktop.DBus.Properties", "Get", GLib.Variant("(ss)", (ACCESSIBLE, "Name")))
CHILDREN = (ACCESSIBLE, "GetChildren", None)


@functools.cache
def connect(address):
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)


def ask_all(bus, owner, paths, question):
    """An answer for each object, or None for one that has gone."""
    answers = {}

    def note(_, result, path):
        try:
            answers[path] = bus.call_finish(result).unpack()[0]
        except GLib.Error:
            answers[path] = None

    context = GLib.MainContext()
    context.push_thread_default()
    unique = set(paths)
    for path in unique:
        bus.call(owner, path, *question, None, Gio.DBusCallFlags.NONE, -1, None, note, path)
    while len(answers) < len(unique):
        context.iteration(True)
    context.pop_thread_default()
    return [answers[path] for path in paths]


def names_below(address, owner, top):
    """Each name with its way down from `top`, in steps of (index, path). Parents come first."""
    bus = connect(address)
    found, depth = [], [((), top)]
    while depth:
        broods = ask_all(bus, owner, [path for _, path in depth], CHILDREN)
        depth = [((*way, (index, path)), path) for (way, _), brood in zip(depth, broods)
                 for index, (_, path) in enumerate(brood or ())]
        found += depth
    names = ask_all(bus, owner, [path for _, path in found], NAME)
    return sorted((way, name or "") for (way, _), name in zip(found, names))
