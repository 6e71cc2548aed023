from dataclasses import replace

from ginapp.engine.record import Sitter
from tests.support.histories import played


def test_a_card_is_blank_at_first_and_starts_a_game(player):
    player.menu("New game")
    player.choose("Bruno, Club")
    player.press("About Bruno")
    assert any(text.startswith("Play 20 more hands against Bruno") for text in player.texts())
    assert "What works" not in player.texts()
    player.press("Play Bruno")
    assert player.record.sitters[1].level == "casual/blocker"


def test_after_a_few_games_the_card_tells_what_was_seen_and_what_works(open_window):
    player = open_window(opponent="club/knocker")
    sitters = Sitter(), Sitter(level="club/knocker")
    records = [replace(played(seed), sitters=sitters) for seed in range(3)]
    for record in records:
        player.window.history.save(record)
    hands = sum(len(record.game.hands) for record in records)
    player.menu("New game")
    player.press("About Otto")
    texts = player.texts()
    assert "Otto sheds high cards, and knocks at the first chance." in texts
    assert any(t.startswith("Knocked by the fifth") and f"of {hands} hands" in t for t in texts)
    assert any(text.startswith("Race: throw your highest") for text in texts)
    player.press("Close")
    player.press("About Otto")


def test_a_plain_level_in_old_settings_is_played_by_its_character(open_window):
    assert open_window(opponent="expert").new_game().record.sitters[1].level == "expert/blocker"
