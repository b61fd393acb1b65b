"""Turns the list of actions into Qt's menus and shortcuts, and keeps them up to date."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from accordion_qt.scenes.showing import Command
from accordion_qt.ui.chrome.actions import Action, Tool, menus, unlisted
from accordion_qt.ui.chrome.controls import Controls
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
        self.refresh()

    def tools(self) -> list[tuple[QAction, Tool]]:
        actions = (entry for _, entries in self._menus for entry in entries if entry)
        tools = [(self._made(action), action.tool) for action in actions if action.tool]
        return sorted(tools, key=lambda pair: pair[1].place)

    def refresh(self) -> None:
        commands = self._do.stage.view.commands
        for made, action in self._actions.values():
            if isinstance(action.does, Command):
                made.setEnabled(action.does in commands)
            elif action.is_live:
                made.setEnabled(action.is_live())
            if action.is_on:
                made.setChecked(action.is_on())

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
                made.setToolTip(f"{made.iconText()} ({keys})")
            self._actions[id(action)] = made, action
        return self._actions[id(action)][0]


def _bindings(keys: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    return [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
