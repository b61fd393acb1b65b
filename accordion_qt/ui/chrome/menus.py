"""Turns the list of actions into Qt's menus and shortcuts, and keeps them up to date."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from accordion_qt.scenes.showing import Command
from accordion_qt.ui.chrome.actions import Action, Tool, menus, unlisted
from accordion_qt.ui.chrome.controls import Controls
from accordion_qt.ui.chrome.help_sign import help_icon, name_with_help
from accordion_qt.words.menu_entry import unmarked


class Menus(QObject):
    def __init__(self, do: Controls) -> None:
        super().__init__(do.window)
        self._do = do
        self._actions: dict[int, tuple[QAction, Action]] = {}
        bar = do.window.menuBar()
        self._menus = [(bar.addMenu(title), entries) for title, entries in menus(do).items()]

    def fill(self) -> None:
        """The first paint needs only the titles and the toolbar."""
        for menu, entries in self._menus:
            # Or macOS would move a menu whose title, in any language, begins like "About".
            menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
            for entry in entries:
                if entry is None:
                    menu.addSeparator()
                else:
                    menu.addAction(self._made(entry))
        for action in unlisted(self._do):
            self._made(action)
        self._sign_help()
        self._do.look.changed.connect(self._sign_help)
        self.refresh()

    def tools(self) -> list[tuple[QAction, Tool, bool]]:
        actions = (entry for _, entries in self._menus for entry in entries if entry)
        tools = [(self._made(each), each.tool, each.gives_help) for each in actions if each.tool]
        return sorted(tools, key=lambda tool: tool[1].place)

    def refresh(self) -> None:
        commands = self._do.stage.view.commands
        for made, action in self._actions.values():
            if isinstance(action.does, Command):
                made.setEnabled(action.does in commands)
            elif action.is_live:
                made.setEnabled(action.is_live())
            if action.is_on:
                made.setChecked(action.is_on())

    def _sign_help(self) -> None:
        sign = help_icon(self._do.window, self._do.look.theme.text)
        for made, action in self._actions.values():
            if action.gives_help:
                made.setIcon(sign)
                made.setIconVisibleInMenu(True)

    def _made(self, action: Action) -> QAction:
        """One for each action, on the toolbar too: a key given twice would do nothing."""
        if id(action) not in self._actions:
            made = QAction(action.text, self)
            made.setMenuRole(action.role)
            made.setCheckable(action.is_on is not None)
            made.triggered.connect(lambda: self._do.run(action.does))
            if action.keys:
                bound = (key for keys in action.keys for key in _bindings(keys))
                made.setShortcuts(list({key.toString(): key for key in bound}.values()))
                self._do.window.addAction(made)
            if action.tool:
                made.setIconText(action.tool.text or unmarked(action.text))
                keys = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                name = name_with_help(made.iconText()) if action.gives_help else made.iconText()
                made.setToolTip(f"{name} · {keys}")
            self._actions[id(action)] = made, action
        return self._actions[id(action)][0]


def _bindings(keys: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    return [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
