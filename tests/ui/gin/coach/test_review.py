"""The review, through the real window."""

import pytest

from ginapp.engine.record import Origin
from ginapp.engine.turns import Discard
from ginapp.ui.gin.coach.chance_graph import ChanceGraph
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.table.picture import Zone
from tests.support.window import Key, record_of


def throw_a_good_card(player):
    if left := player.tableau.view.discards():
        player.play_by_keys(Discard(max(left, key=left.get)))
    else:
        player.play_by_keys(player.choose_move())
    player.wait_for_turn()


@pytest.fixture
def summarised(open_window):
    player = open_window(opponent="baseline").new_game()
    while player.tableau.in_play:
        throw_a_good_card(player)
    player.press("Review this hand")
    player.wait_for(lambda: "Your error rate" in player.texts(), "the summary")
    return player


@pytest.fixture
def reviewing(summarised):
    summarised.press("Step through")
    return summarised


def test_the_summary_leads_to_the_costliest_move(summarised):
    assert any("Deals: " in text for text in summarised.texts())
    lines = [b for b in summarised.buttons() if b.property("look") == "line"]
    assert 1 <= len(lines) <= 3
    summarised.click(lines[0])
    review = summarised.window.central.activity
    worst = max(review.analysis.faults, key=lambda each: each.cost)
    assert review.position == (0, worst.index)
    assert "better" in summarised.tags.values()
    assert any(
        words_for(worst.best.move, review.tableau.view.table) in t for t in summarised.texts()
    )


def test_stepping_shows_every_position_with_both_hands_open(reviewing):
    for hand in reviewing.record.game.hand.positions():
        places = reviewing.table.cards.picture.places
        if not hand.table.showdown:
            assert sum(p.face.bit for p in places if p.zone is Zone.THEIRS) == hand.held[1]
            assert sum(card.bit for card in reviewing.hand) == hand.held[0]
        reviewing.key(Key.Key_Right)
    assert reviewing.table.banner.isVisible()


def test_a_click_on_the_graph_goes_to_that_position(reviewing):
    graph = reviewing.window.central.side.hand_graph.findChild(ChanceGraph)
    reviewing.wait_for(graph.isVisible, "the graph")
    at = graph.mapTo(reviewing.window, graph.point(6))
    reviewing.click(at - reviewing.table.mapTo(reviewing.window, at * 0))
    assert reviewing.window.central.activity.position == (0, 6)


def test_leaving_the_review_returns_to_the_game_untouched(reviewing):
    record = reviewing.record
    reviewing.drag(reviewing.hand[0], reviewing.hand[5])
    reviewing.key(Key.Key_Escape)
    assert reviewing.record == record
    reviewing.press("Next hand")
    assert len(reviewing.record.game.hands) == 2


def test_playing_on_starts_a_practice_game_from_that_position(reviewing):
    original = reviewing.record
    reviewing.key(Key.Key_N)
    position = reviewing.window.central.activity.position
    reviewing.press("Play from here")
    record = reviewing.record
    assert record.game == original.game.rewound(*position)
    assert (record.practice, record.origin) == (True, Origin.REPLAYED)
    assert reviewing.window.history.load(original.id) == original
    reviewing.play_hand()
    assert reviewing.window.history.load(record.id).game.hand.over
    reviewing.press("To the review")
    assert reviewing.window.central.activity.position == position


def test_watching_master_plays_my_cards_and_stores_nothing(reviewing):
    reviewing.press("Watch Master")
    watching = reviewing.window.central.activity

    def next_move():
        reviewing.key(Key.Key_Return)
        return record_of(watching.session).game.hand.over

    reviewing.wait_for(next_move, "the end of the hand")
    assert record_of(watching.session).game.hand.dealt == reviewing.record.game.hand.dealt
    assert record_of(watching.session).game.hand.moves != reviewing.moves
    assert reviewing.window.history.load(reviewing.record.id) == reviewing.record
    reviewing.wait_for_turn()
    reviewing.key(Key.Key_Escape)
    assert reviewing.window.central.activity.position == (0, 0)


def test_the_help_lists_every_key_of_the_review(reviewing):
    reviewing.key(Key.Key_N)
    prompt = reviewing.table.prompt
    keys = {*prompt.keys, *(each.key for each in (*prompt.actions, *prompt.left, *prompt.right))}
    assert {"M", "R"} <= keys
    reviewing.key(Key.Key_F1)
    reviewing.press("In a review")
    listed = {word for text in reviewing.texts() if len(text) <= 3 for word in text.split()}
    arrows = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
    assert {arrows.get(key, key) for key in keys} <= listed
