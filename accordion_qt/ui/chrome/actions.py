"""Every command of the window, once. The menus, the toolbar and the list of keys all read this."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence

from accordion_qt.art.icons import Icon
from accordion_qt.scenes.navigator import Page
from accordion_qt.scenes.showing import Command
from accordion_qt.ui.chrome.controls import Controls
from accordion_qt.words import translate

_Key, _Role = QKeySequence.StandardKey, QAction.MenuRole


class Tool(NamedTuple):
    """A button of the toolbar. As it narrows, those of the lowest `rank` lose their words first."""

    place: int
    icon: Icon
    rank: int
    text: str = ""
    starts_group: bool = False


class Action(NamedTuple):
    text: str
    does: Command | Callable[[], object]
    """A `Command` is for the scene on the stage, and is live while its view lists it."""
    keys: Sequence[str | QKeySequence.StandardKey] = ()
    tool: Tool | None = None
    is_on: Callable[[], bool] | None = None
    is_live: Callable[[], bool] | None = None
    role: QAction.MenuRole = _Role.NoRole
    gives_help: bool = False


def menus(do: Controls) -> dict[str, list[Action | None]]:
    """None draws a line."""
    return {
        translate("Menus", "&Game"): [*_doors(do), None, *_game(do)],
        translate("Menus", "&File"): _files(do),
        translate("Menus", "&Move"): _moves(),
        translate("Menus", "&Coach"): _coach(do),
        translate("Menus", "&Help"): _help(do),
    }


def unlisted(do: Controls) -> list[Action]:
    """Keys with no entry in a menu. Help ▸ Mouse and keys lists them."""
    analysis, board, narrator = do.services.analysis, do.board, do.narrator
    keys, stop = board.keyboard, translate("Menus", "Stop waiting for the solver")
    at_table = [
        Action(translate("Menus", "Look at buried &cards"), board.show_buried, ["B"]),
        Action(translate("Menus", "&List the moves"), narrator.read_moves, ["M"]),
        Action(
            translate("Menus", "&Previous pile that can move"), partial(keys.to_movable, -1), ["P"]
        ),
        Action(
            translate("Menus", "&Next pile that can move"), partial(keys.to_movable, 1), ["Shift+P"]
        ),
        Action(translate("Menus", "Next s&weeper"), keys.to_sweeper, ["W"]),
        Action(translate("Menus", "The last &eight piles"), narrator.read_end, ["E"]),
        Action(translate("Menus", "Say it &again"), narrator.repeat, ["A"]),
        Action(translate("Menus", "&Switch between table and buttons"), do.switch_focus, ["F6"]),
        Action(translate("Menus", "Zoom &in"), partial(board.zoom, 1), [_Key.ZoomIn, "Ctrl+="]),
        Action(translate("Menus", "Zoom &out"), partial(board.zoom, -1), [_Key.ZoomOut]),
    ]
    return [
        Action(translate("Menus", "&Another deal, at once"), do.services.dealer.shuffle, ["F2"]),
        Action(translate("Menus", "&Turn up a card"), Command.TURN_UP, ["D"]),
        *(action._replace(is_live=lambda: do.stage.page is None) for action in at_table),
        Action(translate("Menus", "&Mute"), do.switch_sound, ["F9"]),
        Action(stop, analysis.stop_waiting, ["Esc"], is_live=lambda: analysis.is_slow),
    ]


def _doors(do: Controls) -> list[Action]:
    stage = do.stage

    def door(text: str, page: Page | None, key: str, tool: Tool) -> Action:
        go = stage.show_game if page is None else partial(stage.show_page, page)
        return Action(text, go, [key], tool, is_on=lambda: stage.door is page)

    return [
        door(translate("Menus", "&Today"), Page.TODAY, "Ctrl+T", Tool(0, Icon.TODAY, 1)),
        door(translate("Menus", "&Play"), None, "Ctrl+B", Tool(1, Icon.PLAY, 4)),
        door(translate("Menus", "Pu&zzles"), Page.PUZZLES, "Ctrl+U", Tool(2, Icon.PUZZLES, 4)),
        door(translate("Menus", "&Learn"), Page.LEARN, "Ctrl+L", Tool(3, Icon.LESSONS, 4)),
    ]


def _game(do: Controls) -> list[Action | None]:
    new, window = Tool(4, Icon.NEW, 2, translate("Menus", "New deal"), starts_group=True), do.window
    preferences, full = translate("Menus", "Pr&eferences…"), translate("Menus", "&Full screen")
    return [
        Action(
            translate("Menus", "&New deal…"),
            lambda: do.windows.new_deal(),
            [_Key.New, "Ctrl+G"],
            new,
        ),
        Action(translate("Menus", "Deal of the &day"), do.play_today, ["Ctrl+D"]),
        None,
        Action(
            translate("Menus", "Daily &calendar"), lambda: do.windows.calendar(), ["Ctrl+Shift+D"]
        ),
        Action(translate("Menus", "&History"), lambda: do.windows.history(), ["Ctrl+Shift+H"]),
        Action(translate("Menus", "&Statistics"), lambda: do.windows.statistics(), ["Ctrl+I"]),
        None,
        Action(full, do.switch_full_screen, [_Key.FullScreen, "F11"], is_on=window.isFullScreen),
        Action(
            preferences, lambda: do.windows.preferences(), ["Ctrl+,"], role=_Role.PreferencesRole
        ),
        Action(translate("Menus", "&Quit"), window.close, ["Ctrl+Q"], role=_Role.QuitRole),
    ]


def _files(do: Controls) -> list[Action | None]:
    return [
        Action(translate("Menus", "&Open…"), lambda: do.sharing.choose_file(), [_Key.Open]),
        Action(translate("Menus", "&Save as…"), lambda: do.sharing.save_game(), [_Key.Save]),
        None,
        Action(translate("Menus", "&Copy deal"), lambda: do.sharing.copy_deal(), [_Key.Copy]),
        Action(translate("Menus", "Copy &game"), lambda: do.sharing.copy_game(), ["Ctrl+Shift+C"]),
        Action(translate("Menus", "Copy the c&ards only"), lambda: do.sharing.copy_cards()),
        Action(translate("Menus", "&Paste"), lambda: do.sharing.paste(), [_Key.Paste]),
        None,
        Action(translate("Menus", "&Enter a deal…"), lambda: do.windows.enter_deal(), ["Ctrl+E"]),
        Action(translate("Menus", "Print this &deal…"), lambda: do.windows.print_page(True)),
        None,
        Action(translate("Menus", "&Back up everything…"), lambda: do.windows.back_up()),
        Action(translate("Menus", "&Import…"), lambda: do.windows.import_history()),
    ]


def _moves() -> list[Action | None]:
    redo_keys: list[str | QKeySequence.StandardKey] = [_Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"]
    return [
        Action(translate("Menus", "&Undo"), Command.UNDO, [_Key.Undo], Tool(6, Icon.UNDO, 0)),
        Action(translate("Menus", "&Redo"), Command.REDO, redo_keys, Tool(7, Icon.REDO, 0)),
        Action(
            translate("Menus", "Re&start"), Command.RESTART, ["Ctrl+R"], Tool(5, Icon.RESTART, 0)
        ),
        Action(translate("Menus", "&Go back"), Command.GO_BACK, ["G"]),
        None,
        Action(translate("Menus", "Tr&ies"), Command.TRIES, ["T"]),
        Action(translate("Menus", "Set or remove a boo&kmark"), Command.BOOKMARK, ["K"]),
        Action(translate("Menus", "Return to a &bookmark"), Command.TO_BOOKMARK, ["J"]),
        None,
        Action(translate("Menus", "Ch&oose sweepers"), Command.SWEEPERS, ["S"]),
        Action(translate("Menus", "&Finish, or play forced moves"), Command.FINISH, ["F"]),
    ]


def _coach(do: Controls) -> list[Action | None]:
    """All of these give help."""
    actions = [
        Action(translate("Menus", "&Hint"), Command.HINT, ["H"], Tool(8, Icon.HINT, 3)),
        Action(
            translate("Menus", "&Coach: can it still be won?"),
            Command.COACH,
            ["C"],
            is_on=lambda: bool(do.stage.view.winnable),
        ),
        Action(translate("Menus", "&Back to where I could win"), Command.BACK_TO_WINNABLE),
        Action(translate("Menus", "Re&view the game"), Command.REVIEW, ["R"]),
        Action(translate("Menus", "&Watch the solver finish"), Command.WATCH_SOLVER),
    ]
    return [action._replace(gives_help=True) for action in actions]


def _help(do: Controls) -> list[Action | None]:
    guide, about = translate("Menus", "&Print the guide…"), translate("Menus", "&About Accordion")
    return [
        Action(translate("Menus", "&Rulebook"), lambda: do.windows.rulebook(), ["F1"]),
        Action(guide, lambda: do.windows.print_page(is_deal=False), [_Key.Print]),
        Action(translate("Menus", "&Mouse and keys"), lambda: do.windows.keys(), ["Ctrl+K"]),
        Action(about, lambda: do.windows.about(), role=_Role.AboutRole),
    ]
