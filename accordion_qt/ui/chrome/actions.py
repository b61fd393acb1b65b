"""Every command of the window, once. The menus, the toolbar and the list of keys all read this."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence

from accordion_qt.art.icons import Icon
from accordion_qt.core.cards import Rank
from accordion_qt.play.options import Option, Options
from accordion_qt.scenes.shared.requests import NewDeal, PlayToday, Practise
from accordion_qt.scenes.shared.scene import Command
from accordion_qt.ui.chrome.commands import Commands
from accordion_qt.words import translate
from accordion_qt.words.cards import rank_label

_Key, _Role = QKeySequence.StandardKey, QAction.MenuRole


class Tool(NamedTuple):
    """A button of the toolbar. As it narrows, those of the lowest `rank` lose their words first."""

    place: int
    icon: Icon
    rank: int
    text: str = ""


class Action(NamedTuple):
    text: str
    does: Command | Callable[[], object]
    """A `Command` is for the scene on the stage, and is live while that scene lists it."""
    keys: Sequence[str | QKeySequence.StandardKey] = ()
    tool: Tool | None = None
    is_on: Callable[[], bool] | None = None
    is_live: Callable[[], bool] | None = None
    role: QAction.MenuRole = _Role.NoRole


class Menu(NamedTuple):
    text: str
    entries: Sequence["Action | Menu | None"]
    """None draws a line."""
    is_choice: bool = False
    is_live: Callable[[], bool] | None = None


def menus(do: Commands) -> list[Menu]:
    rulebook = Action(
        translate("Menus", "&Rulebook"),
        lambda: do.windows.rulebook(),
        ["F1"],
        Tool(7, Icon.RULES, 1),
    )
    return [_game(do), _move(do), _view(do), _coach(do), _learn(do), _help(do, rulebook)]


def unlisted(do: Commands) -> list[Action]:
    """Keys with no entry in a menu."""
    waiter = do.services.waiter
    text = translate("Menus", "Stop waiting for the solver")
    return [
        Action(translate("Menus", "&Another deal, at once"), do.request(NewDeal()), ["F2"]),
        Action(translate("Menus", "Back to &my game"), Command.LEAVE, ["Ctrl+B"]),
        Action(text, waiter.cancel, ["Esc"], is_live=lambda: waiter.waiting is not None),
    ]


def _game(do: Commands) -> Menu:
    new = Tool(0, Icon.NEW, 2, translate("Menus", "New deal"))
    restart, today = Tool(1, Icon.RESTART, 1), do.request(PlayToday())
    entries: list[Action | Menu | None] = [
        Action(
            translate("Menus", "&New deal…"),
            lambda: do.windows.new_deal(),
            [_Key.New, "Ctrl+G"],
            new,
        ),
        Action(translate("Menus", "Deal of the &day"), today, ["Ctrl+D"]),
        Action(translate("Menus", "&Restart"), Command.RESTART, ["Ctrl+R"], restart),
        None,
        _friends(do),
        _real_pack(do),
        _files(do),
        None,
        Action(
            translate("Menus", "Dai&ly calendar"), lambda: do.windows.calendar(), ["Ctrl+Shift+D"]
        ),
        Action(translate("Menus", "&History"), lambda: do.windows.history(), ["Ctrl+Shift+H"]),
        Action(translate("Menus", "S&tatistics"), lambda: do.windows.statistics(), ["Ctrl+I"]),
        None,
        Action(translate("Menus", "&Quit"), do.window.close, ["Ctrl+Q"], role=_Role.QuitRole),
    ]
    return Menu(translate("Menus", "&Game"), entries)


def _friends(do: Commands) -> Menu:
    entries = [
        Action(translate("Menus", "&Copy deal"), lambda: do.sharing.copy_deal(), [_Key.Copy]),
        Action(translate("Menus", "Copy &game"), lambda: do.sharing.copy_game(), ["Ctrl+Shift+C"]),
        Action(translate("Menus", "Copy the c&ards only"), lambda: do.sharing.copy_cards()),
        Action(
            translate("Menus", "&Paste a deal or game"), lambda: do.sharing.paste(), [_Key.Paste]
        ),
    ]
    return Menu(translate("Menus", "&Share"), entries)


def _real_pack(do: Commands) -> Menu:
    session = do.services.session
    entries = [
        Action(translate("Menus", "&Enter a deal…"), lambda: do.windows.enter_deal(), ["Ctrl+E"]),
        Action(
            translate("Menus", "&Correct a card…"),
            lambda: do.windows.correct_card(),
            is_live=lambda: (
                session.table.game.deal is None and not (session.attempt.is_won or session.step)
            ),
        ),
        Action(
            translate("Menus", "Pr&int this deal…"), lambda: do.windows.print_page(is_deal=True)
        ),
    ]
    return Menu(translate("Menus", "Real &pack"), entries)


def _files(do: Commands) -> Menu:
    entries = [
        Action(translate("Menus", "&Open…"), lambda: do.sharing.choose_file(), [_Key.Open]),
        Action(translate("Menus", "&Save as…"), lambda: do.sharing.save_game(), [_Key.Save]),
        None,
        Action(translate("Menus", "&Back up everything…"), lambda: do.windows.back_up()),
        Action(translate("Menus", "&Import…"), lambda: do.windows.import_history()),
    ]
    return Menu(translate("Menus", "&Files"), entries)


def _move(do: Commands) -> Menu:
    redo_keys: list[str | QKeySequence.StandardKey] = [_Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"]
    entries: list[Action | Menu | None] = [
        Action(translate("Menus", "&Undo"), Command.UNDO, [_Key.Undo], Tool(2, Icon.UNDO, 0)),
        Action(translate("Menus", "&Redo"), Command.REDO, redo_keys, Tool(3, Icon.REDO, 0)),
        Action(translate("Menus", "&Go back by the method"), Command.GO_BACK, ["G"]),
        Action(translate("Menus", "Tr&ies"), Command.TRIES, ["T"]),
        Action(translate("Menus", "Set or remove a boo&kmark"), Command.BOOKMARK, ["K"]),
        Action(translate("Menus", "Return to a &bookmark"), Command.RETURN, ["J"]),
        None,
        Action(translate("Menus", "&Hint"), Command.HINT, ["H"], Tool(4, Icon.HINT, 3)),
        Action(translate("Menus", "&Nudge: where to look"), Command.NUDGE, ["N"]),
        Action(translate("Menus", "&Turn up a card"), Command.TURN_UP, ["D"]),
        Action(translate("Menus", "&Finish, or play forced moves"), Command.FINISH, ["F"]),
        Action(translate("Menus", "Look at buried &cards"), do.board.show_buried, ["B"]),
        _by_ear(do),
    ]
    return Menu(translate("Menus", "&Move"), entries)


def _by_ear(do: Commands) -> Menu:
    keys, narrator = do.board.keyboard, do.narrator
    entries = [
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
    ]
    return Menu(translate("Menus", "By k&eys and by ear"), entries)


def _view(do: Commands) -> Menu:
    options, board = do.services.options, do.board

    def zoom(text: str, steps: int, keys: list[str | QKeySequence.StandardKey]) -> Action:
        return Action(
            text, partial(board.zoom, steps), keys, is_live=partial(board.can_zoom, steps)
        )

    entries: list[Action | Menu | None] = [
        _switch(options, translate("Menus", "One &scrolling line"), Options.single_line),
        zoom(translate("Menus", "Zoom &in"), 1, [_Key.ZoomIn, "Ctrl+="]),
        zoom(translate("Menus", "Zoom &out"), -1, [_Key.ZoomOut]),
        Action(
            translate("Menus", "&Full screen"),
            do.switch_full_screen,
            [_Key.FullScreen, "F11"],
            is_on=do.window.isFullScreen,
        ),
        Action(
            translate("Menus", "&Mute"), do.switch_sound, ["F9"], is_on=lambda: not options.sound
        ),
        None,
        Action(
            translate("Menus", "&Preferences…"),
            lambda: do.windows.preferences(),
            ["Ctrl+,"],
            role=_Role.PreferencesRole,
        ),
    ]
    return Menu(translate("Menus", "&View"), entries)


def _coach(do: Commands) -> Menu:
    options, session = do.services.options, do.services.session

    def sweepers(rank: Rank | None) -> Action:
        text = translate("Menus", "None") if rank is None else rank_label(rank)
        mark = partial(session.mark_sweepers, rank)
        return Action(text, mark, is_on=lambda: session.sweepers is rank)

    entries: list[Action | Menu | None] = [
        Action(
            translate("Menus", "&Coach: can it still be won?"),
            Command.COACH,
            ["C"],
            Tool(5, Icon.COACH, 3, translate("Menus", "Coach")),
            is_on=lambda: options.coach,
        ),
        Action(
            translate("Menus", "&Mark each move as keeping or losing the win"),
            Command.JUDGE_MOVES,
            is_on=lambda: options.judge_moves,
        ),
        None,
        Action(translate("Menus", "Re&view the game"), Command.REVIEW, ["R"]),
        Action(translate("Menus", "&Back to the last winnable position"), Command.REWIND),
        Action(translate("Menus", "&Watch the solver finish"), Command.WATCH_SOLVER),
        Action(translate("Menus", "How &hard is this deal?"), Command.GRADE),
        None,
        _switch(options, translate("Menus", "Show the hab&its"), Options.show_habits),
        Action(translate("Menus", "Ch&oose sweepers"), Command.CHOOSE_SWEEPERS, ["S"]),
        Menu(
            translate("Menus", "Mark &sweepers"),
            [sweepers(rank) for rank in (None, *Rank)],
            is_choice=True,
            is_live=lambda: do.stage.is_at_own_game,
        ),
        _switch(
            options,
            translate("Menus", "Wa&rn before a sweeper is covered"),
            Options.warn_of_sweepers,
        ),
        _switch(
            options, translate("Menus", "Warn before a game becomes &aided"), Options.warn_of_aid
        ),
    ]
    return Menu(translate("Menus", "&Coach"), entries)


def _learn(do: Commands) -> Menu:
    lessons = Tool(6, Icon.LESSONS, 2, translate("Menus", "Path"))
    entries = [
        Action(translate("Menus", "&Your path"), lambda: do.windows.path(), ["Ctrl+L"], lessons),
        Action(translate("Menus", "A round of pr&actice"), do.request(Practise())),
        None,
        Action(
            translate("Menus", "&Print the table-side guide…"),
            lambda: do.windows.print_page(is_deal=False),
            [_Key.Print],
        ),
        Action(translate("Menus", "&Save the guide as a PDF…"), lambda: do.windows.save_guide()),
    ]
    return Menu(translate("Menus", "&Learn"), entries)


def _help(do: Commands, rulebook: Action) -> Menu:
    entries = [
        rulebook,
        Action(translate("Menus", "&Mouse and keys"), lambda: do.windows.keys(), ["Ctrl+K"]),
        Action(
            translate("Menus", "&About Accordion"), lambda: do.windows.about(), role=_Role.AboutRole
        ),
    ]
    return Menu(translate("Menus", "&Help"), entries)


def _switch(options: Options, text: str, option: Option[bool]) -> Action:
    is_on = partial(options.get, option)
    return Action(text, lambda: options.set(option, not is_on()), is_on=is_on)
