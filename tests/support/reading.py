"""A file or a text, read as the window and the command line read it."""

from accordion_qt.formats.game_file import load_text, read_text


def read_game(text):
    return read_text(text).game


def load_game(path):
    return read_game(load_text(path))


def read_line(text):
    return read_game(text).cards
