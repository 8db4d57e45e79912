"""Reads the manual in the editor."""

import unittest

from designer import EditorCase


class ManualTest(EditorCase):
    def test_f1_searches_follows_a_link_and_goes_back(self):
        editor = self.editor(welcome=True)
        editor.key("F1")
        editor.wait(editor.other_window, "the manual")
        window = editor.find("Sortie Help")
        editor.find("1. Place the ship", within=window)
        editor.key("ctrl+f")
        editor.type("calibrated")
        editor.key("Return")
        editor.find("Can it be won?", within=window)
        editor.key("Tab", "Return")  # the page's first link
        editor.find("Replays", within=window)
        editor.key("alt+Left", "alt+Left")
        editor.find("1. Place the ship", within=window)


if __name__ == "__main__":
    unittest.main()
