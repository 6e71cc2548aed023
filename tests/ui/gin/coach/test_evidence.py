"""The evidence in a review, through the real window, on a game from a real table."""

from functools import cache
from pathlib import Path

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from ginapp.coach.gin.advice import advise
from ginapp.coach.gin.review import review_hand
from ginapp.engine.cards import Card, mask_of
from ginapp.engine.gin.moves import Knock
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.engine.typed_cards import parse_card as card
from ginapp.store.notation.files import read_file
from ginapp.ui.gin.coach.move_line import price_words
from ginapp.ui.gin.coach.move_list import MoveButton
from ginapp.ui.gin.coach.ranking_view import RankingView
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.picture import Zone
from ginapp.ui.widgets.controls import LineButton
from tests.support.window import Key

REAL = Path(__file__).parents[3] / "store" / "kept" / "record-2.gin"
# In its first hand: my first draw and discard, their next discard, and their knock.
MY_DRAW, MY_DISCARD, THEIR_DISCARD, THEIR_KNOCK = 3, 4, 6, 34
# Both of my discards break up a meld.
BLUNDER = """Gin record 2
Game: gin rummy
Rules: classic
Seat A: player Zoë
Seat B: player Grandpa
Owner: A
Hand 1
Dealer: B
Cards A: 8D 9D TD 2C 2H 2S QC QH KS 4H
Cards B: 7D 6D AC AH AS 7C 8C 9C JH 5S
Upcard: 5D
A: pass
B: pass
A: draw 6H, discard 9D
B: draw 4C, discard JH
A: draw 7S, discard 2C
B: draw 3D, discard 5S
Result: A resigns
"""


COACH = {"advise": cache(advise), "review_hand": cache(review_hand)}


@pytest.fixture(autouse=True)
def remembering_coach(monkeypatch):
    """Every test here looks at the same few positions."""
    for name, remembered in COACH.items():
        monkeypatch.setattr(f"ginapp.ui.gin.coach.analysis.{name}", remembered)


def review(player):
    return player.window.central.activity


def opened(player, path):
    player.window.navigator.open_file(path)
    player.wait_for(lambda: "Your error rate" in player.texts(), "the summary")
    return player


@pytest.fixture
def reviewing(player):
    opened(player, REAL).press("Step through")
    return player


@pytest.fixture
def faulty(player, tmp_path):
    (path := tmp_path / "blunder.gin").write_text(BLUNDER, encoding="utf-8")
    return opened(player, path)


def go_to(player, index):
    review(player).cursor.go_to((0, index))
    player.wait_for(lambda: not player.table.animator.busy, "the table")


def moves_listed(player):
    return player.window.central.side.moves.content


def ranked(player):
    def lines():
        views = [v for v in player.window.findChildren(RankingView) if v.isVisible()]
        return [line for view in views for line in view.findChildren(LineButton)]

    player.wait_for(lines, "the ranking")
    QTest.qWait(5)  # lets it lay itself out
    return lines()


def options(player):
    hand = review(player).cursor.game.hand
    return {each.move: each for each in advise(hand.view(hand.turn)).options}


def click_theirs(player, face):
    (pose,) = (p.pose for p in player.table.cards.picture.places if p.face == face)
    player.click(QPointF(pose.x - pose.height * 0.28, pose.y))


def test_the_list_has_every_move_and_a_click_goes_to_it(reviewing):
    hand = review(reviewing).analysis.record.game.hands[0]
    assert len(moves_listed(reviewing).findChildren(MoveButton)) == len(hand.moves) + 1
    reviewing.wait_for(moves_listed(reviewing).isVisible, "the list")
    button = moves_listed(reviewing).button(MY_DISCARD)
    assert button.accessibleName().startswith("You threw jack of clubs")
    reviewing.click(button)
    assert review(reviewing).position == (0, MY_DISCARD)
    go_to(reviewing, THEIR_KNOCK)
    button = moves_listed(reviewing).button(THEIR_KNOCK)
    assert button.isChecked()
    assert button.visibleRegion().boundingRect() == button.rect()


@pytest.mark.parametrize("index", [MY_DRAW, THEIR_KNOCK])
def test_every_legal_move_is_ranked_with_its_cost(reviewing, index):
    go_to(reviewing, index)
    expected, names = options(reviewing), [line.accessibleName() for line in ranked(reviewing)]
    shown = review(reviewing).cursor.ranking.options
    assert {each.move for each in shown} >= expected.keys()
    assert [each.cost for each in shown] == sorted(each.cost for each in shown)
    assert all(price_words(each) in name for each, name in zip(shown, names, strict=True))
    reviewing.click(ranked(reviewing)[1])
    assert review(reviewing).cursor.ranking.picked == shown[1]
    reviewing.key(Key.Key_M)
    assert review(reviewing).cursor.ranking.picked == shown[2 % len(shown)]


def test_any_card_clicked_shows_its_cost(reviewing):
    go_to(reviewing, MY_DISCARD)
    ranked(reviewing)
    costs = options(reviewing)
    for each in reviewing.hand:
        reviewing.click(each)
        assert reviewing.tags[each] == price_words(costs[Discard(each)])

    reviewing.click(Spot.DISCARDS)
    assert review(reviewing).position == (0, MY_DRAW)
    assert review(reviewing).cursor.ranking.picked.move == Take()
    reviewing.click(Spot.STOCK)
    assert review(reviewing).cursor.ranking.picked.move == Draw()

    click_theirs(reviewing, card("AH"))
    assert review(reviewing).position == (0, THEIR_DISCARD)
    assert reviewing.tags[card("AH")] == price_words(options(reviewing)[Discard(card("AH"))])


def test_a_second_click_turns_from_knocking_with_a_card_to_throwing_it(reviewing):
    go_to(reviewing, THEIR_KNOCK)
    ranked(reviewing)
    picked = set()
    for _ in range(2):
        click_theirs(reviewing, card("6S"))
        picked.add(type(review(reviewing).cursor.ranking.picked.move))
    assert picked == {Knock, Discard}


def test_with_their_cards_hidden_nothing_shows_that_i_could_not_see(reviewing):
    reviewing.press("Hide cards")
    hand = review(reviewing).analysis.record.game.hands[0]
    for index in (*range(THEIR_DISCARD + 1), THEIR_KNOCK - 1, THEIR_KNOCK):
        go_to(reviewing, index)
        state = hand.positions()[index]
        faces = (place.face for place in reviewing.table.cards.picture.places)
        assert not mask_of(f for f in faces if isinstance(f, Card)) & state.view(0).unseen
        assert (review(reviewing).cursor.ranking is None) >= (state.turn == 1)
    assert reviewing.line == "Otto: Knock"
    told = [moves_listed(reviewing).button(n).card for n in (THEIR_KNOCK - 1, THEIR_KNOCK)]
    assert told == [None, None]
    reviewing.key(Key.Key_O)
    assert moves_listed(reviewing).button(THEIR_KNOCK).card == card("6S")
    theirs = [p.face for p in reviewing.table.cards.picture.places if p.zone is Zone.THEIRS]
    assert card("6S") in theirs


def test_trying_again_judges_each_move_at_once_and_keeps_the_answer_until_then(faulty):
    faulty.press("Step through")
    go_to(faulty, 3)
    best, *_, worst = options(faulty).values()
    faulty.press("Try again")
    assert faulty.tableau.snapshot.their_cards is None
    assert "better" not in faulty.tags.values()

    faulty.play_by_keys(worst.move)
    faulty.wait_for(lambda: faulty.line.startswith("✗"), "the verdict")
    assert not faulty.window.central.side.findChildren(RankingView)
    faulty.play_by_mouse(best.move)
    faulty.wait_for(lambda: faulty.line == "✓ Right", "the verdict")
    assert faulty.tags[best.move.card] == "yours"
    assert len(ranked(faulty)) == 11
    faulty.key(Key.Key_Escape)
    assert review(faulty).cursor.position == (0, 3)
    assert faulty.window.history.ids() == []


def test_the_summary_leads_through_every_fault_unanswered(faulty):
    faulty.press("Try your faults again")
    faults = review(faulty)._analysis.faults
    assert len(faults) >= 2
    for fault in faults:
        assert review(faulty).fault == fault
        assert faulty.tableau.to_play()
        faulty.key(Key.Key_N)
    faulty.press("Show the answer")
    assert review(faulty).cursor.fault == faults[-1]


def test_a_real_hand_is_played_on_and_claims_no_deal_code(reviewing):
    go_to(reviewing, MY_DRAW)
    reviewing.press("Play from here")
    reviewing.key(Key.Key_D)
    assert reviewing.tableau.view.newest == card("9D")
    reviewing.menu("Replay this deal")
    reviewing.wait_for_turn()
    assert reviewing.record.game.hand.dealt == read_file(REAL).game.hands[0].dealt
    assert len(reviewing.moves) == 0
    reviewing.play_hand(reviewing.play_by_keys)
    assert "Dealt at another table" in reviewing.texts()
    assert not any("fingerprint" in text for text in reviewing.texts())
    assert reviewing.window.history.load(reviewing.record.id) == reviewing.record
