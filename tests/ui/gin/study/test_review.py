"""The review, through the real window."""

from pathlib import Path

import pytest

from ginapp.coach.gin.advice import Verdict
from ginapp.coach.gin.review import worth_refining
from ginapp.controller.gin.analyst import advice_at, faults_in
from ginapp.engine.record import Origin
from ginapp.engine.turns import Discard
from ginapp.ui.gin.coach.chance_graph import ChanceGraph
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.gin.study.evidence import ranking_in
from ginapp.ui.table.picture import Zone
from tests.support.student import Student
from tests.support.window import CONTROL, Key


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
    player.wait_for(lambda: any("Next time" in text for text in player.texts()), "the summary")
    return player


@pytest.fixture
def reviewing(summarised):
    summarised.press("Go through the moves")
    return summarised


@pytest.mark.slow
def test_the_summary_leads_to_the_costliest_move(summarised):
    summarised.press("Details")
    assert any("The cards dealt" in text for text in summarised.texts())
    assert not {"not unusual", "lucky", "unlucky"} & set(summarised.texts())  # the headline says
    lines = [b for b in summarised.buttons() if b.property("look") == "line"]
    assert 1 <= len(lines) <= 3
    summarised.click(lines[0])
    review = summarised.window.central.activity
    worst = max(review.analysis.faults, key=lambda each: each.cost)
    assert Student(summarised).place == (0, worst.index)
    assert "better" not in summarised.tags.values()
    summarised.press("Show the answer")
    assert "better" in summarised.tags.values()
    assert any(
        words_for(worst.best.move, review.tableau.view.table) in t for t in summarised.texts()
    )


@pytest.fixture
def refining(player, monkeypatch):
    monkeypatch.setattr("ginapp.ui.gin.coach.analysis.worth_refining", worth_refining)
    player.executor.hold()
    player.window.navigator.open_file(Path(__file__).parents[3] / "store/kept/record-2.gin")
    analysis = player.window.central.dialog._analysis
    while not analysis.done:
        player.executor.release()
        player.executor.hold()
        player.texts()
    return analysis


@pytest.mark.slow
def test_a_review_refines_itself_and_says_so_and_the_study_follows(player, refining):
    student, first = Student(player), refining.faults
    assert not any("double-checked" in text for text in player.texts())
    player.press("Go through the moves")
    player.executor.release()
    student.sees("(double-checked)")
    worst = max(refining.faults, key=lambda each: each.cost)
    assert 0 < abs(worst.cost - max(each.cost for each in first)) < 0.03
    assert [v.made for _, v in faults_in(student.study)] == [d.made for d in refining.faults]
    student.session.change(student.study.go_to_move(worst.hand, worst.index))
    student.session.play(worst.made.move)
    player.wait_for(lambda: student.session.exercise.tries, "the verdict")
    assert student.session.exercise.tries[0].made == worst.made
    player.window.navigator.open_file(Path(__file__).parents[3] / "store/kept/record-2.gin")
    student.sees("The coach has double-checked your slips.")


@pytest.mark.slow
def test_a_review_that_is_closed_is_refined_no_further(player, refining):
    player.press("Close")
    assert len(player.executor.release()) == 1
    player.executor.hold()
    player.texts()
    assert (player.executor.release(), refining.refined) == ([], False)


@pytest.mark.slow
def test_the_story_leads_to_its_fault_and_keeps_the_answer_back(summarised):
    assert not any("%" in text for text in summarised.texts())
    summarised.click([b for b in summarised.buttons() if b.text() == "Show me"][-1])
    assert Student(summarised).session.at_a_fault
    assert "better" not in summarised.tags.values()


@pytest.mark.slow
def test_the_best_move_stays_hidden_while_my_own_is_still_being_judged(summarised):
    summarised.click([b for b in summarised.buttons() if b.text() == "Show me"][-1])
    session = Student(summarised).session
    summarised.wait_for(lambda: advice_at(session.study.node), "the coach")
    summarised.executor.hold()
    del session.study.node.children[0].memo[Verdict]  # as before the review has come
    session.change(session.study)
    assert not ranking_in(session)


@pytest.mark.slow
def test_stepping_shows_every_position_with_both_hands_open(reviewing):
    for hand in reviewing.record.game.hand.positions():
        if Student(reviewing).session.veiled:
            reviewing.press("Show the answer")
        places = reviewing.table.cards.picture.places
        if not hand.table.showdown:
            assert sum(p.face.bit for p in places if p.zone is Zone.THEIRS) == hand.held[1]
            assert sum(card.bit for card in reviewing.hand) == hand.held[0]
        reviewing.key(Key.Key_Right)
    assert reviewing.table.banner.isVisible()


@pytest.mark.slow
def test_a_click_on_the_graph_goes_to_that_position(reviewing):
    graph = reviewing.window.central.side.graph.findChild(ChanceGraph)
    reviewing.wait_for(graph.isVisible, "the graph")
    at = graph.mapTo(reviewing.window, graph.point(6))
    reviewing.click(at - reviewing.table.mapTo(reviewing.window, at * 0))
    assert Student(reviewing).place == (0, 6)


@pytest.mark.slow
def test_leaving_the_review_returns_to_the_game_untouched(reviewing):
    record = reviewing.record
    reviewing.drag(reviewing.hand[0], reviewing.hand[5])
    reviewing.key(Key.Key_Escape)
    assert reviewing.record == record
    reviewing.press("Next hand")
    assert len(reviewing.record.game.hands) == 2


@pytest.mark.slow
@pytest.mark.qt_log_ignore("This plugin does not support")  # offscreen, for any pop-up
def test_playing_on_starts_a_practice_game_from_that_position(reviewing):
    original = reviewing.record
    reviewing.key(Key.Key_N)
    position = Student(reviewing).place
    Student(reviewing).more("Play on from here")
    record = reviewing.record
    assert record.game == original.game.rewound(*position)
    assert (record.practice, record.origin) == (True, Origin.REPLAYED)
    assert reviewing.window.history.load(original.id) == original
    reviewing.play_hand()
    assert reviewing.window.history.load(record.id).game.hand.over
    reviewing.press("To the review")
    assert Student(reviewing).place == position


@pytest.mark.slow
def test_watching_master_makes_a_line_and_leaves_the_game_as_it_was(reviewing):
    student = Student(reviewing)
    reviewing.press("Watch The Owl")

    def next_move():
        if not (over := student.study.state.over):
            reviewing.key(Key.Key_Return)
        return over

    reviewing.wait_for(next_move, "the end of the hand")
    assert student.study.state.dealt == reviewing.record.game.hand.dealt
    assert student.study.state.moves != reviewing.moves
    assert reviewing.line.startswith("This line: ")
    assert reviewing.window.history.load(reviewing.record.id) == reviewing.record
    reviewing.key(Key.Key_Return)
    assert student.study.in_the_game


@pytest.mark.slow
def test_a_line_and_a_note_being_typed_are_there_after_a_restart(reviewing, open_window):
    student = Student(reviewing)
    reviewing.key(Key.Key_N)
    reviewing.key(Key.Key_H)
    reviewing.play_by_mouse(student.ranked().options[0].move)
    student.write_note("<b>Mind</b> the sevens")
    left = student.study
    reviewing.window.close()

    again = Student(open_window())
    again.player.key(Key.Key_B, CONTROL)
    assert (again.study.trees, again.study.cursor) == (left.trees, left.cursor)
    assert again.panel.note.text() == "<b>Mind</b> the sevens"
    again.player.key(Key.Key_Escape)
    again.player.window.navigator.review_saved(left.record.id)
    again.sees("Next time")
    again.player.press("Go through the moves")
    assert "<b>Mind</b> the sevens" in again.rows


@pytest.mark.slow
def test_the_help_lists_every_key_of_the_review(reviewing):
    reviewing.key(Key.Key_N)
    prompt = reviewing.table.prompt
    keys = {*prompt.keys, *(each.key for each in (*prompt.actions, *prompt.left, *prompt.right))}
    assert {"M", "R"} <= keys
    reviewing.key(Key.Key_F1)
    reviewing.press("In a review")
    listed = {word for text in reviewing.texts() if len(text) <= 12 for word in text.split()}
    arrows = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
    assert {arrows.get(key, key) for key in keys} <= listed


@pytest.mark.slow
def test_the_review_of_an_unfinished_game_does_not_pass_for_the_whole_games(summarised):
    summarised.press("Close")
    summarised.menu("Review this game")
    assert not summarised.record.game.over
    assert "Review of hand 1" in summarised.texts()
