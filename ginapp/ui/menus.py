"""The menu bar."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from ginapp.store.settings import GameName
from ginapp.ui.activity import Command
from ginapp.ui.room import Room
from ginapp.ui.screens.about import About
from ginapp.ui.screens.front_page import FrontPage
from ginapp.ui.screens.rules_page import gin_rules
from ginapp.ui.screens.settings import SettingsSheet
from ginapp.ui.screens.shortcuts import ShortcutsSheet
from ginapp.ui.sitting import Sitting
from ginapp.wording import tr

if TYPE_CHECKING:
    from ginapp.ui.window import Window


_OVER_SHEETS = Command.RULES, Command.DEAL_CODE, Command.RESIGN


def _add(
    menu: QMenu,
    text: str,
    keys: str,
    do: Callable[[], object],
    when: Callable[[], object] = lambda: True,
) -> QAction:
    """The item is greyed while its menu shows and `when` fails; its keys ask `when` afresh."""
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: when() and do())
    menu.aboutToShow.connect(lambda: action.setEnabled(bool(when())))
    menu.aboutToHide.connect(lambda: action.setEnabled(True))
    return action


def _add_command(
    menu: QMenu,
    room: Room,
    command: Command | None,
    text: str,
    keys: str,
    do: Callable[[], object],
    when: Callable[[], object] = lambda: True,
) -> None:
    """Whatever has the table may answer the command itself, in place of `do`."""

    def answer() -> Callable[[], object] | None:
        own = room.activity.commands() if room.activity else {}
        return own.get(command) if command and (not room.sheet or command in _OVER_SHEETS) else None

    _add(menu, text, keys, lambda: (answer() or do)(), lambda: answer() or when())


def _game_on_show(room: Room) -> GameName:
    if isinstance(room.sheet, FrontPage):
        return room.sheet.game
    return GameName.GIN if room.table is room.gin_table else GameName.CONTINENTAL


def _add_for_gin(menu: QMenu, room: Room, text: str, keys: str, do: Callable[[], object]) -> None:
    """It says so while Continental is on show."""
    action, marked = _add(menu, text, keys, do), tr("{item} (Gin Rummy)", item=text)
    menu.aboutToShow.connect(
        lambda: action.setText(text if _game_on_show(room) is GameName.GIN else marked)
    )


def build_menus(window: "Window") -> None:
    bar = window.menuBar()
    _game(bar.addMenu(tr("&Game")), window)
    _coach(bar.addMenu(tr("&Coach")), window)
    _records(bar.addMenu(tr("&Records")), window)
    room, lobby = window.room, window.lobby
    view = bar.addMenu(tr("&View"))
    _add(view, tr("&Full screen"), "F11", window.toggle_full_screen)
    _add(view, tr("&Mute or unmute"), "Ctrl+Shift+M", window.toggle_mute)
    _add(view, tr("Fold or unfold the &side panel"), "F9", window.fold)
    _add(view, tr("&Dismiss warnings"), "F8", room.notices.dismiss_all, lambda: room.notices.texts)
    guide = bar.addMenu(tr("&Help"))
    _add(guide, tr("Mouse and &keys"), "F1", lambda: room.open(ShortcutsSheet(_game_on_show(room))))
    _add_command(
        guide,
        room,
        Command.RULES,
        tr("&Rules and glossary"),
        "F2",
        lambda: room.open(gin_rules(lobby.rules_in_force)),
    )
    _add_for_gin(guide, room, tr("&Tutorial"), "", lambda: lobby.classroom.tutorial())
    _add(guide, tr("&About"), "", lambda: room.open(About(window.folders)))


def _game(menu: QMenu, window: "Window") -> None:
    lobby, room = window.lobby, window.room
    _add(menu, tr("&New game…"), "Ctrl+N", lambda: lobby.reception.show_home(for_new_game=True))
    _add(menu, tr("&Unfinished games…"), "Ctrl+U", lobby.reception.show_unfinished)
    _add_for_gin(menu, room, tr("&Tournament…"), "Ctrl+M", lambda: lobby.host.show())
    _add_for_gin(
        menu,
        room,
        tr("&House rules…"),
        "",
        lambda: lobby.reception.edit_house_rules(room.close_sheet),
    )
    _add_command(
        menu,
        room,
        Command.DEAL_CODE,
        tr("Enter a &deal code…"),
        "Ctrl+D",
        lobby.reception.ask_for_code,
    )
    menu.addSeparator()
    _add_command(
        menu,
        room,
        Command.RESIGN,
        tr("&Resign…"),
        "",
        lobby.ask_to_resign,
        lambda: lobby.at_table and lobby.in_progress,
    )
    menu.addSeparator()
    _add(
        menu,
        tr("&Settings…"),
        "Ctrl+,",
        lambda: room.open(SettingsSheet(window.preferences, window.sounds)),
    )
    _add(menu, tr("&Quit"), "Ctrl+Q", window.close)


def _records(menu: QMenu, window: "Window") -> None:
    lobby = window.lobby
    _add(menu, tr("&Statistics"), "Ctrl+T", lambda: lobby.office.show_statistics())
    _add(menu, tr("&History"), "Ctrl+H", lambda: lobby.office.show_history())
    _add(menu, tr("&Profiles…"), "Ctrl+P", lambda: lobby.office.show_profiles())
    menu.addSeparator()
    _add(menu, tr("&Import games…"), "Ctrl+I", lambda: lobby.office.transfer.ask_to_import())
    _add(menu, tr("&Export all games…"), "", lambda: lobby.office.transfer.ask_to_export_all())
    _add(menu, tr("Export as &CSV…"), "", lambda: lobby.office.transfer.ask_to_export_table())
    menu.addSeparator()
    _add(menu, tr("&Review all games again"), "", lambda: lobby.office.review_again())
    _add(menu, tr("&Delete the history…"), "", lambda: lobby.office.ask_to_delete_all())


def _coach(menu: QMenu, window: "Window") -> None:
    lobby = window.lobby

    def in_game(
        text: str,
        keys: str,
        do: Callable[[Sitting], object],
        when: Callable[[Sitting], object],
        command: Command | None = None,
    ) -> None:
        def possible() -> object:
            return lobby.at_table and not window.room.sheet and when(lobby.at_table)

        _add_command(
            menu,
            window.room,
            command,
            text,
            keys,
            lambda: lobby.at_table and do(lobby.at_table),
            possible,
        )

    in_game(tr("&Hint"), "", Sitting.hint, lambda game: game.tableau.to_play(), Command.HINT)
    in_game(tr("Card &tracker"), "", Sitting.toggle_tracker, bool)
    menu.addSeparator()
    in_game(
        tr("&Undo"),
        "Ctrl+Z",
        Sitting.undo,
        lambda game: game.match.can_undo(game.seat),
        Command.UNDO,
    )
    in_game(
        tr("R&edo"),
        "Ctrl+Y",
        lambda game: game.match.redo(),
        lambda game: game.match.can_redo,
        Command.REDO,
    )
    in_game(
        tr("Re&play this deal"),
        "",
        Sitting.replay_deal,
        lambda game: game.record.practice,
        Command.REPLAY_DEAL,
    )
    in_game(
        tr("&Open hands"), "Ctrl+E", Sitting.toggle_open_hands, lambda game: game.record.practice
    )
    menu.addSeparator()
    in_game(
        tr("&Review this game…"),
        "Ctrl+R",
        lambda game: lobby.classroom.review(replace(game.record, owner=game.seat)),
        lambda game: game.record.game.over or game.record.game.sheet.entries,
        Command.REVIEW,
    )
    _add_for_gin(
        menu, window.room, tr("&Drills…"), "Ctrl+L", lambda: lobby.classroom.offer_drills()
    )
