from datetime import date

from ginapp.controller.gin.daily import compare
from ginapp.engine.cards import PACK
from ginapp.store.gin.daily import total
from ginapp.wording.cards import card_name
from ginapp.wording.gin.daily import share_text
from tests.support.daily import hands_of

DAY = date(2026, 3, 14)


def test_master_never_parts_from_itself_and_gets_five_stars_whatever_the_cards_did():
    compared = [compare(game) for game in hands_of(DAY, "master")[:2]]
    assert [each.parted for each in compared] == [None] * 2
    assert total([each.mark for each in compared]).stars == 5


def test_another_player_parts_at_its_first_other_move_and_gets_fewer():
    games = hands_of(DAY, "beginner")
    compared = [compare(game) for game in games]
    for game, each, masters in zip(games, compared, hands_of(DAY, "master"), strict=True):
        mine, theirs, at = game.hand.moves, each.master.hand.moves, each.parted
        assert each.master == masters
        assert mine[:at] == theirs[:at]
        assert mine[at] != theirs[at]
        assert game.hand.positions()[at].turn == 0
    marks = [each.mark for each in compared]
    assert total(marks).stars < 5
    text = share_text(DAY, marks, 4)
    assert text.splitlines()[::5] == ["Gin Rummy, the deal of 14 March 2026", "4 days in a row"]
    assert not any(card_name(card) in text or str(card) in text for card in PACK)
