"""Rules of the architecture that no import contract can state."""

import ast

import pytest

from ginapp.engine.games import GameName
from ginapp.store.notation.dialect import Dialect
from ginapp.ui.launch.launcher import Launcher
from tests.support.docs import ROOT

SOURCES = {path: ast.parse(path.read_bytes()) for path in (ROOT / "ginapp" / "ui").rglob("*.py")}
_CHANGING = {"append", "insert", "remove", "pop", "clear", "update", "sort", "extend"}


def writes_to_a_tableau(tree):
    def of_tableau(node):
        return isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("tableau")

    for node in ast.walk(tree):
        stored = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        changes = (stored and isinstance(node, ast.Subscript)) or getattr(
            node, "attr", ""
        ) in _CHANGING
        if (stored and of_tableau(node)) or (changes and of_tableau(node.value)):
            yield ast.unparse(node)


def test_only_the_tableau_changes_its_own_fields():
    guilty = "self._tableau.drag = None; tableau.order.remove(card); tableau.marks[card] = ''"
    assert len(list(writes_to_a_tableau(ast.parse(guilty)))) == 3
    assert [(p, w) for p, tree in SOURCES.items() for w in writes_to_a_tableau(tree)] == []


def test_the_window_never_reaches_into_a_sessions_match():
    reached = [
        path
        for path, tree in SOURCES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and node.attr in ("_match", "match")
    ]
    assert reached == []


@pytest.mark.parametrize("game", GameName)
def test_a_registered_game_has_every_part(game):
    assert game.part("store.{}.kind").KIND.name is game
    assert isinstance(game.part("store.{}.dialect").DIALECT, Dialect)
    assert game.part("wording.{}").TITLE
    assert game.part("wording.{}.problems").SENTENCES
    launcher = game.part("ui.{}.launcher").LAUNCHER
    assert issubclass(launcher, Launcher)
    assert not launcher.__abstractmethods__
