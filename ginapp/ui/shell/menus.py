"""The menu bar. Every item is declared here once, but for those that a game adds."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from ginapp.engine.games import GameName
from ginapp.ui.launch.launcher import MenuPlace
from ginapp.ui.play.activity import Command, Commands
from ginapp.ui.play.context import Context
from ginapp.ui.shell.about import About
from ginapp.ui.shell.navigator import WindowNavigator
from ginapp.ui.shell.settings import SettingsDialog
from ginapp.ui.shell.shortcuts import ShortcutsDialog
from ginapp.ui.widgets.dialog import Dialog
from ginapp.wording import tr
from ginapp.wording.history import game_title

_Standard = QKeySequence.StandardKey
_STANDARD = {
    "Ctrl+N": _Standard.New,
    "Ctrl+Z": _Standard.Undo,
    "Ctrl+Y": _Standard.Redo,
    "Ctrl+,": _Standard.Preferences,
    "Ctrl+Q": _Standard.Quit,
    "F11": _Standard.FullScreen,
}
# On a Mac, Ctrl is Command, and these keys would hide, minimise or show the desktop.
_ON_A_MAC = {
    "Ctrl+H": "Ctrl+Y",
    "Ctrl+M": "Ctrl+Shift+T",
    "Ctrl+Y": "Ctrl+Shift+Z",
    "F11": "Ctrl+Meta+F",
}


def shortcuts(keys: str, mac: bool) -> list[QKeySequence]:
    """Return a menu item's shortcuts: the game's own, and the platform's standard ones."""
    own = QKeySequence(_ON_A_MAC.get(keys, keys) if mac else keys)
    standard = QKeySequence.keyBindings(_STANDARD[keys]) if keys in _STANDARD else []
    return [own, *(each for each in standard if each != own)] if keys else []


def _add(
    menu: QMenu,
    text: str,
    keys: str,
    do: Callable[[], object],
    when: Callable[[], object] = lambda: True,
) -> QAction:
    """Add an item that works only while `when()` holds, and is greyed otherwise."""
    action = menu.addAction(text)
    action.setShortcuts(shortcuts(keys, sys.platform == "darwin"))
    action.setMenuRole(QAction.MenuRole.NoRole)  # or a Mac would guess one from its words
    action.triggered.connect(lambda: when() and do())
    menu.aboutToShow.connect(lambda: action.setEnabled(bool(when())))
    menu.aboutToHide.connect(lambda: action.setEnabled(True))
    return action


class Menus:
    def __init__(self, window: QMainWindow, context: Context, navigator: WindowNavigator) -> None:
        self._window, self._context, self._navigator = window, context, navigator
        self._central, bar = context.central, window.menuBar()
        self._game(bar.addMenu(tr("&Game")))
        self._coach(bar.addMenu(tr("&Coach")))
        self._records(bar.addMenu(tr("&Records")))
        self._view(bar.addMenu(tr("&View")))
        self._help(bar.addMenu(tr("&Help")))

    def _add_for_games(self, menu: QMenu, place: MenuPlace) -> None:
        for game in GameName:
            for item in self._navigator.launcher(game).menu_items():
                if item.place is place:
                    action = _add(menu, item.text, item.keys, item.do)
                    menu.aboutToShow.connect(partial(self._name, action, item.text, game))

    def _name(self, action: QAction, text: str, game: GameName) -> None:
        """Set a menu item's text, adding its card game's name if that is not the current game."""
        marked = tr("{item} ({game})", item=text, game=game_title(game))
        action.setText(text if game is self._navigator.game else marked)

    def _add_command(self, menu: QMenu, text: str, keys: str, command: Command) -> None:
        def answers() -> Commands:
            activity = self._central.activity
            return activity.commands() if activity and not self._central.dialog else {}

        _add(menu, text, keys, lambda: answers()[command](), lambda: command in answers())

    def _add_dialog(self, menu: QMenu, text: str, keys: str, make: Callable[[], Dialog]) -> QAction:
        return _add(menu, text, keys, lambda: self._central.open_dialog(make()))

    def _game(self, menu: QMenu) -> None:
        navigator = self._navigator
        _add(menu, tr("H&ome"), "Ctrl+0", navigator.show_home)
        _add(menu, tr("&New game…"), "Ctrl+N", navigator.set_up_game)
        _add(menu, tr("&Unfinished games…"), "Ctrl+U", navigator.show_unfinished)
        self._add_for_games(menu, MenuPlace.GAME)
        _add(menu, tr("Enter a &deal code…"), "Ctrl+D", navigator.ask_for_code)
        menu.addSeparator()
        _add(menu, tr("&Resign…"), "", navigator.ask_to_resign, lambda: navigator.can_resign)
        menu.addSeparator()
        item = _add(menu, tr("&Settings…"), "Ctrl+,", self.show_settings)
        item.setMenuRole(QAction.MenuRole.PreferencesRole)
        _add(menu, tr("&Quit"), "Ctrl+Q", self._window.close).setMenuRole(QAction.MenuRole.QuitRole)

    def show_settings(self) -> None:
        self._central.open_dialog(SettingsDialog(self._context.preferences, self._context.sounds))

    def _coach(self, menu: QMenu) -> None:
        self._add_command(menu, tr("&Hint"), "", Command.HINT)
        self._add_command(menu, tr("&Where are the cards?"), "", Command.TRACKER)
        menu.addSeparator()
        self._add_command(menu, tr("&Undo"), "Ctrl+Z", Command.UNDO)
        self._add_command(menu, tr("R&edo"), "Ctrl+Y", Command.REDO)
        self._add_command(
            menu, tr("Re&play this deal (the game won't count)"), "", Command.REPLAY_DEAL
        )
        self._add_command(
            menu, tr("&Open hands (the game won't count)"), "Ctrl+E", Command.OPEN_HANDS
        )
        menu.addSeparator()
        self._add_command(menu, tr("&Review this game…"), "Ctrl+R", Command.REVIEW)
        self._add_for_games(menu, MenuPlace.COACH)

    def _records(self, menu: QMenu) -> None:
        to = self._navigator  # its `records` loads when first asked for
        _add(menu, tr("&Statistics"), "Ctrl+T", to.show_statistics)
        _add(menu, tr("&My games"), "Ctrl+H", to.show_history)
        self._add_for_games(menu, MenuPlace.TROPHIES)
        _add(menu, tr("&Profiles…"), "Ctrl+P", to.show_profiles)
        menu.addSeparator()
        _add(menu, tr("&Import games…"), "Ctrl+I", lambda: to.records.transfer.ask_to_import())
        _add(menu, tr("&Export all games…"), "", lambda: to.records.transfer.ask_to_export_all())
        self._add_for_games(menu, MenuPlace.EXPORT)
        menu.addSeparator()
        _add(menu, tr("&Back up everything…"), "", lambda: to.records.backups.ask_to_back_up())
        _add(menu, tr("Res&tore…"), "", lambda: to.records.backups.ask_to_restore())
        menu.addSeparator()
        self._add_for_games(menu, MenuPlace.RECORDS)
        _add(menu, tr("&Delete the history…"), "", lambda: to.records.ask_to_delete_all())

    def _view(self, menu: QMenu) -> None:
        notices = self._central.notices
        _add(menu, tr("&Full screen"), "F11", self._toggle_full_screen)
        _add(menu, tr("&Mute or unmute"), "Ctrl+Shift+M", self._toggle_mute)
        _add(menu, tr("Fold or unfold the &side panel"), "F9", self._central.toggle_panel)
        _add(menu, tr("&Dismiss warnings"), "F8", notices.dismiss_all, lambda: notices.texts)

    def _help(self, menu: QMenu) -> None:
        launcher = self._navigator.launcher
        self._add_dialog(menu, tr("Mouse and &keys"), "F1", lambda: ShortcutsDialog(launcher()))
        _add(menu, tr("&Rules and glossary"), "F2", self._navigator.show_rules)
        self._add_for_games(menu, MenuPlace.HELP)
        item = self._add_dialog(menu, tr("&About"), "", partial(About, self._context.folders))
        item.setMenuRole(QAction.MenuRole.AboutRole)

    def _toggle_mute(self) -> None:
        muted = not self._context.preferences.current.muted
        self._context.preferences.change(muted=muted)
        self._central.toast.say(tr("Sound is off.") if muted else tr("Sound is on."))

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
