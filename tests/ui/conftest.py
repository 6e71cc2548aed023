import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from tests.support.window import Player


@pytest.fixture
def open_window(qtbot, tmp_path, monkeypatch):
    """`qtbot` fails the test on any Qt warning, and on any exception in a slot."""
    players = []
    monkeypatch.setattr("ginapp.ui.table.curtain.ARMING", 0)
    monkeypatch.setattr("ginapp.ui.gin.coach.analysis.worth_refining", lambda _: [])  # it is slow

    def opened(**options):
        players.append(Player(tmp_path, **options))
        return players[-1]

    yield opened
    for player in players:
        player.close()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def player(open_window):
    return open_window()
