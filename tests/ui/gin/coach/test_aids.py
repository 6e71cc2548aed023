"""Hints, the tutor, the tracker and practice games, through the real window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from ginapp.coach.gin.tracker import Place
from ginapp.engine.gin.moves import Knock, Pass
from ginapp.engine.record import Aid
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.engine.typed_cards import parse_card as card
from ginapp.store.settings import LayOffs, Tutor
from ginapp.ui.gin.coach.advice_view import RankedMoves, ReasonLabel
from ginapp.ui.gin.study.pack_grid import PackGrid
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.picture import Zone
from ginapp.ui.widgets.layouts import scroller_of
from ginapp.wording.gin.coach import signed_tenths
from tests.support.student import Student
from tests.support.window import CONTROL, Key

DEAL = "AS 4S 6S 7S JS KS AD 5C 9C QC", "3C 4C 2H 6D 7D 8D JC JD KH 9H", "QS"
SQUARE = "7C 8C 9C 7D 8D 9D 7H 8H AC KS", "5C 6C 6D 6H TC TD TH 7S 8S 9S", "9H"


def hint(player):
    player.key(Key.Key_H)
    player.wait_for(lambda: player.line.startswith("Hint"), "the hint")
    return player.window.central.activity.aids.advice


def test_a_hint_lights_the_move_lists_the_others_and_marks_the_game(player):
    player.stage(*DEAL).press("Suit")
    assert player.record.aids == set()
    player.press("Hint")
    player.wait_for(lambda: player.line == "Hint: Take the Q♠", "the hint")
    assert player.tags == {card("QS"): "take"}
    assert {"With help", "Best", "Take the Q♠"} <= set(player.texts())
    assert player.window.findChild(RankedMoves).texts.stringList()[1].startswith("Pass the queen")
    assert player.window.history.load(player.record.id).aids == {Aid.HINT}
    player.key(Key.Key_T)
    assert player.tags == {card("QS"): "new"}


def test_after_one_hint_the_next_is_worked_out_ahead_and_hidden_until_asked_for(player):
    hint(player.stage(*DEAL))
    player.key(Key.Key_T)
    player.wait_for_turn()
    QTest.qWait(1)
    assert player.window.central.activity.aids.advice is None
    assert player.tags == {card("QS"): "new"}
    player.executor.hold()
    assert isinstance(hint(player).best.move, Discard)


@pytest.mark.parametrize("size", [(1024, 700), (1920, 1080)])
def test_a_hint_is_shown_whole(open_window, size):
    player = open_window(size=size).stage(*DEAL)
    for key in Key.Key_T, Key.Key_Escape:
        hint(player)
        QTest.qWait(5)
        assert not scroller_of(player.window.findChild(ReasonLabel)).verticalScrollBar().maximum()
        player.key(key)


def test_a_second_hint_leaves_a_knock_laid_out(player):
    hint(player.stage(*SQUARE))
    player.key(Key.Key_T)
    hint(player)
    player.key(Key.Key_K)
    assert (draft := player.tableau.draft)
    player.key(Key.Key_H)
    assert player.tableau.draft == draft


def test_the_cards_that_a_reason_names_are_lit_while_it_is_read(player):
    def lit():
        return {str(place.face) for place in player.table.cards.picture.places if place.lit}

    hint(player.stage(*DEAL))
    reason, window = player.window.findChild(ReasonLabel), player.window
    assert reason.text().startswith("The Q♠ makes J♠ Q♠ K♠")
    player.wait_for(reason.isVisible, "the reason")
    QTest.mouseMove(window.windowHandle(), reason.mapTo(window, reason.rect().center()))
    assert lit() == {"JS", "QS", "KS"}
    QTest.mouseMove(window.windowHandle(), QPoint(20, 200))
    assert lit() == {"QS"}


def test_a_click_on_a_move_of_the_list_opens_its_figures(player):
    take, refuse = hint(player.stage(*DEAL)).options
    assert "Undercut" not in player.texts()
    moves = player.window.findChild(RankedMoves)
    for number, choice, closed in ((1, refuse, take), (0, take, refuse)):
        Student(player).click_in(moves.viewport(), moves.row_box(number).center())
        player.wait_for(lambda: "Undercut" in player.texts(), "the figures")
        assert f"{choice.forecast.outcomes.their_knock:.0%}" in player.texts()
        assert f"{signed_tenths(choice.forecast.points)} points on average" in player.texts()
        assert f"{signed_tenths(closed.forecast.points)} points on average" not in player.texts()


@pytest.mark.slow
def test_after_a_hint_enter_and_the_gold_button_are_the_hinted_move(open_window):
    player, kinds = open_window().stage(*DEAL), set()
    while player.tableau.in_play:
        move, made = hint(player).best.move, len(player.moves)
        gold = [each.key for each in player.table.prompt.actions if each.primary]
        assert gold == [{Pass: "P", Draw: "D", Take: "T", Knock: "K"}.get(type(move), "Enter")]
        for _ in range(1 + isinstance(move, Knock)):
            player.key(Key.Key_Return)
        player.wait_for_turn()
        assert player.moves[made] == move
        kinds.add(type(move))
    assert {Draw, Take, Discard} <= kinds


def test_the_hints_reasons_and_the_tracker_show_together(player):
    hint(player.stage(*DEAL))
    player.key(Key.Key_C)
    grid, reason = (player.window.findChild(kind) for kind in (PackGrid, ReasonLabel))
    player.wait_for(lambda: grid.tracked, "the tracker")
    QTest.qWait(5)
    assert [each.visibleRegion().boundingRect() for each in (grid, reason)] == [
        grid.rect(),
        reason.rect(),
    ]


@pytest.mark.slow
def test_following_the_hint_at_every_decision_plays_a_whole_hand(open_window):
    player = open_window(opponent="beginner", lay_offs=LayOffs.BY_HAND).new_game()
    kinds = set()
    while player.tableau.in_play:
        move, made = hint(player).best.move, len(player.moves)
        kinds.add(type(move).__name__)
        player.play_by_keys(move)
        player.wait_for_turn()
        assert player.moves[made] == move
    assert {"Draw", "Discard"} < kinds


def test_the_knock_button_lays_out_the_hinted_arrangement(player):
    player.stage(*SQUARE).key(Key.Key_T)
    knock = next(each.move for each in hint(player).options if hasattr(each.move, "melds"))
    player.tableau.prefer(knock)
    player.key(Key.Key_K)
    assert set(player.tableau.draft.shown.melds) == set(knock.melds)


@pytest.fixture
def stopped(open_window):
    """The tutor has stopped the breaking up of a run."""
    player = open_window(tutor=Tutor.MISTAKE).stage(*DEAL)
    player.key(Key.Key_T)
    player.wait_for(lambda: player.moves == (Take(),), "a good move to stand")
    player.drag(card("KS"), Spot.DISCARDS)
    player.wait_for(lambda: "Rethink" in player.offered, "the tutor")
    assert player.line.startswith("Throw the K♠?")
    assert (player.moves, player.record.aids) == ((Take(),), {Aid.TUTOR})
    assert [player.record.had_help((0, moves)) for moves in (0, 1)] == [False, True]
    return player


def test_a_drag_ends_when_the_move_that_the_tutor_was_checking_takes_its_card(open_window):
    player = open_window(tutor=Tutor.MISTAKE).stage(*DEAL)
    for move, source in (Take(), Spot.DISCARDS), (Discard(card("QC")), card("QC")):
        player.executor.hold()
        player.play_by_keys(move)
        player.carry(source, Spot.OUT)
        assert player.tableau.drag
        player.executor.release()
        player.wait_for(lambda move=move: move in player.moves, "the move to stand")
        player.hover(Spot.STOCK)
        assert player.tableau.drag is None
        player.let_go(Spot.STOCK)
    player.wait_for_turn()
    player.check_the_cards()


def test_rethink_takes_the_move_back(stopped):
    stopped.press("Rethink")
    assert (stopped.line, stopped.moves) == ("Choose a card to discard", (Take(),))
    stopped.check_the_cards()


def test_show_me_gives_the_hint(stopped):
    stopped.press("Show me")
    stopped.wait_for(lambda: stopped.line.startswith("Hint: Throw"), "the hint")
    assert "throw" in stopped.tags.values()


def test_play_anyway_lets_the_move_stand(stopped):
    stopped.press("Play anyway")
    assert stopped.moves[:2] == (Take(), Discard(card("KS")))


def test_the_tracker_asks_first_then_follows_the_play(open_window):
    player = open_window(ask_before_aids=True)
    player.stage(*DEAL, script=["take", "discard KH"]).press("Coach")
    assert player.record.aids == set()
    player.press("Where are the cards?")
    assert player.record.aids == set()
    player.press("Show where the cards are")
    player.key(Key.Key_P)
    player.wait_for_turn()
    grid = player.window.findChild(PackGrid)
    player.wait_for(lambda: grid.tracked[card("KH")].place is Place.TOP_DISCARD, "the tracker")
    assert grid.tracked[card("QS")].place is Place.THEIRS
    assert grid.tracked[card("5S")].helps
    assert sum(each.holds for each in grid.tracked.values()) == pytest.approx(10, abs=0.01)
    assert player.record.aids == {Aid.TRACKER}


def test_an_ordinary_game_has_undo(player):
    player.new_game()
    before = player.moves
    player.play_by_keys(player.choose_move())
    player.wait_for_turn()
    player.key(Key.Key_Z)
    player.wait_for_turn()
    stored = player.window.history.load(player.record.id)
    assert (stored.game.hand.moves, stored.aids) == (before, {Aid.UNDO})
    player.check_the_cards()


@pytest.fixture
def practising(open_window):
    player = open_window(opponent="baseline")
    player.menu("New game")
    return player.new_game()


def test_undo_and_redo_walk_back_and_forth_through_my_decisions(practising):
    games = []
    for _ in range(4):
        games.append(practising.record.game)
        practising.play_by_keys(practising.choose_move())
        practising.wait_for_turn()
    last = practising.record.game
    for game in reversed(games):
        practising.press("Undo")
        assert practising.record.game == game
        practising.check_the_cards()
    assert practising.window.history.load(practising.record.id) == practising.record
    assert practising.record.aids == {Aid.UNDO}
    for _ in games:
        practising.key(Key.Key_Y)
    assert practising.record.game == last


def test_after_an_undo_across_hands_the_same_cards_come_again(practising):
    practising.play_hand()
    practising.press("Next hand")
    practising.wait_for_turn()
    second = practising.record.game.deals[1]
    practising.key(Key.Key_Z, CONTROL)
    assert practising.record.game.sheet.entries == ()
    practising.play_hand()
    practising.press("Next hand")
    assert practising.record.game.deals[1] == second


def test_replaying_a_deal(practising):
    dealt = practising.record.game.hand.dealt
    practising.play_hand()
    practising.key(Key.Key_X)
    practising.wait_for_turn()
    game = practising.record.game
    assert (game.hand.held[0], game.sheet.entries, len(game.hands)) == (dealt[0], (), 1)


def test_open_hands_shows_their_cards_until_they_are_hidden_again(practising):
    practising.key(Key.Key_E, CONTROL)
    places = practising.table.cards.picture.places
    shown = sum(place.face.bit for place in places if place.zone is Zone.THEIRS)
    assert shown == practising.record.game.hand.held[1]
    practising.press("Close hands")
    practising.check_the_cards()
    assert practising.record.aids == {Aid.OPEN_HANDS}


def test_the_rules_page_shows_the_rules_in_force(player):
    player.stage(*DEAL, rules="modern").key(Key.Key_F2)
    page = " ".join(player.texts())
    assert "pays 31 instead" in page
    assert "difference plus 25" in page
    player.press("Glossary")
    player.wait_for(lambda: "Undercut" in player.texts(), "the glossary")
