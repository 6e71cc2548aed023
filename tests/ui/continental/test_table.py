"""Two rows, what is wild, where a hint's card lies, tags, and the tutorial."""

from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF

from ginapp.coach.continental.hints import hint
from ginapp.engine.continental.moves import parse_move
from ginapp.engine.continental.runs import lay_out
from ginapp.engine.turns import Discard
from ginapp.engine.typed_cards import read_card
from ginapp.store.looks import Looks, TextSize
from ginapp.ui.table.geometry import Spot, card_box
from ginapp.ui.widgets.pictures import ASPECT
from ginapp.wording.continental.tutorial import STEPS
from tests.support.continental import by_mouse, check_the_cards, rows_of, staged
from tests.support.continental_deals import positions, stacked
from tests.support.window import Key

NEARLY = "3C 4C JK 6C 7D 8D 9D TD 9H 2S JH QH 5S 6S 6S"


@pytest.mark.slow
@pytest.mark.parametrize("text", [TextSize.NORMAL, TextSize.LARGEST])
def test_a_small_window_has_two_rows_of_whole_runs_clear_of_the_buttons(open_window, text):
    player = staged(open_window(looks=Looks(text_size=text)), stacked(NEARLY, "KD KC", seats=5))
    player.click(Spot.STOCK)
    assert [" ".join(row) for row in rows_of(player)] == [
        "9H 2S JH QH 3C 4C JK 6C",
        "7D 8D 9D TD 5S 6S 6S' KC",
    ]
    poses = player.table.cards.picture.hand()
    for row in rows_of(player):
        xs, ys, heights, _ = zip(*(poses[read_card(card)] for card in row), strict=True)
        assert len(set(ys)) == 1
        assert min(b - a for a, b in pairwise(xs)) >= heights[0] * ASPECT / 2
    assert text is TextSize.LARGEST or heights[0] >= player.window.height() / 5
    player.click(read_card("9H"))
    (button,) = player.table.actions_bar.buttons
    raised = player.table.cards.picture.hand()[read_card("9H")]
    assert button.geometry().bottom() <= card_box(*raised[:3]).top()


def test_cards_are_chosen_moved_and_thrown_from_either_row(player):
    staged(player, stacked(NEARLY, "KD KC"))
    player.drag(Spot.STOCK, Spot.HAND)
    player.click(read_card("9H"))
    player.key(Key.Key_Down)
    assert str(player.tableau.selected) == "7D"
    player.key(Key.Key_Escape)
    back, front = player.table.places.hand_ys
    player.drag(read_card("KC"), QPointF(1, back))
    assert rows_of(player)[0][0] == "KC"
    player.drag(read_card("KC"), QPointF(player.table.width() - 1, front))
    assert rows_of(player)[1][-1] == "KC"
    player.double_click(read_card("JH"))
    assert Discard(read_card("JH")) in player.moves
    player.wait_for_turn()
    check_the_cards(player)


def test_the_table_says_what_is_wild_and_tags_a_wild_discard(player):
    staged(player, stacked(NEARLY, "KD"))
    assert "2s and jokers" in player.written()
    assert not player.tags
    staged(player, stacked(NEARLY, "2D"))
    assert (list(player.tags.values()), player.line) == (
        ["wild"],
        "The 2♦ is wild: take it, or draw",
    )
    player.key(Key.Key_H)
    player.wait_for(lambda: list(player.tags.values()) == ["wild · take"], "the hint")


def test_the_card_that_a_hint_throws_leaves_its_finished_run_and_no_tags_touch(open_window):
    def misleading(view):
        move, runs = hint(view).move, lay_out(view.held).runs
        finished = {card for run in runs if not run.gaps for card in run.cards}
        return isinstance(move, Discard) and move.card in finished

    hands = (hand for seed in range(20) for hand in positions(seed, ["club"] * 2))
    hand = next(h for h in hands if h.view(0).discarding and misleading(h.view(0)))
    player = staged(open_window(size=(1366, 768)), hand)
    player.key(Key.Key_H)
    player.wait_for(lambda: "throw" in player.tags.values(), "the hint")
    card = hint(hand.view(0)).move.card
    assert player.tags[card] == "throw"
    assert not any(card in run for run in player.tableau.melds)

    player.tableau.mark(dict.fromkeys(player.hand[:4], "throw"))
    player.table.refresh(animate=False)
    tags = [s.tag.sceneBoundingRect() for s in player.table.cards.sprites if s.tag.isVisible()]
    assert len(tags) >= 4
    assert not any(one.intersects(other) for one, other in combinations(tags, 2))


@pytest.mark.slow
def test_the_tutorial_is_played_to_its_end_and_says_what_the_table_shows(player):
    player.menu("New game")
    player.press("Continental Rummy")
    player.press("Tutorial")
    away = []
    for step in STEPS:
        player.wait_for(lambda line=step.line: player.line == line, step.line)
        assert step.text in player.texts()
        away.append(player.tableau.layout.distance)
        if step.line == "Take the 9♦":
            assert player.tableau.layout.stand_ins == {read_card("JK"): read_card("9D")}
        if step.move == "draw":
            player.key(Key.Key_T)
            assert player.line == "Not now. Draw from the stock"
        if step is STEPS[-1]:
            assert player.table.banner.headline.text() == "You go out with 3-3-3-3-3!"
        if step.move:
            by_mouse(player, parse_move(step.move))
        else:
            player.key(Key.Key_Return)
    assert away == [3, 3, 3, 3, 3, 2, 2, 1, 1, 0, 0]
    assert player.window.central.dialog
    assert not player.window.history.unfinished()
