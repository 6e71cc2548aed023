"""The coach's read as cards, and the player's own guess, through the real window."""

from functools import cache
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF

from ginapp.coach.gin.advice import advise
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.review import review_hand
from ginapp.engine.cards import Card, mask_of
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.ui.gin.study.pack_grid import PackGrid, cell_of
from ginapp.ui.table.narrator import _things
from ginapp.ui.table.picture import Zone
from tests.support.student import Student
from tests.support.window import CONTROL, Key, cards

REAL = Path(__file__).parents[3] / "store" / "kept" / "record-2.gin"
_review_hand = cache(review_hand)
# They took two jacks, and every run for those is broken.
JACKS = "hand TC QC TD QD 2H 3H 4H 7S 8D 5C KS | discards 9H 2C 6D KH | they hold JC JD"


def theirs(player):
    """What lies face up in their hand: the real cards, the likely ones, and my own guesses."""
    places = [each for each in player.table.cards.picture.places if each.zone is Zone.THEIRS]
    assert len(places) in (10, 11)
    return (
        {each.face for each in places if isinstance(each.face, Card)},
        {each.guess for each in places if each.guess and each.likely},
        {each.guess for each in places if each.guess and not each.likely},
    )


def costs(options):
    return {each.move: each.cost for each in options}


def jacks_taken(player, third):
    """They take two jacks from me. Their third card of the rank, if any, is hidden."""
    script = ["take", "discard KH", "take", "discard 9H"]
    player.stage(
        "TC QC TD QD 2H 3H 7S JC JD KS",
        f"{third} AS 2S 3S 5D 6H 8C 9S KH 9H",
        "4H",
        "5C",
        script=script,
    )
    for move in Take(), Discard(*cards("JC")), Draw(), Discard(*cards("JD")):
        player.play_by_keys(move)
        player.wait_for_turn()
    return player


@pytest.mark.slow
@pytest.mark.parametrize("key", [Key.Key_H, Key.Key_C])
def test_a_hint_or_the_tracker_lays_their_likely_meld_face_up_whatever_they_really_hold(
    player, key
):
    seen = []
    for third in "JH", "JS", "AC":
        assert not theirs(jacks_taken(player, third))[1]
        player.key(key)
        player.wait_for(lambda: theirs(player)[1], "the read")
        player.check_the_cards()
        seen.append(theirs(player))
    assert seen[0] == seen[1] == seen[2]
    assert seen[0][0] == set(cards("JC JD"))
    assert seen[0][1] & set(cards("JH JS"))
    said = [words for words, _ in _things(player.table.cards.picture)]
    assert any(words.startswith("They probably hold J") for words in said)


def test_the_read_goes_with_the_hint_or_the_tracker(player):
    jacks_taken(player, "JH").key(Key.Key_C)
    player.wait_for(lambda: theirs(player)[1], "the tracker's read")
    player.key(Key.Key_C)
    assert not theirs(player)[1]
    player.key(Key.Key_H)
    player.wait_for(lambda: theirs(player)[1], "the hint's read")
    player.play_by_keys(Draw())
    assert not theirs(player)[1]


@pytest.fixture
def student(player):
    player.key(Key.Key_B, CONTROL)
    student = Student(player)
    student.paste(JACKS)
    student.ranked()
    return student


@pytest.mark.slow
def test_the_advice_and_the_play_outs_follow_what_i_believe(player, student, monkeypatch):
    assert theirs(player)[1] & set(cards("JH JS"))
    before, believed = student.ranked().options, mask_of(cards("KC KD"))
    student.type("they have KC KD")
    student.sees("If they hold")
    view = student.study.state.view(0)
    assert costs(student.ranked().options) == costs(advise(view, believed).options) != costs(before)
    king = next(each for each in student.ranked().options if each.move == Discard(*cards("KS")))
    assert king.forecast.taken > 0.9
    assert theirs(player)[2] == set(cards("KC KD"))

    started = []
    monkeypatch.setattr(
        player.window.central.activity.play_outs, "start", lambda *a: started.append(a)
    )
    player.press("Compare")
    assert started[0][0] == (view, believed)
    player.key(Key.Key_Z, CONTROL)
    assert not theirs(player)[2]


@pytest.mark.slow
def test_a_belief_that_cannot_be_is_refused_and_one_that_is_disproved_lapses(player, student):
    student.type("they have KS")
    assert player.window.central.activity.trouble
    student.type("they have KC KD", "discard 8D", "KC")
    assert student.study.belief == mask_of(cards("KD"))
    student.type("they have nothing")
    assert student.study.belief == 0
    player.key(Key.Key_Home)
    assert student.study.belief == mask_of(cards("KC KD"))


@pytest.fixture(autouse=True)
def remembered_review(monkeypatch):
    monkeypatch.setattr("ginapp.ui.gin.coach.analysis.review_hand", _review_hand)


def reviewing(player):
    player.window.navigator.open_file(REAL)
    student = Student(player)
    student.sees("Next time")
    player.press("Go through the moves")
    return student


@pytest.mark.slow
def test_a_guess_in_a_game_is_clicked_in_the_pack_and_kept_with_the_study(player):
    student = reviewing(player)
    student.session.change(student.study.go_to_move(0, 3))
    student.session.show_answer()
    student.ranked()
    player.press("Their hand")
    grid = student.panel.findChild(PackGrid)
    card = next(c for c in cards("2C 3C 4C 5C") if c.bit & student.study.state.view(0).unseen)
    student.click_in(grid, cell_of(QRectF(grid.rect()), card).center())
    player.wait_for(lambda: theirs(player)[2] == {card}, "the guess")
    library = student.session.library
    (stored,) = library.box.all()
    assert stored.kept
    assert library.open(stored).belief == card.bit
    assert library.of_game(student.study.record).go_to_move(0, 3).belief == card.bit


def at_the_worst_fault(student):
    analysis = student.player.window.central.activity.analysis
    fault = max(analysis.faults, key=lambda each: each.cost)
    student.session.change(student.study.go_to_move(fault.hand, fault.index))
    return fault


@pytest.mark.slow
def test_no_read_is_shown_while_the_answer_is_withheld(player):
    student = reviewing(player)
    at_the_worst_fault(student)
    player.key(Key.Key_O)
    assert student.session.veiled
    assert player.tableau.read is None
    player.key(Key.Key_H)
    student.ranked()
    assert player.tableau.read.reasons


@pytest.mark.slow
def test_every_fault_in_a_ranking_is_priced_as_the_played_one_was(player):
    student = reviewing(player)
    player.executor.hold()
    fault = at_the_worst_fault(student)
    player.key(Key.Key_H)
    student.sees("Taking a closer look")
    player.executor.release()
    player.wait_for(lambda: student.ranked().status == "", "the closer look")
    ranking = student.ranked()
    assert all(each.checked for each in ranking.options if each.grade >= Grade.INACCURACY)
    assert ranking.picked == fault.made
    quick = advise(student.study.state.view(student.study.seat)).options
    mixed = ranking.of(ranking.table, [*quick, fault.made], ranking.tags)
    faults = [each for each in mixed.options if each.grade >= Grade.INACCURACY]
    assert [each for each in faults if mixed.price(each) != "…"] == [fault.made]
