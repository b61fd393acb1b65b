"""Turns the list of actions into Qt's menus and shortcuts, and keeps them up to date."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from accordion_qt.scenes.shared.scene import Command
from accordion_qt.ui.chrome.actions import Action, Menu, Tool, menus, unlisted
from accordion_qt.ui.chrome.commands import Commands
from accordion_qt.words.menu_entry import unmarked


class Menus(QObject):
    def __init__(self, do: Commands) -> None:
        super().__init__(do.window)
        self._do = do
        self._actions: dict[int, tuple[QAction, Action]] = {}
        self._submenus: list[tuple[QMenu, Menu]] = []
        self._menus = [(do.window.menuBar().addMenu(menu.text), menu) for menu in menus(do)]

    def fill(self) -> None:
        """The first paint needs only the titles and the toolbar."""
        for made, menu in self._menus:
            self._fill(made, menu)
        for action in unlisted(self._do):
            self._made(action)
        self.refresh()

    def tools(self) -> list[tuple[QAction, Tool]]:
        entries = (entry for _, menu in self._menus for entry in menu.entries)
        actions = {id(entry): entry for entry in entries if isinstance(entry, Action)}.values()
        tools = [(self._made(action), action.tool) for action in actions if action.tool]
        return sorted(tools, key=lambda pair: pair[1].place)

    def refresh(self) -> None:
        commands = self._do.stage.scene.commands()
        for made, action in self._actions.values():
            if isinstance(action.does, Command):
                made.setEnabled(action.does in commands)
            elif action.is_live:
                made.setEnabled(action.is_live())
            if action.is_on:
                made.setChecked(action.is_on())
        for submenu, menu in self._submenus:
            submenu.menuAction().setEnabled(menu.is_live is None or menu.is_live())

    def _fill(self, made: QMenu, menu: Menu) -> None:
        # Or macOS would move a menu whose title, in any language, begins like "About".
        made.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        group = QActionGroup(self) if menu.is_choice else None
        for entry in menu.entries:
            match entry:
                case None:
                    made.addSeparator()
                case Menu():
                    self._submenus.append((submenu := made.addMenu(entry.text), entry))
                    self._fill(submenu, entry)
                case Action():
                    made.addAction(action := self._made(entry))
                    action.setActionGroup(group)  # type: ignore[arg-type]

    def _made(self, action: Action) -> QAction:
        """One for each action, in however many menus: a key given twice would do nothing."""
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
