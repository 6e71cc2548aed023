"""All text reaches the screen through Qt's translation."""

import re

import pytest
from PySide6.QtCore import QCoreApplication, QTranslator

from ginapp.players.levels import LEVELS
from tests.support.window import CONTROL, Key


class Brackets(QTranslator):
    def isEmpty(self):
        return False

    def translate(self, context, text, *_):
        return f"«{text}»" if context == "ginapp" else None


@pytest.fixture
def bracketed(qapp):
    translator = Brackets()
    QCoreApplication.installTranslator(translator)
    yield
    QCoreApplication.removeTranslator(translator)


def untranslated(player):
    texts = [*player.texts(), *(button.text() for button in player.buttons())]
    texts += [fact for fact in player.written() if isinstance(fact, str) and fact not in LEVELS]
    texts += [a.text() for menu in player.window.menuBar().actions() for a in menu.menu().actions()]
    return {text for text in texts if re.search("[a-z]{3}", re.sub("(?s)«.*»", "", text))}


def test_no_screen_shows_a_word_that_was_not_translated(bracketed, open_window):
    player = open_window(opponent="baseline")
    found = untranslated(player)
    player.key(Key.Key_Return)
    player.wait_for_turn()
    player.key(Key.Key_H)
    player.wait_for(lambda: "Hint" in player.line, "the hint")
    found |= untranslated(player)
    player.play_hand(player.play_by_keys)
    found |= untranslated(player)
    for key in (Key.Key_F1, Key.Key_F2):
        player.key(key)
        found |= untranslated(player)
    for key in (Key[f"Key_{name}"] for name in (*"UDLTHPM", "Comma")):
        player.key(key, CONTROL)
        found |= untranslated(player)
    assert found == set()
