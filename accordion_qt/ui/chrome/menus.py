"""Every command of the window, with its keys, in its menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from accordion_qt.art.icons import Icon
from accordion_qt.core.cards import Rank
from accordion_qt.core.rules import Outcome
from accordion_qt.ui.chrome.commands import Commands
from accordion_qt.words import translate
from accordion_qt.words.cards import rank_label

if TYPE_CHECKING:
    from accordion_qt.ui.window import Window

_Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._stage, self._do = window, window.stage, Commands(window)
        self._options = window.stage.options
        self._choices: list[tuple[QAction, str, bool | str]] = []
        bar = window.menuBar()
        self._game_menu(bar.addMenu(translate("Menus", "&Game")))
        self._move_menu(bar.addMenu(translate("Menus", "&Move")))
        self._view_menu(bar.addMenu(translate("Menus", "&View")))
        self._coach_menu(bar.addMenu(translate("Menus", "&Coach")))
        self._learn_menu(bar.addMenu(translate("Menus", "&Learn")))
        self._help_menu(bar.addMenu(translate("Menus", "&Help")))
        self._options.changed.connect(self._show_options)
        self._show_options()

    def tools(self) -> list[tuple[QAction, Icon, int]]:
        tools = [
            (self._new, Icon.NEW, 2),
            (self._restart, Icon.RESTART, 1),
            (self._undo, Icon.UNDO, 0),
            (self._redo, Icon.REDO, 0),
            (self._hint, Icon.HINT, 3),
            (self._coach, Icon.COACH, 3),
            (self._lessons, Icon.LESSONS, 2),
            (self._rulebook, Icon.RULES, 1),
        ]
        for action, _, _ in tools:
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.iconText()} ({keys})")
        return tools

    def refresh(self) -> None:
        table, is_own = self._stage.scene.table, self._stage.scene is self._stage.game_scene
        game = table.game
        can_move = bool(game.legal_moves) and not table.is_locked
        for action, is_possible in (
            (self._restart, game.cursor),
            (self._undo, game.cursor),
            (self._redo, game.cursor < len(game.moves)),
            (self._hint, can_move),
            (self._turn_up, game.position.stock and not table.is_locked),
            (self._best, is_own and self._stage.session.can_restore_best()),
            (self._show_loss, is_own and game.cursor and game.outcome is not Outcome.WON),
            (self._go_back, is_own and game.cursor and game.outcome is not Outcome.WON),
            (self._watch, is_own and game.outcome is Outcome.PLAYING),
            (self._suggest, is_own and game.outcome is Outcome.PLAYING),
            (self._grade, is_own),
            (self._coach, is_own),
            (self._judge, is_own),
            (self._sweepers_menu.menuAction(), is_own),
            (self._return, not is_own),
        ):
            action.setEnabled(bool(is_possible))
        self._sweepers[self._stage.session.sweepers].setChecked(True)
        self._full_screen.setChecked(self._window.isFullScreen())

    def _game_menu(self, menu: QMenu) -> None:
        add, do, stage = partial(self._add, menu), self._do, self._stage
        self._new = add(translate("Menus", "&New deal…"), do.choose_deal, _Key.New)
        self._new.setIconText(translate("Menus", "New deal"))
        add(translate("Menus", "&Another deal, at once"), stage.new_deal, "F2")
        add(translate("Menus", "Deal by num&ber…"), do.deal_by_number, "Ctrl+G")
        add(translate("Menus", "Deal of the &day"), stage.deal_of_the_day, "Ctrl+D")
        add(translate("Menus", "&Enter a deal…"), do.records("enter_deal"), "Ctrl+E")
        self._restart = add(translate("Menus", "&Restart"), do.restart, "Ctrl+R")
        self._return = add(translate("Menus", "Back to &my game"), stage.return_to_game, "Ctrl+B")
        menu.addSeparator()
        add(translate("Menus", "&Open…"), do.records("open_game"), _Key.Open)
        add(translate("Menus", "&Save as…"), do.records("save_game"), _Key.Save)
        add(translate("Menus", "&Copy deal"), do.records("copy_deal"), _Key.Copy)
        add(translate("Menus", "Copy &game"), do.records("copy_game"), "Ctrl+Shift+C")
        add(translate("Menus", "&Paste a deal or game"), do.records("paste"), _Key.Paste)
        add(translate("Menus", "Pr&int this deal…"), do.learn("print_deal"))
        menu.addSeparator()
        add(translate("Menus", "&History"), do.records("show_history"), "Ctrl+Shift+H")
        add(translate("Menus", "S&tatistics"), do.records("show_statistics"), "Ctrl+I")
        menu.addSeparator()
        leave = add(translate("Menus", "&Quit"), self._window.close, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _move_menu(self, menu: QMenu) -> None:
        add, do, window = partial(self._add, menu), self._do, self._window
        self._undo = add(translate("Menus", "&Undo"), do.undo, _Key.Undo)
        self._redo = add(translate("Menus", "&Redo"), do.redo, _Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self._best = add(translate("Menus", "Bring back my &best line"), do.restore_best)
        menu.addSeparator()
        self._hint = add(translate("Menus", "&Hint"), do.hint, "H")
        self._turn_up = add(translate("Menus", "&Turn up a card"), do.turn_up, "D")
        add(translate("Menus", "&List the legal moves"), window.narrator.read_moves, "M")
        add(translate("Menus", "Look at buried &cards"), window.view.show_buried, "B")
        add(translate("Menus", "&Switch between table and buttons"), window.switch_focus, "F6")

    def _view_menu(self, menu: QMenu) -> None:
        themes = {
            "system": translate("Menus", "Follow the &system"),
            "dark": translate("Menus", "&Dark"),
            "light": translate("Menus", "&Light"),
            "high-contrast": translate("Menus", "&High contrast"),
        }
        self._one_of(menu.addMenu(translate("Menus", "&Theme")), "theme", themes)
        switch = partial(self._switch, menu)
        switch(translate("Menus", "Four-colour &deck"), "four_colours")
        switch(translate("Menus", "One &scrolling line"), "single_line")
        switch(translate("Menus", "&Reduced motion"), "reduced_motion")
        switch(translate("Menus", "Cloc&k"), "clock")
        menu.addSeparator()
        switch(translate("Menus", "Mark every pile that can &move"), "mark_movable")
        switch(translate("Menus", "Mark the matches that a move would &create"), "mark_new_matches")
        menu.addSeparator()
        words = translate("Menus", "&Full screen")
        self._full_screen = self._add(menu, words, self._do.full_screen, _Key.FullScreen, "F11")
        self._full_screen.setCheckable(True)

    def _coach_menu(self, menu: QMenu) -> None:
        add, do = partial(self._add, menu), self._do
        self._coach = self._switch(
            menu, translate("Menus", "&Coach: can it still be won?"), "coach"
        )
        self._coach.setIconText(translate("Menus", "Coach"))
        self._coach.setShortcut(QKeySequence("C"))
        self._coach.triggered.connect(do.coach_switched)
        words = translate("Menus", "&Mark each move as keeping or losing the win")
        self._judge = self._switch(menu, words, "judge_moves")
        self._judge.triggered.connect(do.judging_switched)
        menu.addSeparator()
        self._show_loss = add(translate("Menus", "Show where it was &lost"), do.show_loss)
        self._go_back = add(translate("Menus", "&Back to the last winnable position"), do.go_back)
        self._watch = add(translate("Menus", "&Watch the solver finish"), do.watch_solver)
        self._grade = add(translate("Menus", "How &hard is this deal?"), do.grade)
        menu.addSeparator()
        self._suggest = add(translate("Menus", "Su&ggest sweepers"), do.suggest_sweepers, "S")
        self._sweepers_menu = menu.addMenu(translate("Menus", "Mark &sweepers"))
        self._sweepers: dict[Rank | None, QAction] = {}
        group = QActionGroup(self)
        for rank in (None, *Rank):
            text = translate("Menus", "None") if rank is None else rank_label(rank)
            mark = partial(self._stage.session.mark_sweepers, rank)
            self._sweepers[rank] = group.addAction(self._add(self._sweepers_menu, text, mark))
            self._sweepers[rank].setCheckable(True)
        self._switch(
            menu, translate("Menus", "Wa&rn before a sweeper is covered"), "warn_of_sweepers"
        )

    def _learn_menu(self, menu: QMenu) -> None:
        add, do = partial(self._add, menu), self._do
        self._lessons = add(translate("Menus", "&Lessons"), do.learn("show_lessons"), "Ctrl+L")
        add(translate("Menus", "&Endgame puzzles"), self._stage.start_puzzles)
        self._rulebook = add(translate("Menus", "&Rulebook"), do.learn("show_rulebook"), "F1")
        menu.addSeparator()
        add(translate("Menus", "&Print the table-side guide…"), do.learn("print_guide"), _Key.Print)
        add(translate("Menus", "&Save the guide as a PDF…"), do.learn("save_guide_pdf"))
        self._stage.lessons_wanted.connect(do.learn("start_lessons"))

    def _help_menu(self, menu: QMenu) -> None:
        menu.addAction(self._rulebook)
        self._add(menu, translate("Menus", "&Mouse and keys"), self._do.show_keys, "Ctrl+K")
        about = self._add(menu, translate("Menus", "&About Accordion"), self._do.about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _add(self, menu: QMenu, text: str, act: Callable[[], object], *keys: str | _Key) -> QAction:
        action = QAction(text, self)
        action.setMenuRole(QAction.MenuRole.NoRole)
        if keys:
            bound = [
                QKeySequence.keyBindings(k) if isinstance(k, _Key) else [QKeySequence(k)]
                for k in keys
            ]
            # A key given twice would be ambiguous, and do nothing.
            action.setShortcuts(
                list({key.toString(): key for some in bound for key in some}.values())
            )
        action.triggered.connect(lambda: act())
        menu.addAction(action)
        return action

    def _switch(self, menu: QMenu, text: str, option: str) -> QAction:
        options = self._options
        action = self._add(
            menu, text, lambda: setattr(options, option, not getattr(options, option))
        )
        action.setCheckable(True)
        self._choices.append((action, option, True))
        return action

    def _one_of(self, menu: QMenu, option: str, texts: dict[str, str]) -> None:
        group = QActionGroup(self)
        for value, text in texts.items():
            action = self._add(menu, text, partial(setattr, self._options, option, value))
            action.setCheckable(True)
            group.addAction(action)
            self._choices.append((action, option, value))

    def _show_options(self) -> None:
        for action, option, value in self._choices:
            action.setChecked(getattr(self._options, option) == value)
