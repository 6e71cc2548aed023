"""Who took, threw and passed which card."""

from ginapp.engine.cards import write_cards
from ginapp.ui.gin.table.trail import Trail
from tests.support.positions import play, stacked
from tests.support.window import CONTROL, Key

DEAL = "AS 4S 6S 7S JS KS AD 5C 9C QC", "3C 4C 2H 6D 7D 8D JC JD KH 9H", "QS"


def rows(trail):
    return {verb: write_cards(cards) for verb, cards in trail.rows.items()}


def test_each_card_is_listed_once_under_what_was_done_with_it(qtbot):
    moves = "pass", "pass", "draw", "discard KS", "take", "discard KH", "draw", "discard QC", "draw"
    hand, trail = play(stacked(*DEAL), *moves, "discard KS"), Trail()
    first = hand.table.history[0].seat
    trail.show_seat(hand.table, first, "You")
    assert rows(trail) == {"took": "", "threw": "KS QC", "passed": "QS KH"}
    trail.show_seat(hand.table, 1 - first, "Otto")
    assert rows(trail) == {"took": "KS", "threw": "KH KS", "passed": "QS QC"}
    assert trail.accessibleName().startswith("Otto: took king of spades; threw king of hearts, ")


def test_a_drill_shows_them_and_a_game_does_not(player):
    player.stage(*DEAL).key(Key.Key_L, CONTROL)
    player.press("Discard")
    player.press("Start")
    player.wait_for(lambda: player.table.trails[0].isVisible(), "the drill")
    theirs, mine = (trail.rows["threw"] for trail in player.table.trails)
    assert len(theirs) + len(mine) == player.tableau.view.table.discards_made
    player.press("Stop")
    assert not any(trail.isVisible() for trail in player.table.trails)
